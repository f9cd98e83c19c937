//! Writes the settings, history and replays to a backup file, and restores a backup by merging it in.

use bevy::prelude::*;

use crate::{
    app::{FileOpened, Msg, Notices, PlatformRequest, Refusal, SettingForms},
    board::GameId,
    features::results::{History, HistoryEntry, Records},
    storage::{Backup, BackupError, Store, StoreChange, Stored},
};

pub(crate) fn back_up(world: &mut World) {
    let history = world.resource::<History>();
    let games: Vec<GameId> = history.games().map(|game| game.id).collect();
    let logs = world.non_send::<Store<HistoryEntry>>().read_replays(&games);
    let failure = logs.as_ref().err().map(|cause| Msg::BackupWithoutReplays.phrase().nested("cause", cause.clone()));
    let backup = Backup {
        settings: world
            .resource::<SettingForms>()
            .iter()
            .map(|form| (form.key.into(), (form.current)(world)))
            .collect(),
        entries: history.entries().to_vec(),
        // The results are worth saving even if the replays cannot be read.
        replays: games.into_iter().zip(logs.unwrap_or_default()).filter_map(|(game, log)| Some((game, log?))).collect(),
    };
    world.resource_mut::<Notices>().extend(failure);
    world.trigger(PlatformRequest::SaveFile { name: "minesweeper-backup.json".into(), bytes: backup.write() });
}

pub(crate) fn restore_backup(
    In(file): In<FileOpened>,
    forms: Res<SettingForms>,
    (mut history, mut records): (ResMut<History>, ResMut<Records>),
    mut store: NonSendMut<Store<HistoryEntry>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let mut refuse = |cause: Msg| commands.trigger(Refusal(file.refusal(cause)));
    let mut backup = match Backup::<HistoryEntry>::read(file.bytes.as_deref().unwrap_or_default()) {
        Ok(backup) => backup,
        Err(BackupError::CutShort) => return refuse(Msg::FileCut),
        Err(BackupError::NotABackup) => return refuse(Msg::BackupNotOne),
        Err(BackupError::Newer) => return refuse(Msg::BackupNewer),
    };
    backup.entries.retain(|entry| !history.has(entry));
    let stored: Vec<_> = backup.entries.iter().map(Stored::to_form).collect();
    if !store.has_room_for(serde_json::to_vec(&stored).map_or(0, |text| text.len())) {
        return refuse(Msg::BackupTooBig);
    }
    for &form in forms.iter() {
        if let Some(value) = backup.settings.remove(form.key) {
            commands.queue(move |world: &mut World| (form.restore)(world, &value));
        }
    }
    let added = history.merge(backup.entries, &mut records).to_vec();
    let games: Vec<GameId> = added
        .iter()
        .filter_map(|entry| if let HistoryEntry::Game(game) = entry { Some(game.id) } else { None })
        .collect();
    let logs = games.iter().filter_map(|&game| Some(StoreChange::Replay { game, log: backup.replays.remove(&game)? }));
    store.send([StoreChange::History(added)].into_iter().chain(logs).collect());
    notices.push_back(Msg::BackupRestored.phrase().count("games", &games));
}
