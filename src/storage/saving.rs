//! Reads the store at the start, hands it every change, and tells the player how that went.

use std::collections::BTreeMap;

use bevy::{prelude::*, window::WindowFocused};
use minefield::Millis;
use serde_json::Value;

use super::{
    Store,
    contents::{Report, StorableEntry, StoreChange, StoredSetting},
    forms::StoredLog,
};
use crate::{
    app::{Alarm, AppSystems, Clock, Msg, Notices, SettingForms},
    board::GameId,
};

/// The time between two checks for the store's report while a save is under way.
const POLL_INTERVAL: Millis = 100;

/// Adds the store. `E` is the type of the history's entries, and each `E` that is written as a message is stored.
pub(crate) fn plugin<E: StorableEntry>(app: &mut App) {
    app.add_message::<E>()
        .add_message::<SaveReplay>()
        .init_resource::<SaveProgress>()
        .add_systems(PreStartup, open_store::<E>)
        .add_systems(Update, take_reports::<E>.in_set(AppSystems::React))
        .add_systems(Update, changed_settings.pipe(save_changes::<E>).after(AppSystems::Draw));
}

/// This event carries the stored history. It is triggered at the start, and when another window has added entries.
#[derive(Event)]
pub(crate) struct EntriesRead<E: StorableEntry>(pub Vec<E>);

/// A request to store the replay of a finished game.
#[derive(Message)]
pub(crate) struct SaveReplay {
    pub game: GameId,
    pub log: StoredLog,
}

/// This resource exists while what the player does is not being stored.
#[derive(Resource)]
pub(crate) struct NotSaving;

#[derive(Resource, Default)]
pub(crate) struct SaveProgress {
    /// The latest game that was handed to the store.
    sent: Option<GameId>,
    /// The latest game whose result and replay would survive a crash, as would those of every game before it.
    pub stored: Option<GameId>,
}

/// The settings as this window last sent them to the store. Only those that differ are written, so that another
/// window's changes to the rest are kept.
#[derive(Resource)]
struct SavedSettings(BTreeMap<&'static str, Value>);

fn open_store<E: StorableEntry>(world: &mut World) {
    let forms = world.resource::<SettingForms>().clone();
    let (mut store, contents) = Store::<E>::open(world.resource(), forms.clone());
    // An empty save finds out at once whether saving works.
    store.send(Vec::new());
    world.insert_non_send(store);
    for form in forms.iter() {
        contents.settings.get(form.key).into_iter().for_each(|value| (form.load)(world, value));
    }
    let saved = forms.iter().map(|form| (form.key, (form.current)(world))).collect();
    world.insert_resource(SavedSettings(saved));
    world.trigger(EntriesRead(contents.entries));
}

fn changed_settings(world: &mut World) -> Vec<StoredSetting> {
    let written = world.resource::<SettingForms>().iter().filter(|form| (form.was_written)(world));
    let mut settings: Vec<_> =
        written.map(|form| StoredSetting { key: form.key, value: (form.current)(world) }).collect();
    let mut saved = world.resource_mut::<SavedSettings>();
    settings.retain(|setting| saved.0.insert(setting.key, setting.value.clone()).as_ref() != Some(&setting.value));
    settings
}

fn save_changes<E: StorableEntry>(
    In(settings): In<Vec<StoredSetting>>,
    (mut entries, mut replays): (MessageReader<E>, MessageReader<SaveReplay>),
    mut focus: MessageReader<WindowFocused>,
    mut progress: ResMut<SaveProgress>,
    mut store: NonSendMut<Store<E>>,
    (clock, mut alarm): (Res<Clock>, ResMut<Alarm>),
) {
    let mut changes: Vec<_> = entries.read().map(|entry| StoreChange::History(vec![entry.clone()])).collect();
    for SaveReplay { game, log } in replays.read() {
        changes.push(StoreChange::Replay { game: *game, log: log.clone() });
        progress.sent = Some(*game);
    }
    changes.extend(settings.into_iter().map(StoreChange::Setting));
    // Another window may have set a record while this one did not have the focus.
    let regained_focus = focus.read().last().is_some_and(|focus| focus.focused);
    if regained_focus || !changes.is_empty() {
        store.send(changes);
    }
    if store.is_busy() {
        alarm.wake_at(clock.now() + POLL_INTERVAL);
    }
}

fn take_reports<E: StorableEntry>(
    mut store: NonSendMut<Store<E>>,
    mut notices: ResMut<Notices>,
    mut progress: ResMut<SaveProgress>,
    (mut has_reported_newer, mut has_reported_failure): (Local<bool>, Local<bool>),
    mut commands: Commands,
) {
    while let Some(Report { entries, has_newer, notice, failure }) = store.receive() {
        if !entries.is_empty() {
            commands.trigger(EntriesRead(entries));
        }
        notices.extend(notice);
        if has_newer && !std::mem::replace(&mut *has_reported_newer, true) {
            notices.push_back(Msg::StoreNewer.into());
        }
        if failure.is_none() && !store.is_busy() {
            progress.stored = progress.sent;
        }
        let was_failing = std::mem::replace(&mut *has_reported_failure, failure.is_some());
        match failure {
            None => commands.remove_resource::<NotSaving>(),
            Some(_) if was_failing => {}
            Some(cause) => {
                commands.insert_resource(NotSaving);
                notices.push_back(Msg::StoreNotSaving.phrase().nested("cause", cause));
            }
        }
    }
}
