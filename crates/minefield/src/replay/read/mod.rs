//! Reads replay files.

mod avf;
mod bytes;
mod error;
mod evf;
mod mvf;
mod rawvf;
mod rmv;

pub use error::ReadError;

use super::{
    model::{Format, Replay},
    player_name::NameLanguage,
};

/// The longest file that is read, in bytes.
pub const MAX_LENGTH: usize = 64 << 20;

/// Reads a file, and plays it under the ranked rules to make its log.
///
/// The encoding of the player's name is detected without a hint. [`read_with_language`] takes one.
pub fn read(format: Format, file: &[u8]) -> Result<Replay, ReadError> {
    read_with_language(format, file, NameLanguage::default())
}

/// Reads a file as [`read`] does, with the user's language as a hint at the encoding of the player's name.
pub fn read_with_language(format: Format, file: &[u8], language: NameLanguage) -> Result<Replay, ReadError> {
    if file.len() > MAX_LENGTH {
        return Err(ReadError::TooLong);
    }
    let recording = match format {
        Format::Avf => avf::read(file),
        Format::Rmv => rmv::read(file),
        Format::Mvf => mvf::read(file),
        Format::Evf => evf::read(file),
        Format::Rawvf => rawvf::read(file),
    };
    Ok(recording?.into_replay(language))
}
