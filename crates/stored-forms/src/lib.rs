//! The forms in which entries, replays and backups are stored. They need neither a store nor Bevy.
//!
//! `docs/developers/storage.md` describes each of them.

mod backup_reader;
mod backup_writer;
mod entry;
mod format;
mod game_id;
mod limits;
mod log;
mod old_resets;
mod replay;

pub use backup_reader::{BackupError, BackupPart, BackupReader};
pub use backup_writer::BackupWriter;
pub use entry::{StorableEntry, StoredEntry, Subject};
pub use format::{StoredValue, VersionedForm};
pub use game_id::{read_game_id, write_game_id};
pub use limits::BackupLimit;
pub use log::StoredLog;
pub use old_resets::OldResets;
pub use replay::{ReplayForm, StoredReplay};
