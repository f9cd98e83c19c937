//! Writes a file that the player has asked for, whole or not at all.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use super::store_file::{describe_error, is_store_file};
use crate::app::{Msg, Phrase};

pub(crate) fn save_file(path: &Path, bytes: &[u8]) -> Result<(), Phrase> {
    save_file_with(path, |file| file.write_all(bytes))
}

/// `fill` fails with `Interrupted` if the player has stopped it, and with `WouldBlock` if the store is held.
pub(super) fn save_file_with<T>(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<T>) -> Result<T, Phrase> {
    if is_store_file(path) {
        return Err(Msg::FileIsStore.phrase().text("file", path.display()));
    }
    whole_file::write_with(path, fill).map_err(|error| match error.kind() {
        io::ErrorKind::Interrupted => Msg::FileStopped.into(),
        io::ErrorKind::WouldBlock => Msg::StoreLocked.into(),
        _ => Msg::FileNotWritten.phrase().text("file", path.display()).text("cause", describe_error(&error)),
    })
}
