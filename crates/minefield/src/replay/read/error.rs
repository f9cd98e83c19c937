//! The error of reading a replay.

use crate::{LayoutError, SizeError};

/// Why a file is not a replay.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// The file is longer than [`MAX_LENGTH`](crate::replay::MAX_LENGTH).
    #[error("it is over 64 MB")]
    TooLong,
    /// The file ends too soon.
    #[error("it is cut short")]
    Cut,
    /// The file does not start as its format requires.
    #[error("it is not the kind of file that its extension says")]
    Misnamed,
    /// The file is of an unknown version of its format.
    #[error("it is of version {0} of its format, which is not known")]
    Version(u16),
    /// The game was played under rules that change what a click does.
    #[error("it was played under rules that change what a click does")]
    Rules,
    /// An event has a code that the format lacks.
    #[error("it has an event of the unknown kind {0}")]
    Event(u8),
    /// The size of a cell is not a positive number.
    #[error("its cells have no size")]
    CellSize,
    /// A text file lacks this line of its header, or the line holds no number.
    #[error("it has no valid \"{0}:\" line")]
    Header(&'static str),
    /// This line of a text file, counted from 1, is neither a whole row of the board nor a whole event.
    #[error("line {0} is not a whole row of the board or a whole event")]
    Line(usize),
    /// The board has no playable size.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The list of mines is wrong.
    #[error(transparent)]
    Layout(#[from] LayoutError),
}
