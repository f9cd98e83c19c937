//! The form of a backup: the settings, the history and the replays as one JSON file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    game_id::{read_game_id, write_game_id},
    log::StoredLog,
    stored::Stored,
};

const VERSION: u64 = 1;

#[derive(Deserialize)]
struct VersionOnly {
    #[serde(rename = "minesweeper-backup")]
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct BackupFile<EntryForm> {
    #[serde(rename = "minesweeper-backup")]
    version: u64,
    settings: BTreeMap<String, Value>,
    history: Vec<EntryForm>,
    /// The replays, keyed by the ids of their games.
    replays: BTreeMap<String, StoredLog>,
}

pub(crate) struct Backup<E> {
    pub settings: BTreeMap<String, Value>,
    pub entries: Vec<E>,
    /// The replays, keyed by the ids of their games.
    pub replays: BTreeMap<u64, StoredLog>,
}

#[derive(Debug)]
pub(crate) enum BackupError {
    CutShort,
    NotABackup,
    Newer,
}

impl<E: Stored> Backup<E> {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let to_backup_error =
            |error: serde_json::Error| if error.is_eof() { BackupError::CutShort } else { BackupError::NotABackup };
        if serde_json::from_slice::<VersionOnly>(bytes).map_err(to_backup_error)?.version > VERSION {
            return Err(BackupError::Newer);
        }
        let file: BackupFile<E::Form> = serde_json::from_slice(bytes).map_err(to_backup_error)?;
        let entries = file.history.into_iter().map(E::from_form).collect::<Option<_>>();
        let replays = file.replays.into_iter().map(|(id, log)| Some((read_game_id(&id)?, log))).collect::<Option<_>>();
        Ok(Self {
            settings: file.settings,
            entries: entries.ok_or(BackupError::NotABackup)?,
            replays: replays.ok_or(BackupError::NotABackup)?,
        })
    }

    pub(crate) fn write(self) -> Vec<u8> {
        let file = BackupFile {
            version: VERSION,
            settings: self.settings,
            history: self.entries.iter().map(E::to_form).collect(),
            replays: self.replays.into_iter().map(|(game, log)| (write_game_id(game), log)).collect(),
        };
        serde_json::to_vec(&file).expect("every key is a string")
    }
}
