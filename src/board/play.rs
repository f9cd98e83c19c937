//! Feeds events to the rules, each on its own board, and reports what came of them.

use std::time::Duration;

use bevy::{ecs::query::QueryData, platform::time::Instant, prelude::*};
use minefield::{Cell, Entry, Event as GameEvent, Grid, Millis, Move, Phase, Pointer, puzzle::Answer};

use super::{
    cells::AllCells,
    dice::random_number,
    entity::{Board, Deal},
    guess_judge::GuessJudge,
    moved::{Effect, Moved},
    outcome::Outcome,
    picking::{Pick, Picked, Picking},
    queue::EntryQueue,
    refereed::Refereed,
    roles::{Exercise, Live, TakesInput},
    showing::Shown,
    slips::{NeedsProof, Slipped, unproved_cells},
};
use crate::app::{Alarm, AppSystems, Clock, Msg, Toast};

/// The longest time for which one update plays entries that have waited.
const SLICE: Duration = Duration::from_millis(40);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Moved>()
        .add_observer(send_to_board_on_screen)
        .add_observer(play_live)
        .add_observer(play_exercise)
        .add_systems(PreUpdate, advance_queues.in_set(AppSystems::Think));
}

/// Plays an event on a board.
#[derive(EntityEvent)]
pub struct Play {
    /// The board.
    pub entity: Entity,
    /// What happens on it.
    pub event: GameEvent,
    /// When that happened, unless it is now.
    pub time: Option<Millis>,
}

/// Plays an event now, on whichever board is on screen. The input systems send this.
#[derive(Event, Clone)]
pub(crate) struct PlayOnScreen(pub GameEvent);

/// An event has been played on this live board. It is triggered before [`MinesWanted`] and [`GameEnded`].
#[derive(EntityEvent)]
pub(crate) struct Played {
    pub entity: Entity,
    /// The move that the event has made, if it has made just one.
    pub player_move: Option<Move>,
    pub at: Millis,
}

/// The first cell of a live board has been opened, and the game waits for [`GameEvent::MinesLaid`].
#[derive(EntityEvent)]
pub(crate) struct MinesWanted {
    pub entity: Entity,
    pub first: Cell,
}

/// A live game has ended. Its observers still find the board and its cells as they were at that moment.
#[derive(EntityEvent)]
pub(crate) struct GameEnded {
    pub entity: Entity,
    pub outcome: Outcome,
    /// The clock's reading at the end.
    pub at: Millis,
}

/// A move has changed the board of a lesson or a puzzle.
#[derive(EntityEvent)]
pub(crate) struct ExerciseMove {
    pub entity: Entity,
    /// What the move claimed, if anything.
    pub answer: Option<Answer>,
}

impl Play {
    /// Plays the event now.
    pub fn now(board: Entity, event: GameEvent) -> Self {
        Self { entity: board, event, time: None }
    }

    fn entry(&self, board: &Board, clock: &Clock) -> Entry {
        // Input that has its own time may be older than what a timer has played in this update.
        let earliest = board.log().last().filter(|_| clock.event_time().is_some()).map_or(0, |entry| entry.time);
        Entry::new(self.time.unwrap_or(clock.now().max(earliest)), self.event.clone())
    }
}

fn send_to_board_on_screen(
    play: On<PlayOnScreen>,
    shown: Shown<(Entity, &Board, Option<&Picking>)>,
    mut commands: Commands,
) {
    let (entity, board, picking) = *shown;
    let tool = picking.filter(|_| board.phase() == Phase::Playing && !board.is_paused());
    match tool.and_then(|&tool| Some(Picked { tool, pick: Pick::of(&play.0, board.size())? })) {
        Some(picked) => commands.trigger(picked),
        None => commands.trigger(Play::now(entity, play.0.clone())),
    }
}

/// Every mine that is laid and every open, flood fill, flag and chord of a real game comes through this observer.
fn play_live(
    play: On<Play>,
    clock: Res<Clock>,
    mut games: Query<GameInPlay>,
    mut cells: AllCells,
    mut commands: Commands,
) {
    let Ok(mut game) = games.get_mut(play.entity) else { return };
    if game.is_refereed && !Refereed::admits(&play.event) {
        return;
    }
    let must_wait = game.queue.waiting_since().is_some();
    game.queue.push(play.entry(&game.board, &clock));
    if !must_wait {
        game.play_queue(&mut cells.of(play.entity), &mut commands);
    }
}

fn advance_queues(games: Query<GameInPlay>, mut cells: AllCells, mut alarm: ResMut<Alarm>, mut commands: Commands) {
    for mut game in games.into_iter().filter(|game| game.queue.waiting_since().is_some()) {
        game.play_queue(&mut cells.of(game.entity), &mut commands);
        alarm.wake_at_once();
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
struct GameInPlay {
    entity: Entity,
    board: &'static mut Board,
    live: &'static mut Live,
    deal: &'static Deal,
    queue: &'static mut EntryQueue,
    judge: &'static mut GuessJudge,
    is_refereed: Has<Refereed>,
}

impl GameInPlayItem<'_, '_> {
    fn play_queue(&mut self, grid: &mut impl Grid, commands: &mut Commands) {
        let deadline = Instant::now() + SLICE;
        // A move and its follow-ups are drawn, sounded and spoken as one.
        let mut report: Option<Moved> = None;
        while let Some(entry) = self.queue.pop(&self.board, self.deal, &mut self.judge, grid, commands) {
            let phase_before = self.board.phase();
            let player_move = self.board.move_made_by(&entry, grid);
            let moved = apply(self.entity, &mut self.board, &entry, grid);
            if let Some(player_move) = player_move {
                let assists = self.board.rules().assists;
                self.queue
                    .push_next(assists.follow_ups(player_move, &moved.changes, self.board.size(), grid), entry.time);
            }
            let is_move =
                phase_before == Phase::Playing && matches!(entry.event, GameEvent::Move(_) | GameEvent::Moves(_));
            if is_move || !moved.changes.is_empty() {
                report = Some(moved.after(report));
            }
            commands.trigger(Played { entity: self.entity, player_move, at: entry.time });
            self.announce(&entry, phase_before, commands);
            if self.board.phase().is_over() {
                *self.queue = EntryQueue::default();
            } else if phase_before.is_over() {
                self.live.result_id = random_number();
            }
            if Instant::now() >= deadline {
                break;
            }
        }
        if let Some(moved) = report {
            commands.write_message(moved);
        }
    }

    fn announce(&self, entry: &Entry, phase_before: Phase, commands: &mut Commands) {
        let (entity, at) = (self.entity, entry.time);
        let tried_to_open =
            matches!(entry.event, GameEvent::Pointer(Pointer::LeftRelease, _) | GameEvent::Move(Move::Open(_)));
        match self.board.phase() {
            Phase::Ready if tried_to_open && self.board.start().is_some() => {
                commands.write_message(Toast(Msg::ToastStartHere.into()));
            }
            phase if phase == phase_before => {}
            Phase::Ready | Phase::Playing => {}
            Phase::Dealing(first) => commands.trigger(MinesWanted { entity, first }),
            Phase::Won => commands.trigger(GameEnded { entity, outcome: Outcome::Won, at }),
            Phase::Lost => commands.trigger(GameEnded { entity, outcome: Outcome::Lost, at }),
        }
    }
}

type AwaitsAnswer = (With<Exercise>, With<TakesInput>);

/// In a lesson or a puzzle the same rules apply, but nothing is timed or recorded.
fn play_exercise(
    play: On<Play>,
    clock: Res<Clock>,
    mut boards: Query<(&mut Board, &Deal, Has<NeedsProof>), AwaitsAnswer>,
    mut cells: AllCells,
    mut commands: Commands,
) {
    let Ok((mut board, deal, needs_proof)) = boards.get_mut(play.entity) else { return };
    if play.event == GameEvent::Pause || matches!(play.event, GameEvent::Moves(_)) && !needs_proof {
        return;
    }
    let (entity, entry, mut grid) = (play.entity, play.entry(&board, &clock), cells.of(play.entity));
    let unproved = if needs_proof { unproved_cells(&entry, &board, &grid) } else { Vec::new() };
    if !unproved.is_empty() {
        board.apply(&Entry::new(entry.time, GameEvent::Cancel), &mut grid);
        return commands.trigger(Slipped { entity, cells: unproved });
    }
    let moved = apply(entity, &mut board, &entry, &mut grid);
    if let (Phase::Dealing(_), Some(given)) = (board.phase(), deal.given()) {
        commands.trigger(Play::now(entity, GameEvent::MinesLaid(given.layout.clone())));
    } else if !moved.changes.is_empty() {
        commands.write_message(moved);
        commands.trigger(ExerciseMove { entity, answer: Answer::of_last_move(&board, &grid) });
    }
}

fn apply(entity: Entity, board: &mut Board, entry: &Entry, grid: &mut impl Grid) -> Moved {
    let clicks_before = board.clicks();
    let changes = board.apply(entry, grid);
    Moved { board: entity, effect: Effect::of(&entry.event, &changes, clicks_before, board, grid), changes }
}

/// Applies entries that were played before to the board on screen. They deal nothing and end no game.
pub(crate) fn play_back(
    In(entries): In<Vec<Entry>>,
    shown: Shown<(Entity, &mut Board)>,
    mut cells: AllCells,
    mut moves: MessageWriter<Moved>,
) {
    let (entity, mut board) = shown.into_inner();
    let mut grid = cells.of(entity);
    let changes = entries.iter().flat_map(|entry| board.apply(entry, &mut grid)).collect();
    moves.write(Moved { board: entity, changes, effect: Effect::PlayedBack });
}
