//! Writes replay files that other programs can play.

mod evf;
mod export;
mod rawvf;

use super::model::{Format, Replay};
use export::Export;

/// Why a replay cannot be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format is only read.
    #[error("replays are written only as .evf or .rawvf")]
    Format,
    /// The board is too big for the format.
    #[error("this format holds at most 255 columns and 255 rows")]
    TooBig,
    /// The game is too long for a file.
    #[error("a replay file holds at most 49 days of play")]
    TooLong,
}

/// The game as classic input, with the same result, time and solved 3BV.
pub fn write(format: Format, replay: &Replay) -> Result<Vec<u8>, WriteError> {
    match format {
        Format::Evf => evf::write(&Export::of(replay)?),
        Format::Rawvf => Ok(rawvf::write(&Export::of(replay)?).into_bytes()),
        _ => Err(WriteError::Format),
    }
}
