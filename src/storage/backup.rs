//! Backs everything up, and restores a backup by merging.

use bevy::prelude::*;

use super::{
    Store,
    contents::Change,
    forms::{
        backup::{Backup, BackupError},
        history::StoredEntry,
    },
};
use crate::{
    actions::Action,
    files::{Refused, Restore, SaveFile, refusal},
    history::History,
    notices::Notices,
    records::{HistoryEntry, Records},
    settings::Settings,
    texts::Msg,
};

pub(super) fn back_up(
    action: On<Action>,
    settings: Res<Settings>,
    history: Res<History>,
    store: NonSend<Store>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if *action != Action::BackUp {
        return;
    }
    let games: Vec<u64> = history.games().map(|game| game.id).collect();
    // The results are worth saving even so.
    let logs = store.read_replays(&games).unwrap_or_else(|cause| {
        notices.push_back(Msg::BackupWithoutReplays.phrase().nested("cause", cause));
        Vec::new()
    });
    let replays = games.into_iter().zip(logs).filter_map(|(game, log)| Some((game, log?))).collect();
    let bytes = Backup::new(*settings, history.entries().to_vec(), replays).write();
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
    let mut refuse = |cause: Msg| commands.trigger(Refused(refusal(&file.name, cause)));
    let mut backup = match Backup::read(&file.bytes) {
        Ok(backup) => backup,
        Err(BackupError::Cut) => return refuse(Msg::FileCut),
        Err(BackupError::NotOne) => return refuse(Msg::BackupNotOne),
        Err(BackupError::Newer) => return refuse(Msg::BackupNewer),
    };
    backup.entries.retain(|entry| !history.has(entry));
    let stored: Vec<StoredEntry> = backup.entries.iter().map(|&entry| entry.into()).collect();
    if !store.has_room_for(serde_json::to_vec(&stored).map_or(0, |text| text.len())) {
        return refuse(Msg::BackupTooBig);
    }
    commands.trigger(Action::Apply(backup.merged_into(*settings)));
    let added = history.merge(backup.entries, &mut records).to_vec();
    let games: Vec<u64> = added
        .iter()
        .filter_map(|entry| if let HistoryEntry::Game(game) = entry { Some(game.id) } else { None })
        .collect();
    let logs = games.iter().filter_map(|&game| Some(Change::Replay { game, log: backup.replays.remove(&game)? }));
    store.send([Change::History(added)].into_iter().chain(logs).collect());
    notices.push_back(Msg::BackupRestored.phrase().count("games", &games));
}
