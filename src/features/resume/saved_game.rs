//! A game in play as a value, and putting it back on the board.

use bevy::prelude::*;
use minefield::{Entry, Event as GameEvent, Millis, Rules, Size};

use crate::{
    app::Clock,
    board::{Deal, GameId, Session, StartSession, play_back},
    features::modes::{GameMode, Mode, NextGame},
};

#[derive(Clone)]
pub(crate) struct SavedGame {
    pub size: Size,
    pub mode: Mode,
    pub deal: Deal,
    pub result_id: GameId,
    pub is_repeat: bool,
    pub log: Vec<Entry>,
}

impl SavedGame {
    /// The game as it would be if the player let go of it now: paused or, if it has no mines yet, ready.
    pub(crate) fn of(session: &Session, mode: Mode, now: Millis) -> Self {
        let letting_go = [GameEvent::Cancel, GameEvent::NoLayout, GameEvent::Pause].map(|event| Entry::new(now, event));
        Self {
            size: session.game.size(),
            mode,
            deal: session.deal.clone(),
            result_id: session.result_id,
            is_repeat: session.is_repeat,
            log: [session.game.log(), &letting_go].concat(),
        }
    }
}

/// Makes the saved game the player's, in place of any other.
pub(crate) fn resume_game(In(saved): In<SavedGame>, mut next: ResMut<NextGame>, mut commands: Commands) {
    // A prepared board, such as the daily one, has a size that the player did not choose.
    if !matches!(saved.deal, Deal::Prepared(_)) {
        next.size = saved.size;
    }
    // The log starts with the rules, and has the mines, so nothing is dealt.
    commands.queue(StartSession(Session::new(saved.size, saved.deal, Rules::default())));
    commands.insert_resource(GameMode(saved.mode));
    let latest = saved.log.last().map_or(0, |entry| entry.time);
    commands.run_system_cached_with(play_back, saved.log);
    commands.queue(move |world: &mut World| {
        let mut session = world.resource_mut::<Session>();
        (session.result_id, session.is_repeat) = (saved.result_id, saved.is_repeat);
        world.resource_mut::<Clock>().skip_to(latest);
    });
}
