//! Keeps the settings and the history. The only user of `bevy_pkv`; `docs/storage.md` has the format.

#[cfg(not(target_arch = "wasm32"))]
mod background;
mod backup;
#[cfg(target_arch = "wasm32")]
mod browser;
mod contents;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod forms;
mod replays;
mod resume;
#[cfg(not(target_arch = "wasm32"))]
mod skin;
#[cfg(not(target_arch = "wasm32"))]
mod store_file;
mod versioned;
mod watch;
#[cfg(not(target_arch = "wasm32"))]
mod worker;

use bevy::{prelude::*, window::WindowFocused};

use crate::{
    board::Recorded,
    clock::{Alarm, Clock},
    history::History,
    launch::Launch,
    notices::{NotSaving, Notices, Saving},
    records::{HistoryEntry, Records},
    schedule::Step,
    settings::Settings,
    texts::Msg,
};
#[cfg(target_arch = "wasm32")]
use browser::Store;
use contents::{Change, Report};
use forms::{log::StoredLog, settings};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use skin::OpenSkin;
#[cfg(not(target_arch = "wasm32"))]
use worker::Store;

/// How often to look for the answer while a save is under way.
const POLL: minefield::Millis = 100;

pub(super) fn plugin(app: &mut App) {
    let (mut store, contents) = Store::open(app.world().resource::<Launch>());
    // Finds out at once whether saving works.
    store.send(Vec::new());
    app.world_mut().resource_scope(|world, mut history: Mut<History>| {
        _ = history.merge(contents.entries, &mut world.resource_mut())
    });
    resume::set_up(app);
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(skin::plugin);
    app.insert_resource(contents.settings)
        .insert_resource(Saved(contents.settings))
        .add_observer(backup::back_up)
        .add_observer(backup::restore)
        .add_observer(watch::watch_stored)
        .insert_non_send(store)
        .add_systems(Update, (take_reports.in_set(Step::React), save_changes.after(Step::Draw)));
}

/// The settings as this window last handed them over. Only what differs is written, to spare another window's.
#[derive(Resource)]
struct Saved(Settings);

fn save_changes(
    settings: Res<Settings>,
    clock: Res<Clock>,
    (mut history, mut logs): (MessageReader<HistoryEntry>, MessageReader<Recorded>),
    mut focus: MessageReader<WindowFocused>,
    (mut saved, mut saving): (ResMut<Saved>, ResMut<Saving>),
    mut store: NonSendMut<Store>,
    mut alarm: ResMut<Alarm>,
) {
    let mut changes: Vec<Change> = history.read().map(|&entry| Change::History(vec![entry])).collect();
    for Recorded { game, size, log } in logs.read() {
        changes.push(Change::Replay { game: *game, log: StoredLog::new(*size, log) });
        saving.sent = Some(*game);
    }
    if saved.0 != *settings {
        changes.extend(settings::differences(saved.0, *settings).map(Change::Setting));
        saved.0 = *settings;
    }
    // Another window may have set a record meanwhile.
    let came_back = focus.read().last().is_some_and(|focus| focus.focused);
    if came_back || !changes.is_empty() {
        store.send(changes);
    }
    if store.is_busy() {
        alarm.wake_at(clock.now() + POLL);
    }
}

fn take_reports(
    mut store: NonSendMut<Store>,
    mut history: ResMut<History>,
    mut records: ResMut<Records>,
    mut notices: ResMut<Notices>,
    mut saving: ResMut<Saving>,
    (mut told_of_newer, mut told_of_failure): (Local<bool>, Local<bool>),
    mut commands: Commands,
) {
    while let Some(Report { entries, has_newer, notice, failure }) = store.receive() {
        if !entries.is_empty() {
            history.merge(entries, &mut records);
        }
        notices.extend(notice);
        if has_newer && !std::mem::replace(&mut *told_of_newer, true) {
            notices.push_back(Msg::StoreNewer.into());
        }
        if failure.is_none() && !store.is_busy() {
            saving.stored = saving.sent;
        }
        let was_failing = std::mem::replace(&mut *told_of_failure, failure.is_some());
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
