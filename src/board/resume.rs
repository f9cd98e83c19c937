//! Puts a saved game back on the board.

use bevy::prelude::*;
use minefield::{Entry, Event as GameEvent, Millis, Rules};

use super::{
    cells::{self, Cells},
    session::{Deal, Level, Session},
    state::GameState,
};
use crate::{clock::Clock, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|resume: On<Resume>, mut commands: Commands| {
        commands.run_system_cached_with(cells::reset, resume.0.level.size);
        commands.run_system_cached_with(play_back, resume.0.clone());
    });
}

#[derive(Clone)]
pub(crate) struct SavedGame {
    pub level: Level,
    pub deal: Deal,
    pub result_id: u64,
    pub is_first_try: Option<bool>,
    pub log: Vec<Entry>,
}

impl SavedGame {
    /// The game as it would be if the player let go of it now: paused or, if it has no mines yet, ready.
    pub(crate) fn of(session: &Session, now: Millis) -> Self {
        let letting_go = [GameEvent::Cancel, GameEvent::NoLayout, GameEvent::Pause].map(|event| Entry::new(now, event));
        Self {
            level: Level { size: session.game.size(), mode: session.mode },
            deal: session.deal.clone(),
            result_id: session.result_id,
            is_first_try: session.is_first_try,
            log: [session.game.log(), &letting_go].concat(),
        }
    }
}

/// The game that storage found at the start.
#[derive(Resource)]
pub(crate) struct ToResume(pub SavedGame);

#[derive(Event)]
pub(crate) struct Resume(pub SavedGame);

fn play_back(
    In(saved): In<SavedGame>,
    mut cells: Cells,
    (before, settings): (Option<Res<Session>>, Res<Settings>),
    mut clock: ResMut<Clock>,
    mut state: ResMut<NextState<GameState>>,
    mut commands: Commands,
) {
    // The log starts with the rules, and has the mines, so nothing is dealt.
    let mut session = Session::new(saved.level, saved.deal, Rules::default());
    // The mode to come is the latest that the player chose, whatever this game had.
    session.next.mode = before.map_or(settings.mode, |before| before.next.mode);
    for entry in &saved.log {
        session.apply(entry, &mut cells);
    }
    (session.result_id, session.is_first_try) = (saved.result_id, saved.is_first_try);
    clock.skip_to(saved.log.last().map_or(0, |entry| entry.time));
    NextState::set_if_neq(&mut state, GameState::of(session.game.phase()));
    commands.insert_resource(session);
}
