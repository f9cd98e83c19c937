//! Keeps the game in play, so that closing or a crash loses at most a second of it. Each window has a slot.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod stored;

use bevy::prelude::*;
use minefield::Millis;

use crate::{
    board::{SavedGame, Session, ToResume},
    clock::{Alarm, Clock},
    history::History,
    launch::Launch,
    notices::{NotSaving, Notices},
    schedule::Step,
    texts::Msg,
};
#[cfg(target_arch = "wasm32")]
use browser::{Slot, survey};
#[cfg(not(target_arch = "wasm32"))]
use disk::{Slot, survey};
use stored::Holding;

const INTERVAL: Millis = 1000;

pub(super) fn set_up(app: &mut App) {
    let launch = app.world().resource::<Launch>();
    let mut notices = Vec::new();
    let mut slots = survey(launch, &mut notices);
    // A crash may have left a finished game in its slot.
    for (_, holding) in &mut slots {
        if matches!(holding, Holding::Game(saved) if app.world().resource::<History>().has_game(saved.result_id)) {
            *holding = Holding::Nothing;
        }
    }
    let is_plain = launch.size.is_none()
        && launch.seed.is_none()
        && launch.board.is_none()
        && launch.file.is_none()
        && !launch.no_guess;
    let is_alone = !slots.iter().any(|(_, holding)| matches!(holding, Holding::InUse));
    let with_game = slots.iter().position(|(_, holding)| matches!(holding, Holding::Game(_)));
    let empty = slots.iter().position(|(_, holding)| matches!(holding, Holding::Nothing));
    let chosen = with_game.filter(|_| is_plain && is_alone).or(empty).map(|place| slots.swap_remove(place));

    app.world_mut().resource_mut::<Notices>().extend(notices);
    let slot = chosen.map(|(slot, holding)| {
        if let Holding::Game(saved) = holding {
            app.insert_resource(ToResume(*saved));
        }
        slot.claim()
    });
    app.insert_non_send(Keeper { slot, saved: None, saved_at: 0, has_complained: false });
    app.add_systems(Update, keep_game.after(Step::Draw));
}

struct Keeper {
    /// Absent if every slot is taken.
    slot: Option<Slot>,
    /// The game in the slot, and the length of its log.
    saved: Option<(u64, usize)>,
    saved_at: Millis,
    has_complained: bool,
}

fn keep_game(
    session: Res<Session>,
    clock: Res<Clock>,
    mut exits: MessageReader<AppExit>,
    not_saving: Option<Res<NotSaving>>,
    mut keeper: NonSendMut<Keeper>,
    mut alarm: ResMut<Alarm>,
    mut notices: ResMut<Notices>,
) {
    // The slot goes on holding the game that waits behind a replay.
    if session.watched.is_some() {
        return;
    }
    let (keeper, now) = (&mut *keeper, clock.now());
    let wanted = session.is_worth_keeping().then(|| (session.id, session.game.log().len()));
    let has_failed = keeper.slot.as_ref().map_or(wanted.is_some(), Slot::has_failed);
    if has_failed && not_saving.is_none() && !std::mem::replace(&mut keeper.has_complained, true) {
        notices.push_back(Msg::StoreNoResume.into());
    }
    let is_same_game = wanted.map(|(game, _)| game) == keeper.saved.map(|(game, _)| game);
    // A running clock is saved on its own ticks, so that it costs no further redraw.
    let tick = |time: Millis| session.game.elapsed(time) / INTERVAL;
    let is_due =
        if session.is_clock_running() { tick(now) != tick(keeper.saved_at) } else { now >= keeper.saved_at + INTERVAL };
    let is_stale = wanted != keeper.saved || session.is_clock_running();
    if is_stale && (is_due || !is_same_game || exits.read().count() > 0) {
        (keeper.saved, keeper.saved_at) = (wanted, now);
        if let Some(slot) = &mut keeper.slot {
            slot.save(wanted.map(|_| SavedGame::of(&session, now)));
        }
    } else if is_stale && !session.is_clock_running() {
        alarm.wake_at(keeper.saved_at + INTERVAL);
    }
}
