//! Runs an import a slice at a time, with a card that shows how far it is. The game can go on meanwhile.

use std::{collections::VecDeque, time::Duration};

use bevy::{platform::time::Instant, prelude::*};

use super::{dialog::summary_dialog, importer::Importer};
use crate::{
    app::{Action, Alarm, AppSystems, Clock, FRAME, FileList, FilesOffered, Msg, NextFile},
    board::PlayersGame,
    game::results::{History, HistoryEntry},
    locale::Texts,
    storage::{NotSaving, SaveReplay, Store},
    ui::{Card, Cards, Overlay, PushButton, Urgency},
};

const SLICE: Duration = Duration::from_millis(60);
/// While the clock runs, a click must not have to wait.
const SLICE_DURING_PLAY: Duration = Duration::from_millis(2);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_files).add_systems(
        Update,
        (advance_import.in_set(AppSystems::React), show_progress.in_set(AppSystems::Describe))
            .distributive_run_if(resource_exists::<Import>),
    );
}

/// This resource exists from the start of an import until its summary shows.
#[derive(Resource)]
struct Import {
    lists: VecDeque<FileList>,
    importer: Importer,
}

fn add_files(
    offered: On<FilesOffered>,
    import: Option<ResMut<Import>>,
    history: Res<History>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    match import {
        Some(mut import) => import.lists.push_back(offered.0.clone()),
        None => commands.insert_resource(Import {
            lists: [offered.0.clone()].into(),
            importer: Importer::new(&history, texts.language),
        }),
    }
}

fn advance_import(
    (game, overlay, clock): (PlayersGame, Res<Overlay>, Res<Clock>),
    (store, not_saving): (NonSend<Store<HistoryEntry>>, Option<Res<NotSaving>>),
    mut import: ResMut<Import>,
    mut replays: MessageWriter<SaveReplay>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    import.read_until(Instant::now() + if game.is_clock_running() { SLICE_DURING_PLAY } else { SLICE });
    // What the store cannot take stays in memory, which a large import would fill.
    if not_saving.is_some() && !import.lists.is_empty() {
        import.stop(Msg::ImportNotSaving);
    }
    let is_read = import.lists.is_empty();
    if store.is_busy() {
        return alarm.wake_at(clock.now() + FRAME);
    }
    if is_read && import.importer.batch.replays.is_empty() {
        // The summary waits until it interrupts nothing.
        if !overlay.is_open() && !game.is_clock_running() {
            summary_dialog(import.importer.summary.clone()).show().perform(&mut commands);
            commands.remove_resource::<Import>();
        }
        return;
    }
    let batch = std::mem::take(&mut import.importer.batch);
    batch.entries.into_iter().for_each(|entry| commands.trigger(entry));
    replays.write_batch(batch.replays);
    alarm.wake_at_once();
}

impl Import {
    fn stop(&mut self, reason: Msg) {
        self.lists.drain(..).for_each(FileList::give_up);
        self.importer.summary.stop = Some(reason);
    }

    fn read_until(&mut self, deadline: Instant) {
        while let Some(list) =
            self.lists.front_mut().filter(|_| Instant::now() < deadline && !self.importer.batch.is_full())
        {
            match list.next() {
                NextFile::Ready(file) => self.importer.take(&file),
                // A browser reads files only between updates.
                NextFile::NotYet if cfg!(target_arch = "wasm32") => break,
                NextFile::NotYet => {}
                NextFile::None => _ = self.lists.pop_front(),
            }
        }
    }
}

fn stop_import(import: Option<ResMut<Import>>) {
    if let Some(mut import) = import {
        import.stop(Msg::ImportStopped);
    }
}

fn show_progress(import: Res<Import>, mut cards: ResMut<Cards>) {
    let Some(list) = import.lists.front() else { return };
    let count = Msg::ImportProgress.phrase().text("done", list.taken()).text("files", list.found());
    let card = Card::new(Msg::ImportTitle).says(vec![count, Msg::BackupPlayOn.into()]);
    let share = list.taken() as f32 / list.found().max(1) as f32;
    let card = card.with_progress(share, PushButton::new(Msg::ButtonStop, Action::run(stop_import)));
    cards.add(Urgency::Work, Card { is_silent: true, ..card });
}
