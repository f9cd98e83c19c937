//! Keeps the settings and the history. The only user of `bevy_pkv`; `docs/storage.md` has the format.

#[cfg(target_arch = "wasm32")]
mod browser;
mod contents;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod history;
mod resume;
mod rules;
mod settings;
#[cfg(not(target_arch = "wasm32"))]
mod store_file;
mod versioned;
#[cfg(not(target_arch = "wasm32"))]
mod worker;

use bevy::{prelude::*, window::WindowFocused};

use crate::{
    clock::{Alarm, Clock},
    launch::Launch,
    notices::{NotSaving, Notices},
    records::{HistoryEntry, Records},
    schedule::Step,
    settings::Settings,
    texts::Msg,
};
#[cfg(target_arch = "wasm32")]
use browser::Store;
use contents::{Change, Report};
#[cfg(not(target_arch = "wasm32"))]
use worker::Store;

/// How often to look for the answer while a save is under way.
const POLL: minefield::Millis = 100;

pub(super) fn plugin(app: &mut App) {
    let (mut store, contents) = Store::open(app.world().resource::<Launch>());
    // Finds out at once whether saving works.
    store.send(Vec::new());
    resume::set_up(app, &contents.ended);
    app.insert_resource(contents.settings)
        .insert_resource(Saved(contents.settings))
        .insert_resource(contents.records)
        .insert_non_send(store)
        .add_systems(Update, (take_reports.in_set(Step::React), save_changes.after(Step::Draw)));
}

/// The settings as this window last handed them over. Only what differs is written, to spare another window's.
#[derive(Resource)]
struct Saved(Settings);

fn save_changes(
    settings: Res<Settings>,
    clock: Res<Clock>,
    mut history: MessageReader<HistoryEntry>,
    mut focus: MessageReader<WindowFocused>,
    mut saved: ResMut<Saved>,
    mut store: NonSendMut<Store>,
    mut alarm: ResMut<Alarm>,
) {
    let mut changes: Vec<Change> = history.read().copied().map(Change::History).collect();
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
    mut history: MessageReader<HistoryEntry>,
    mut records: ResMut<Records>,
    mut notices: ResMut<Notices>,
    mut told_of_newer: Local<bool>,
    mut told_of_failure: Local<bool>,
    mut commands: Commands,
) {
    let has_unsent_entries = history.read().count() > 0;
    while let Some(Report { records: stored, has_newer, set_aside, failure }) = store.receive() {
        if !store.is_busy() && !has_unsent_entries {
            *records = stored;
        }
        notices.extend(set_aside);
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
