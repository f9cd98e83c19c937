//! Shows a replay on the board, in place of the player's own game, which waits.

use std::sync::Arc;

use bevy::prelude::*;
use minefield::{Millis, Rules, formats::code::SharedBoard, replay::Replay};

use super::{
    cells::{self, Cells},
    moved::{Effect, Moved},
    resume::{Resume, SavedGame},
    session::{Deal, Level, Session, Watched},
    state::GameState,
};
use crate::{clock::Clock, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show).add_observer(stop);
}

#[derive(Event, Clone)]
pub(crate) struct ShowReplay {
    pub replay: Arc<Replay>,
    /// How many entries have been played.
    pub entries: usize,
    pub time: Millis,
}

/// Brings back the player's own game, if a replay is showing.
#[derive(Event)]
pub(crate) struct StopWatching;

/// The game that a replay has displaced.
#[derive(Resource)]
struct Waiting(SavedGame);

fn show(show: On<ShowReplay>, session: Res<Session>, clock: Res<Clock>, mut commands: Commands) {
    if session.watched.is_none() && session.is_worth_keeping() {
        commands.insert_resource(Waiting(SavedGame::of(&session, clock.now())));
    }
    let goes_on = |watched: &Watched| Arc::ptr_eq(&watched.replay, &show.replay) && watched.entries <= show.entries;
    if !session.watched.as_ref().is_some_and(goes_on) {
        let level = Level { size: show.replay.layout.size(), ..session.next };
        let board = SharedBoard { layout: show.replay.layout.clone(), first: None };
        let mut fresh = Session::new(level, Deal::Known(board), Rules::RANKED);
        fresh.next = session.next;
        commands.run_system_cached_with(cells::reset, level.size);
        commands.insert_resource(fresh);
    }
    commands.run_system_cached_with(advance, show.clone());
}

fn advance(
    In(ShowReplay { replay, entries, time }): In<ShowReplay>,
    mut session: ResMut<Session>,
    mut cells: Cells,
    mut state: ResMut<NextState<GameState>>,
    mut commands: Commands,
) {
    let played = session.watched.as_ref().map_or(0, |watched| watched.entries);
    let changes = replay.log[played..entries].iter().flat_map(|entry| session.apply(entry, &mut cells)).collect();
    commands.write_message(Moved { changes, effect: Effect::Replayed });
    session.watched = Some(Watched { replay, entries, time });
    NextState::set_if_neq(&mut state, GameState::of(session.game.phase()));
}

fn stop(
    _: On<StopWatching>,
    session: Option<Res<Session>>,
    waiting: Option<Res<Waiting>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    if let Some(session) = session.filter(|session| session.watched.is_some()) {
        let fresh = || SavedGame::of(&Session::new(session.next, Deal::Random, settings.rules), 0);
        commands.trigger(Resume(waiting.map_or_else(fresh, |waiting| waiting.0.clone())));
        commands.remove_resource::<Waiting>();
    }
}
