//! Stored forms that features build theirs from. They need no store, and `fuzz/` builds them without the game.

mod backup_reader;
mod backup_writer;
mod entry;
mod format;
mod game_id;
mod json_stream;
mod log;

pub(crate) use backup_reader::{BackupPart, BackupReader};
pub(crate) use backup_writer::BackupWriter;
pub(crate) use entry::{Identity, StorableEntry, StoredEntry};
pub(crate) use format::{Format, Found};
pub(crate) use game_id::{read_game_id, write_game_id};
pub(crate) use json_stream::BackupError;
pub(crate) use log::StoredLog;
