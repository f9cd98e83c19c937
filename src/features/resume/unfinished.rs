//! The unfinished games that wait in slots which no window has.

use std::cmp::Reverse;

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::Phase;

use super::{
    saved_game::{SavedGame, show_saved_game},
    saving::GameSaver,
};
use crate::{
    app::{Clock, Msg, Notices, Screen, ShowScreen, Toast},
    board::{GameEnded, Outcome, Session},
    features::{
        modes::GameMode,
        results::{History, store_result},
    },
    storage::{GameInSlot, SlotContents, SlotName, Slots},
};

/// One more unfinished game than this ends the oldest.
pub(super) const MOST_UNFINISHED: usize = 16;

#[derive(Clone)]
pub(crate) struct UnfinishedGame {
    pub slot: SlotName,
    /// When it was last played, in Unix milliseconds.
    pub saved: i64,
    pub game: SavedGame,
}

#[derive(SystemParam)]
pub(crate) struct UnfinishedGames<'w> {
    pub(super) slots: Res<'w, Slots>,
    history: Res<'w, History>,
    notices: ResMut<'w, Notices>,
}

impl UnfinishedGames<'_> {
    /// Reads every slot. The latest game comes first.
    pub(crate) fn all(&mut self) -> Vec<UnfinishedGame> {
        let mut games: Vec<_> = self.slots.names().into_iter().filter_map(|name| self.read(name)).collect();
        games.sort_by_key(|waiting| Reverse((waiting.saved, waiting.slot.clone())));
        games
    }

    fn read(&mut self, name: SlotName) -> Option<UnfinishedGame> {
        let slot = self.slots.open(name.clone())?;
        let load = |stored: GameInSlot| Some((stored.saved, SavedGame::load(stored)?));
        match slot.read(load, &mut self.notices) {
            SlotContents::Game((saved, game)) if !self.history.has_game(game.result_id) => {
                return Some(UnfinishedGame { slot: name, saved, game });
            }
            // A game that has a result is left in its slot by a crash, and by being given up as the oldest.
            SlotContents::Game(_) | SlotContents::Nothing => slot.empty(),
            SlotContents::Untouchable => {}
        }
        None
    }
}

/// Puts a game that waits on screen. The one that was there waits in its turn, if it is unfinished.
pub(crate) fn take_up_game(In(name): In<SlotName>, mut commands: Commands) {
    commands.queue(ShowScreen(Screen::Play));
    commands.run_system_cached_with(swap_slots, name);
}

fn swap_slots(
    In(name): In<SlotName>,
    (session, mode, clock): (Res<Session>, Res<GameMode>, Res<Clock>),
    mut unfinished: UnfinishedGames,
    mut saver: ResMut<GameSaver>,
    mut commands: Commands,
) {
    let waiting = unfinished.read(name);
    let Some((slot, game)) = waiting.and_then(|waiting| Some((unfinished.slots.open(waiting.slot)?, waiting.game)))
    else {
        commands.write_message(Toast(Msg::UnfinishedGone.into()));
        return;
    };
    saver.save(&session, mode.0, clock.now(), &unfinished.slots);
    saver.slot = Some(slot.claim());
    saver.surplus.clear();
    commands.run_system_cached_with(show_saved_game, game);
}

/// Ends the games as abandoned, apart from any that has been played since it was read.
pub(super) fn give_up_games(
    In(games): In<Vec<UnfinishedGame>>,
    mut unfinished: UnfinishedGames,
    mut commands: Commands,
) {
    for old in games {
        let Some(waiting) = unfinished.read(old.slot).filter(|waiting| waiting.saved == old.saved) else { continue };
        let (session, grid) = waiting.game.play_back_apart();
        if session.game.phase() == Phase::Playing {
            let ended = GameEnded { outcome: Outcome::Abandoned, at: waiting.game.latest_time() };
            store_result(&ended, &session, waiting.game.mode, &grid, &mut commands);
        } else if let Some(slot) = unfinished.slots.open(waiting.slot) {
            // A game that has no open cell has no result either.
            slot.empty();
        }
        commands.write_message(Toast(Msg::UnfinishedGivenUp.phrase().text("most", MOST_UNFINISHED)));
    }
}
