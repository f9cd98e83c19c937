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
use crate::formats::plain_only::PlainFormat;
use export::Export;

/// Writes the game as classic input, which reads back with the same result, time, solved 3BV, clicks and pause. Other
/// programs see the same game or a worse one.
///
/// It never gives a file that [`read()`] would refuse, such as one over [`MAX_LENGTH`](super::MAX_LENGTH).
pub fn write(format: Format, replay: &Replay) -> Result<Vec<u8>, WriteError> {
    let export = |name: PlainFormat| {
        name.check(replay.layout.size())?;
        Export::of(replay)
    };
    let file = match format {
        Format::Evf => evf::write(&export(PlainFormat::Evf)?)?,
        Format::Rawvf => rawvf::write(&export(PlainFormat::Rawvf)?).into_bytes(),
        _ => return Err(WriteError::Format),
    };
    read(format, &file).map_err(WriteError::Unreadable)?;
    Ok(file)
}
