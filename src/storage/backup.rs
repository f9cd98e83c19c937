//! The settings, the history and the replays as one JSON file, which is restored by merging.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Store,
    contents::Change,
    game_id,
    history::StoredEntry,
    replays::StoredLog,
    settings::{self, Setting},
};
use crate::{
    actions::Action,
    files::{Restore, SaveFile, refusal},
    history::History,
    notices::Notices,
    records::{HistoryEntry, Records},
    settings::Settings,
    texts::{Msg, Phrase},
};

const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Label {
    #[serde(rename = "minesweeper-backup")]
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Backup {
    #[serde(rename = "minesweeper-backup")]
    version: u64,
    settings: BTreeMap<String, Value>,
    history: Vec<StoredEntry>,
    /// By the game's id.
    replays: BTreeMap<String, StoredLog>,
}

pub(super) fn back_up(
    action: On<Action>,
    settings: Res<Settings>,
    history: Res<History>,
    store: NonSend<Store>,
    mut commands: Commands,
) {
    if *action != Action::BackUp {
        return;
    }
    let games: Vec<u64> = history.games().map(|game| game.id).collect();
    let logs =
        games.iter().zip(store.read_replays(&games)).filter_map(|(&game, log)| Some((game_id::write(game), log?)));
    let backup = Backup {
        version: VERSION,
        settings: settings::all(*settings).map(|setting| (setting.name, setting.value)).collect(),
        history: history.entries().iter().map(|&entry| entry.into()).collect(),
        replays: logs.collect(),
    };
    let bytes = serde_json::to_vec(&backup).expect("every key is a string");
    commands.trigger(SaveFile { name: "minesweeper-backup.json".into(), bytes });
}

pub(super) fn restore(
    file: On<Restore>,
    settings: Res<Settings>,
    mut history: ResMut<History>,
    mut records: ResMut<Records>,
    mut store: NonSendMut<Store>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let (mut backup, mut entries) = match parse(&file.bytes) {
        Ok(parsed) => parsed,
        Err(cause) => return notices.push_back(refusal(&file.name, cause)),
    };
    entries.retain(|entry| !history.has(entry));
    let stored: Vec<StoredEntry> = entries.iter().map(|&entry| entry.into()).collect();
    if !store.has_room_for(serde_json::to_vec(&stored).map_or(0, |text| text.len())) {
        return notices.push_back(refusal(&file.name, Msg::BackupTooBig));
    }
    let added = history.merge(entries, &mut records).to_vec();
    let games: Vec<u64> = added
        .iter()
        .filter_map(|entry| if let HistoryEntry::Game(game) = entry { Some(game.id) } else { None })
        .collect();
    let logs = games
        .iter()
        .filter_map(|&game| Some(Change::Replay { game, log: backup.replays.remove(&game_id::write(game))? }));
    store.send([Change::History(added)].into_iter().chain(logs).collect());

    // A choice made here outranks the backup's.
    let is_untouched =
        |name: &str| settings::differences(Settings::default(), *settings).all(|chosen| chosen.name != name);
    let offered =
        backup.settings.into_iter().filter(|(name, _)| is_untouched(name)).map(|(name, value)| Setting { name, value });
    commands.trigger(Action::Apply(
        offered.fold(*settings, |merged, setting| setting.applied_to(merged).unwrap_or(merged)),
    ));
    notices.push_back(Msg::BackupRestored.phrase().count("games", &games));
}

fn parse(bytes: &[u8]) -> Result<(Backup, Vec<HistoryEntry>), Phrase> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let cause = |error: serde_json::Error| if error.is_eof() { Msg::FileCut } else { Msg::BackupNotOne };
    if serde_json::from_slice::<Label>(bytes).map_err(cause)?.version > VERSION {
        return Err(Msg::BackupNewer.into());
    }
    let backup: Backup = serde_json::from_slice(bytes).map_err(cause)?;
    let entries = backup.history.iter().map(StoredEntry::load).collect::<Option<_>>().ok_or(Msg::BackupNotOne)?;
    Ok((backup, entries))
}
