//! Writes replay files that other programs can play.

mod error;
mod evf;
mod export;
mod rawvf;

pub use error::WriteError;

use super::{
    model::{Format, Replay},
    read,
};
use export::Export;

/// Writes the game as classic input, with the same result, time and solved 3BV. It never gives a file that
/// [`read()`] would refuse, such as one over [`MAX_LENGTH`](super::MAX_LENGTH).
pub fn write(format: Format, replay: &Replay) -> Result<Vec<u8>, WriteError> {
    let file = match format {
        Format::Evf => evf::write(&Export::of(replay)?)?,
        Format::Rawvf => rawvf::write(&Export::of(replay)?).into_bytes(),
        _ => return Err(WriteError::Format),
    };
    read(format, &file).map_err(WriteError::Unreadable)?;
    Ok(file)
}
