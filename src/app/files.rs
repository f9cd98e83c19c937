//! Files that the player chooses or drops on the window.

use bevy::prelude::*;
use minefield::replay;

use super::phrase::{Msg, Phrase};

/// A backup holds every replay, and so may be longer than any other file.
const LONGEST_BACKUP: u64 = 1 << 30;

#[derive(Event, Clone)]
pub(crate) struct FileOpened {
    pub name: String,
    /// The file's contents, or the reason why it cannot be read.
    pub bytes: Result<Vec<u8>, Phrase>,
}

#[cfg(not(target_arch = "wasm32"))]
#[derive(Event)]
pub(crate) struct FolderOpened(pub std::path::PathBuf);

fn extension_of(name: &str) -> String {
    name.rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase()
}

/// Refuses a file that is too long, before any of it is read.
pub(crate) fn check_file_length(name: &str, length: u64) -> Result<(), Phrase> {
    let most = if extension_of(name) == "json" { LONGEST_BACKUP } else { replay::MAX_LENGTH as u64 };
    if length > most { Err(Msg::FileTooLong.phrase().text("most", most >> 20)) } else { Ok(()) }
}

impl FileOpened {
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn read(path: &std::path::Path) -> Self {
        let name = path.display().to_string();
        let unreadable = |error: std::io::Error| match error.kind() {
            std::io::ErrorKind::NotFound => Msg::FileMissing.phrase(),
            _ => Msg::FileUnreadable.phrase().text("cause", error),
        };
        let bytes = path.metadata().map_err(unreadable).and_then(|file| {
            // Reading a named pipe would wait for ever.
            if !file.is_file() {
                return Err(Msg::FileNotAFile.into());
            }
            check_file_length(&name, file.len())?;
            std::fs::read(path).map_err(unreadable)
        });
        Self { name, bytes }
    }

    /// The end of the file's name, in lower case.
    pub(crate) fn extension(&self) -> String {
        extension_of(&self.name)
    }

    /// The message that names this file and says why it cannot be used.
    pub(crate) fn refusal(&self, cause: impl Into<Phrase>) -> Phrase {
        Msg::FileRefused.phrase().text("file", &self.name).nested("cause", cause)
    }
}
