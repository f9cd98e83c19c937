//! Feeds the player's events to the rules, and reports what came of them.

use bevy::prelude::*;
use minefield::{Cell, Entry, Event as GameEvent, Millis, Move, Phase, Pointer, puzzle::Answer};

use super::{
    cell_queries::CellGrid,
    moved::{Effect, Moved},
    outcome::Outcome,
    session::{Driver, Session},
};
use crate::app::{Clock, Msg, Toast};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Moved>().add_observer(stamp_event).add_observer(apply_entry).add_observer(apply_learners_entry);
}

/// Plays an event now.
#[derive(Event, Clone)]
pub(crate) struct Play(pub GameEvent);

/// Plays an event that has its own time.
#[derive(Event)]
pub(crate) struct PlayAt(pub Entry);

/// An event has been played. It is triggered before [`MinesWanted`] and [`GameEnded`].
#[derive(Event)]
pub(crate) struct Played;

/// The player has opened this first cell, and the game waits for [`GameEvent::MinesLaid`].
#[derive(Event)]
pub(crate) struct MinesWanted(pub Cell);

/// The player's game has ended. Its observers still find the game and its cells as they were at that moment.
#[derive(Event)]
pub(crate) struct GameEnded {
    pub outcome: Outcome,
    /// The clock's reading at the end.
    pub at: Millis,
}

/// A move has changed the board of a lesson or a puzzle. It holds what the move claimed, if anything.
#[derive(Event)]
pub(crate) struct LearnerMoved(pub Option<Answer>);

fn stamp_event(play: On<Play>, clock: Res<Clock>, mut commands: Commands) {
    commands.trigger(PlayAt(Entry::new(clock.now(), play.0.clone())));
}

/// Every mine that is laid and every open, flood fill, flag and chord goes through this system.
fn apply_entry(play: On<PlayAt>, mut session: ResMut<Session>, mut grid: CellGrid, mut commands: Commands) {
    if !session.is_players() {
        return;
    }
    let entry = &play.0;
    let (phase_before, clicks_before) = (session.game.phase(), session.game.clicks());
    let changes = session.apply(entry, &mut grid);
    let is_move = phase_before == Phase::Playing && matches!(entry.event, GameEvent::Move(_) | GameEvent::Moves(_));
    if is_move || !changes.is_empty() {
        let effect = Effect::of(&entry.event, &changes, clicks_before, &session.game, &grid);
        commands.write_message(Moved { changes, effect });
    }
    commands.trigger(Played);

    let tried_to_open =
        matches!(entry.event, GameEvent::Pointer(Pointer::LeftRelease, _) | GameEvent::Move(Move::Open(_)));
    match session.game.phase() {
        Phase::Ready if tried_to_open && session.game.start().is_some() => {
            commands.write_message(Toast(Msg::ToastStartHere.into()));
        }
        phase if phase == phase_before => {}
        Phase::Ready | Phase::Playing => {}
        Phase::Dealing(first) => commands.trigger(MinesWanted(first)),
        Phase::Won => commands.trigger(GameEnded { outcome: Outcome::Won, at: entry.time }),
        Phase::Lost => commands.trigger(GameEnded { outcome: Outcome::Lost, at: entry.time }),
    }
}

/// In a lesson or a puzzle the same rules apply, but nothing is timed or recorded.
fn apply_learners_entry(play: On<PlayAt>, mut session: ResMut<Session>, mut grid: CellGrid, mut commands: Commands) {
    let entry = &play.0;
    if session.driver != Driver::Learner || matches!(entry.event, GameEvent::Pause | GameEvent::Moves(_)) {
        return;
    }
    let clicks_before = session.game.clicks();
    let changes = session.apply(entry, &mut grid);
    if let (Phase::Dealing(_), Some(layout)) = (session.game.phase(), &session.layout) {
        commands.trigger(Play(GameEvent::MinesLaid(layout.clone())));
    } else if !changes.is_empty() {
        let effect = Effect::of(&entry.event, &changes, clicks_before, &session.game, &grid);
        commands.write_message(Moved { changes, effect });
        commands.trigger(LearnerMoved(Answer::of_last_move(&session.game, &grid)));
    }
}

/// Applies entries that were played before, from a replay or a saved game. They deal nothing and end no game.
pub(crate) fn play_back(
    In(entries): In<Vec<Entry>>,
    mut session: ResMut<Session>,
    mut grid: CellGrid,
    mut moves: MessageWriter<Moved>,
) {
    let changes = entries.iter().flat_map(|entry| session.apply(entry, &mut grid)).collect();
    moves.write(Moved { changes, effect: Effect::PlayedBack });
}
