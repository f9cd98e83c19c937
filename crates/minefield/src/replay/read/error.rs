//! Why a file is not a replay.

use crate::{LayoutError, SizeError};

/// Why a file is not a replay.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is over [`MAX_LENGTH`](crate::replay::MAX_LENGTH).
    #[error("it is over 64 MB")]
    TooLong,
    /// It ends too soon.
    #[error("it is cut short")]
    Cut,
    /// It does not start as its format does.
    #[error("it is not the kind of file that its extension says")]
    Misnamed,
    /// Its format has a version that is not known.
    #[error("it is of version {0} of its format, which is not known")]
    Version(u16),
    /// It was played under rules that change what a click does.
    #[error("it was played under rules that change what a click does")]
    Rules,
    /// An event has a code that the format lacks.
    #[error("it has an event of the unknown kind {0}")]
    Event(u8),
    /// The size of a cell is not a positive number.
    #[error("its cells have no size")]
    CellSize,
    /// A text lacks this line of its header, or the line holds no number.
    #[error("it has no valid \"{0}:\" line")]
    Header(&'static str),
    /// A line of a text, counted from 1, is not a row of the board or not a whole event.
    #[error("line {0} is not a whole row of the board or a whole event")]
    Line(usize),
    /// The board has no playable size.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The list of mines is wrong.
    #[error(transparent)]
    Layout(#[from] LayoutError),
}
