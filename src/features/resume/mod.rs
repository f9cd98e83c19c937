//! Saves the game in play once a second, and takes it up again at the next start.

mod saved_game;
mod stored;

use bevy::prelude::*;
use minefield::Millis;

use crate::{
    app::{Alarm, AppSystems, Clock, Launch, Msg, Notices, Screen},
    board::{GameId, Session},
    features::{
        modes::{ChosenMode, ChosenSize, GameMode, NextGame, start_launched_game},
        results::History,
    },
    storage::{NotSaving, Slot, SlotContents, survey_slots},
};
pub(crate) use saved_game::{SavedGame, resume_game};

const INTERVAL: Millis = 1000;

pub(super) fn plugin(app: &mut App) {
    // Behind another screen, the slot goes on holding the game that waits.
    app.add_systems(Startup, start_first_game)
        .add_systems(Update, save_game.run_if(in_state(Screen::Play)).after(AppSystems::Draw));
}

#[derive(Resource, Default)]
struct GameSaver {
    /// There is no slot if every one is taken.
    slot: Option<Slot<SavedGame>>,
    /// The game in the slot, and the length of its log.
    saved: Option<(GameId, usize)>,
    saved_at: Millis,
    has_complained: bool,
}

/// Claims a slot. A plain start of the only window resumes the game in it.
fn start_first_game(
    launch: Res<Launch>,
    (history, size, mode): (Res<History>, Res<ChosenSize>, Res<ChosenMode>),
    mut next: ResMut<NextGame>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let mut slots = survey_slots::<SavedGame>(&launch, &mut notices);
    // A crash may have left a finished game in its slot.
    for (_, contents) in &mut slots {
        if matches!(contents, SlotContents::Game(saved) if history.has_game(saved.result_id)) {
            *contents = SlotContents::Nothing;
        }
    }
    let is_plain = launch.size.is_none()
        && launch.seed.is_none()
        && launch.board.is_none()
        && launch.file.is_none()
        && !launch.no_guess;
    let is_alone = !slots.iter().any(|(_, contents)| matches!(contents, SlotContents::InUse));
    let with_game = slots.iter().position(|(_, contents)| matches!(contents, SlotContents::Game(_)));
    let empty = slots.iter().position(|(_, contents)| matches!(contents, SlotContents::Nothing));
    let (slot, contents) =
        with_game.filter(|_| is_plain && is_alone).or(empty).map(|place| slots.swap_remove(place)).unzip();

    commands.insert_resource(GameSaver { slot: slot.map(|slot| slot.claim()), ..default() });
    if let Some(SlotContents::Game(saved)) = contents {
        *next = NextGame { size: size.0, mode: mode.0.into() };
        commands.run_system_cached_with(resume_game, saved);
    } else {
        commands.run_system_cached(start_launched_game);
    }
}

fn save_game(
    (session, mode): (Res<Session>, Res<GameMode>),
    clock: Res<Clock>,
    mut exits: MessageReader<AppExit>,
    not_saving: Option<Res<NotSaving>>,
    saver: ResMut<GameSaver>,
    mut alarm: ResMut<Alarm>,
    mut notices: ResMut<Notices>,
) {
    let (saver, now) = (saver.into_inner(), clock.now());
    let wanted = session.is_worth_keeping().then(|| (session.id, session.game.log().len()));
    let has_failed = saver.slot.as_ref().map_or(wanted.is_some(), Slot::has_failed);
    if has_failed && not_saving.is_none() && !std::mem::replace(&mut saver.has_complained, true) {
        notices.push_back(Msg::StoreNoResume.into());
    }
    let is_same_game = wanted.map(|(game, _)| game) == saver.saved.map(|(game, _)| game);
    // A running clock is saved on its own ticks, so that it costs no further redraw.
    let tick = |time: Millis| session.game.elapsed(time) / INTERVAL;
    let is_due =
        if session.is_clock_running() { tick(now) != tick(saver.saved_at) } else { now >= saver.saved_at + INTERVAL };
    let is_stale = wanted != saver.saved || session.is_clock_running();
    if is_stale && (is_due || !is_same_game || exits.read().count() > 0) {
        (saver.saved, saver.saved_at) = (wanted, now);
        if let Some(slot) = &mut saver.slot {
            slot.save(wanted.map(|_| SavedGame::of(&session, mode.0, now)));
        }
    } else if is_stale && !session.is_clock_running() {
        alarm.wake_at(saver.saved_at + INTERVAL);
    }
}
