//! A game in play as a value, and putting it back on the board.

use bevy::prelude::*;
use minefield::{Entry, Millis, PlainGrid, Rules, Size};

use crate::{
    app::Clock,
    board::{Deal, GameId, LETTING_GO, Session, ShowSession, StartSession, play_back},
    features::modes::{Mode, NextGame, set_game_mode},
};

#[derive(Clone)]
pub(crate) struct SavedGame {
    pub size: Size,
    pub mode: Mode,
    pub deal: Deal,
    pub result_id: GameId,
    pub is_repeat: bool,
    pub challenge: Option<String>,
    pub log: Vec<Entry>,
}

impl SavedGame {
    /// The game as it would be if the player let go of it now: paused or, if it has no mines yet, ready.
    pub(crate) fn of(session: &Session, mode: Mode, now: Millis) -> Self {
        Self::from_entry(0, session, mode, now)
    }

    /// The same, without the entries of the log that come before this one.
    pub(super) fn from_entry(first: usize, session: &Session, mode: Mode, now: Millis) -> Self {
        let letting_go = LETTING_GO.map(|event| Entry::new(now, event));
        Self {
            size: session.game.size(),
            mode,
            deal: session.deal.clone(),
            result_id: session.result_id,
            is_repeat: session.is_repeat,
            challenge: session.challenge.clone(),
            log: [&session.game.log()[first..], &letting_go].concat(),
        }
    }

    /// The time of the log's last entry.
    pub(super) fn latest_time(&self) -> Millis {
        self.log.last().map_or(0, |entry| entry.time)
    }

    /// Plays the game on a grid of its own, and leaves the board on screen alone.
    pub(super) fn play_back_apart(&self) -> Session {
        let (mut session, mut grid) = (self.new_session(), PlainGrid::new(self.size));
        self.log.iter().for_each(|entry| _ = session.apply(entry, &mut grid));
        (session.result_id, session.is_repeat) = (self.result_id, self.is_repeat);
        session
    }

    /// The log starts with the rules, and has the mines, so nothing is dealt.
    fn new_session(&self) -> Session {
        Session::new(self.size, self.deal.clone(), Rules::default())
    }
}

/// Makes the saved game the player's, and gives up any other.
pub(crate) fn resume_game(In(saved): In<SavedGame>, mut commands: Commands) {
    commands.queue(StartSession(saved.new_session()));
    commands.run_system_cached_with(play_saved_game, saved);
}

/// Puts the saved game on the board, and ends no other.
pub(super) fn show_saved_game(In(saved): In<SavedGame>, mut commands: Commands) {
    commands.queue(ShowSession(saved.new_session()));
    commands.run_system_cached_with(play_saved_game, saved);
}

fn play_saved_game(In(saved): In<SavedGame>, mut next: ResMut<NextGame>, mut commands: Commands) {
    // A prepared board, such as the daily one, has a size that the player did not choose.
    if !matches!(saved.deal, Deal::Prepared(_)) {
        next.size = saved.size;
    }
    commands.queue(set_game_mode(saved.mode));
    let latest = saved.latest_time();
    commands.run_system_cached_with(play_back, saved.log);
    commands.queue(move |world: &mut World| {
        let mut session = world.resource_mut::<Session>();
        (session.result_id, session.is_repeat) = (saved.result_id, saved.is_repeat);
        session.challenge = saved.challenge;
        world.resource_mut::<Clock>().skip_to(latest);
    });
}
