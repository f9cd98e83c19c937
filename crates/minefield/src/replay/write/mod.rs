//! Writes replay files that other programs can play.

mod error;
mod evf;
mod export;
mod rawvf;

pub use error::WriteError;

use super::model::{Format, Replay};
use export::Export;

/// Writes the game as classic input, with the same result, time and solved 3BV.
pub fn write(format: Format, replay: &Replay) -> Result<Vec<u8>, WriteError> {
    match format {
        Format::Evf => evf::write(&Export::of(replay)?),
        Format::Rawvf => Ok(rawvf::write(&Export::of(replay)?).into_bytes()),
        _ => Err(WriteError::Format),
    }
}
