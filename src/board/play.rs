//! Feeds the player's events to the rules, and reports what came of them.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, platform::time::Instant, prelude::*};
use minefield::{Cell, Entry, Event as GameEvent, Millis, Move, Phase, Pointer, puzzle::Answer};

use super::{
    cell_queries::CellGrid,
    game_resources::AddGameResource,
    moved::{Effect, Moved},
    outcome::Outcome,
    queue::EntryQueue,
    session::{Driver, Session},
};
use crate::app::{Alarm, AppSystems, Clock, Msg, Toast};

/// The longest time for which one update plays entries that have waited.
const SLICE: Duration = Duration::from_millis(40);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Moved>()
        .add_game_resource::<EntryQueue>()
        .add_observer(stamp_event)
        .add_observer(receive_entry)
        .add_systems(PreUpdate, go_on_with_queue.in_set(AppSystems::Think));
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

fn stamp_event(play: On<Play>, clock: Res<Clock>, session: Res<Session>, mut commands: Commands) {
    // Input that has its own time may be older than what a timer has played in this update.
    let earliest = session.game.log().last().filter(|_| clock.event_time().is_some()).map_or(0, |entry| entry.time);
    commands.trigger(PlayAt(Entry::new(clock.now().max(earliest), play.0.clone())));
}

/// Every mine that is laid and every open, flood fill, flag and chord comes through this system.
fn receive_entry(play: On<PlayAt>, mut game: GameInPlay) {
    match game.session.driver {
        Driver::Player => {
            let must_wait = game.queue.waiting_since().is_some();
            game.queue.push(play.0.clone());
            if !must_wait {
                game.play_queue();
            }
        }
        Driver::Learner => game.play_for_learner(&play.0),
        Driver::Recording(_) | Driver::Editor | Driver::Exhibit => {}
    }
}

fn go_on_with_queue(mut game: GameInPlay, mut alarm: ResMut<Alarm>) {
    if game.queue.waiting_since().is_some() {
        game.play_queue();
        alarm.wake_at_once();
    }
}

#[derive(SystemParam)]
struct GameInPlay<'w, 's> {
    session: ResMut<'w, Session>,
    queue: ResMut<'w, EntryQueue>,
    grid: CellGrid<'w, 's>,
    commands: Commands<'w, 's>,
}

impl GameInPlay<'_, '_> {
    fn play_queue(&mut self) {
        let deadline = Instant::now() + SLICE;
        // A move and its follow-ups are drawn, sounded and spoken as one.
        let mut report: Option<Moved> = None;
        while let Some(entry) = self.queue.pop(&self.session, &self.grid, &mut self.commands) {
            let phase_before = self.session.game.phase();
            let player_move = self.session.game.move_made_by(&entry, &self.grid);
            let moved = self.apply(&entry);
            if let Some(player_move) = player_move {
                let game = &self.session.game;
                let follow_ups = game.rules().assists.follow_ups(player_move, &moved.changes, game.size(), &self.grid);
                self.queue.push_next(follow_ups, entry.time);
            }
            let is_move =
                phase_before == Phase::Playing && matches!(entry.event, GameEvent::Move(_) | GameEvent::Moves(_));
            if is_move || !moved.changes.is_empty() {
                report = Some(moved.after(report));
            }
            self.commands.trigger(Played);
            self.announce(&entry, phase_before);
            if self.session.game.phase().is_over() {
                *self.queue = EntryQueue::default();
            }
            if Instant::now() >= deadline {
                break;
            }
        }
        if let Some(moved) = report {
            self.commands.write_message(moved);
        }
    }

    /// Hands the entry to the rules, which change the cells' components.
    fn apply(&mut self, entry: &Entry) -> Moved {
        let clicks_before = self.session.game.clicks();
        let changes = self.session.apply(entry, &mut self.grid);
        Moved { effect: Effect::of(&entry.event, &changes, clicks_before, &self.session.game, &self.grid), changes }
    }

    fn announce(&mut self, entry: &Entry, phase_before: Phase) {
        let tried_to_open =
            matches!(entry.event, GameEvent::Pointer(Pointer::LeftRelease, _) | GameEvent::Move(Move::Open(_)));
        match self.session.game.phase() {
            Phase::Ready if tried_to_open && self.session.game.start().is_some() => {
                self.commands.write_message(Toast(Msg::ToastStartHere.into()));
            }
            phase if phase == phase_before => {}
            Phase::Ready | Phase::Playing => {}
            Phase::Dealing(first) => self.commands.trigger(MinesWanted(first)),
            Phase::Won => self.commands.trigger(GameEnded { outcome: Outcome::Won, at: entry.time }),
            Phase::Lost => self.commands.trigger(GameEnded { outcome: Outcome::Lost, at: entry.time }),
        }
    }

    /// In a lesson or a puzzle the same rules apply, but nothing is timed or recorded.
    fn play_for_learner(&mut self, entry: &Entry) {
        if matches!(entry.event, GameEvent::Pause | GameEvent::Moves(_)) {
            return;
        }
        let moved = self.apply(entry);
        if let (Phase::Dealing(_), Some(layout)) = (self.session.game.phase(), &self.session.layout) {
            self.commands.trigger(Play(GameEvent::MinesLaid(layout.clone())));
        } else if !moved.changes.is_empty() {
            self.commands.write_message(moved);
            self.commands.trigger(LearnerMoved(Answer::of_last_move(&self.session.game, &self.grid)));
        }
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
