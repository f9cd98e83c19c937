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

/// Writes the game as classic input, which reads back with the same result, time, solved 3BV, clicks and pause. Other
/// programs see the same game or a worse one.
///
/// It never gives a file that [`read()`] would refuse, such as one over [`MAX_LENGTH`](super::MAX_LENGTH).
pub fn write(format: Format, replay: &Replay) -> Result<Vec<u8>, WriteError> {
    if !replay.layout.size().is_plain() {
        return Err(WriteError::NotPlain(replay.layout.size().neighbourhood()));
    }
    let file = match format {
        Format::Evf => evf::write(&Export::of(replay)?)?,
        Format::Rawvf => rawvf::write(&Export::of(replay)?).into_bytes(),
        _ => return Err(WriteError::Format),
    };
    read(format, &file).map_err(WriteError::Unreadable)?;
    Ok(file)
}
