//! Keeps the settings and the history. The only user of `bevy_pkv`; `docs/storage.md` has the format.

mod backup;
#[cfg(target_arch = "wasm32")]
mod browser;
mod contents;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod game_id;
mod history;
mod replays;
mod resume;
mod rules;
mod settings;
#[cfg(not(target_arch = "wasm32"))]
mod store_file;
mod versioned;
#[cfg(not(target_arch = "wasm32"))]
mod worker;

use bevy::{prelude::*, window::WindowFocused};
use minefield::{Event as GameEvent, replay::Replay};

use crate::{
    actions::Action,
    board::{Recorded, standing},
    clock::{Alarm, Clock},
    history::History,
    launch::Launch,
    notices::{NotSaving, Notices, Toast},
    records::{HistoryEntry, Records},
    schedule::Step,
    settings::Settings,
    texts::Msg,
    viewer::Watch,
};
#[cfg(target_arch = "wasm32")]
use browser::Store;
use contents::{Change, Report};
use replays::StoredLog;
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
    app.insert_resource(contents.settings)
        .insert_resource(Saved(contents.settings))
        .add_observer(backup::back_up)
        .add_observer(backup::restore)
        .add_observer(watch_stored)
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
    mut saved: ResMut<Saved>,
    mut store: NonSendMut<Store>,
    mut alarm: ResMut<Alarm>,
) {
    let mut changes: Vec<Change> = history.read().map(|&entry| Change::History(vec![entry])).collect();
    changes
        .extend(logs.read().map(|game| Change::Replay { game: game.game, log: StoredLog::new(game.size, &game.log) }));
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
    mut told_of_newer: Local<bool>,
    mut told_of_failure: Local<bool>,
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

fn watch_stored(
    action: On<Action>,
    history: Res<History>,
    settings: Res<Settings>,
    store: NonSend<Store>,
    mut commands: Commands,
) {
    let Action::WatchStored(id) = *action else { return };
    let replay = history.games().find(|game| game.id == id).and_then(|game| {
        let log = store.read_replays(&[id]).pop()??.load(game.size)?;
        let layout = log.iter().find_map(|entry| {
            if let GameEvent::MinesLaid(layout) = &entry.event { Some(layout.clone()) } else { None }
        })?;
        let mut replay = Replay::new(layout, log, standing(game));
        replay.player = settings.name.to_string();
        Some(replay)
    });
    match replay {
        Some(replay) => commands.trigger(Watch(replay)),
        None => _ = commands.write_message(Toast(Msg::ToastNoReplay.into())),
    }
}
