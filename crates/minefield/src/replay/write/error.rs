//! The error of writing a replay.

use crate::{formats::plain_only::NotPlain, replay::ReadError};

/// Why a replay cannot be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    /// The format can be read but not written.
    #[error("replays are written only as .evf or .rawvf")]
    Format,
    /// The board is too big for the format.
    #[error("this format holds at most 255 columns and 255 rows")]
    TooBig,
    /// The board is not made of plain squares.
    #[error(transparent)]
    NotPlain(#[from] NotPlain),
    /// The game is too long for a file.
    #[error("a replay file holds at most 49 days of play")]
    TooLong,
    /// The file would be one that [`read`](crate::replay::read()) refuses.
    #[error("the file could not be read again: {0}")]
    Unreadable(ReadError),
}
