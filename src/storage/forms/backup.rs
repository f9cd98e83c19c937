//! The form of a backup: the settings, the history and the replays as one JSON file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    game_id,
    history::StoredEntry,
    log::StoredLog,
    settings::{self, Setting},
};
use crate::{
    records::HistoryEntry,
    settings::{Settings, Theme},
};

const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Label {
    #[serde(rename = "minesweeper-backup")]
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(rename = "minesweeper-backup")]
    version: u64,
    settings: BTreeMap<String, Value>,
    history: Vec<StoredEntry>,
    /// By the game's id.
    replays: BTreeMap<String, StoredLog>,
}

pub(crate) struct Backup {
    settings: Vec<Setting>,
    pub entries: Vec<HistoryEntry>,
    /// By the game's id.
    pub replays: BTreeMap<u64, StoredLog>,
}

#[derive(Debug)]
pub(crate) enum BackupError {
    Cut,
    NotOne,
    Newer,
}

impl Backup {
    pub(crate) fn new(chosen: Settings, entries: Vec<HistoryEntry>, replays: BTreeMap<u64, StoredLog>) -> Self {
        Self { settings: settings::all(chosen).collect(), entries, replays }
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let cause = |error: serde_json::Error| if error.is_eof() { BackupError::Cut } else { BackupError::NotOne };
        if serde_json::from_slice::<Label>(bytes).map_err(cause)?.version > VERSION {
            return Err(BackupError::Newer);
        }
        let file: File = serde_json::from_slice(bytes).map_err(cause)?;
        let entries = file.history.iter().map(StoredEntry::load).collect::<Option<_>>();
        let replays = file.replays.into_iter().map(|(id, log)| Some((game_id::read(&id)?, log))).collect::<Option<_>>();
        let settings = file.settings.into_iter().map(|(name, value)| Setting { name, value }).collect();
        Ok(Self {
            settings,
            entries: entries.ok_or(BackupError::NotOne)?,
            replays: replays.ok_or(BackupError::NotOne)?,
        })
    }

    pub(crate) fn write(self) -> Vec<u8> {
        let file = File {
            version: VERSION,
            settings: self.settings.into_iter().map(|setting| (setting.name, setting.value)).collect(),
            history: self.entries.into_iter().map(StoredEntry::from).collect(),
            replays: self.replays.into_iter().map(|(game, log)| (game_id::write(game), log)).collect(),
        };
        serde_json::to_vec(&file).expect("every key is a string")
    }

    /// A choice that the player has made here outranks the backup's.
    pub(crate) fn merged_into(&self, here: Settings) -> Settings {
        let chosen: Vec<String> =
            settings::differences(Settings::default(), here).map(|setting| setting.name).collect();
        let offered = self.settings.iter().filter(|setting| !chosen.contains(&setting.name));
        let merged = offered.fold(here, |merged, setting| setting.applied_to(merged).unwrap_or(merged));
        // A skin's tiles are in no backup.
        Settings { theme: if merged.theme == Theme::Skin { here.theme } else { merged.theme }, ..merged }
    }
}
