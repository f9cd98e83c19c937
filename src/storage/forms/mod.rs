//! Stored forms that features build theirs from. They need no store, and `fuzz/` builds them without the game.

mod backup_reader;
mod backup_writer;
mod entry;
mod format;
mod game_id;
mod limits;
mod log;
mod old_resets;
mod replay;

pub(crate) use backup_reader::{BackupError, BackupPart, BackupReader};
pub(crate) use backup_writer::BackupWriter;
pub(crate) use entry::{StorableEntry, StoredEntry, Subject};
pub(crate) use format::{StoredValue, VersionedForm};
pub(crate) use game_id::{read_game_id, write_game_id};
pub(crate) use limits::BackupLimit;
pub(crate) use log::StoredLog;
pub(crate) use old_resets::OldResets;
pub(crate) use replay::{ReplayForm, StoredReplay};
