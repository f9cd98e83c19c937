//! Stored forms that features build theirs from. They do no I/O, and `fuzz/` builds them without the rest of the game.

mod backup;
mod game_id;
mod log;
mod stored;

pub(crate) use backup::{Backup, BackupError};
pub(crate) use game_id::{read_game_id, write_game_id};
pub(crate) use log::StoredLog;
pub(crate) use stored::Stored;
