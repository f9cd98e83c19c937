//! Runs one puzzle after another: puts each on the board, takes its answer, and records what came of it.

use bevy::prelude::*;
use jiff::Timestamp;
use minefield::{
    Cell,
    formats::code::SharedBoard,
    puzzle::{self, Board, Puzzle, PuzzleTopic},
};

use super::{
    course::{Lesson, PUZZLES_IN_A_LESSON},
    exercise::{AnswerResult, Exercise, Task},
    first_game::FirstGame,
    progress::Progress,
    rush::Rush,
};
use crate::{
    app::{Alarm, AppSystems, Clock, Msg, Screen, ShowScreen, SlicedJob, Toast},
    board::{Deal, Driver, LearnerMoved, Session, ShowSession, play_back, random_number},
    features::{
        coach::{Coach, show_odds},
        results::{HistoryEntry, MistakeSource, TrainingEvent},
        rules::ChosenRules,
    },
    hud::ThrowConfetti,
    theme::is_animated,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_answer)
        .add_systems(OnExit(Screen::Training), end_training)
        .add_systems(PreUpdate, await_puzzle.run_if(resource_exists::<Training>).in_set(AppSystems::Think));
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Activity {
    Lesson(PuzzleTopic),
    Rated(PuzzleTopic),
    Rush,
    Mistakes,
}

/// This resource exists in `Screen::Training`, except during the first lesson.
#[derive(Resource)]
pub(super) struct Training {
    pub activity: Activity,
    pub exercise: Option<Exercise>,
    /// The line of a lesson's example that shows, until the player's turn begins.
    pub example_line: Option<usize>,
    pub solved: u32,
    pub missed: u32,
    /// The rating as it was when the puzzle came up.
    pub rating_before: u32,
    /// The mistake that is on the board, as it is stored.
    pub mistake: Option<String>,
    next_puzzle: Option<SlicedJob<Puzzle>>,
}

impl Training {
    pub(super) fn has_finished_lesson(&self) -> bool {
        matches!(self.activity, Activity::Lesson(_)) && self.solved >= PUZZLES_IN_A_LESSON
    }

    pub(super) fn is_waiting_for_puzzle(&self) -> bool {
        self.next_puzzle.is_some()
    }

    pub(super) fn drop_next_puzzle(&mut self) {
        self.next_puzzle = None;
    }

    fn task_for(&self, puzzle: &Puzzle) -> Task {
        match self.activity {
            Activity::Lesson(topic) => Task::of_lesson(topic),
            _ if puzzle.board.wanted_mine().is_some() => Task::FlagMine,
            Activity::Rated(PuzzleTopic::Pattern(_)) => Task::OpenSafeCell,
            _ => Task::OpenSafeCellIfAny,
        }
    }
}

/// A rush that is left counts with its score.
pub(super) fn end_training(training: Option<Res<Training>>, rush: Option<ResMut<Rush>>, mut commands: Commands) {
    if let Some((training, mut rush)) = training.filter(|training| training.solved > 0).zip(rush) {
        rush.store_score(training.solved, &mut commands);
    }
    commands.remove_resource::<Training>();
    commands.remove_resource::<Rush>();
    commands.remove_resource::<FirstGame>();
}

pub(super) fn start_activity(
    In(activity): In<Activity>,
    clock: Res<Clock>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    commands.run_system_cached(end_training);
    commands.queue(ShowScreen(Screen::Training));
    // The waiting game's cells are still on the board, and must take no click until the first puzzle is there.
    commands.run_system_cached(lock_board);
    commands.insert_resource(Training {
        activity,
        exercise: None,
        example_line: matches!(activity, Activity::Lesson(_)).then_some(0),
        solved: 0,
        missed: 0,
        rating_before: 0,
        mistake: None,
        next_puzzle: None,
    });
    if activity == Activity::Rush {
        commands.insert_resource(Rush::starting_at(clock.now(), progress.rush_record));
    }
    commands.run_system_cached(ask_for_puzzle);
}

pub(super) fn lock_board(mut session: ResMut<Session>) {
    session.driver = Driver::Exhibit;
}

/// Starts the search for the next puzzle. If no mistake is due, the last one stays on the board.
pub(super) fn ask_for_puzzle(
    training: Option<ResMut<Training>>,
    mut progress: ResMut<Progress>,
    mut commands: Commands,
) {
    let Some(mut training) = training else { return };
    let job = match training.activity {
        Activity::Lesson(topic) if training.example_line.is_some() => puzzle::example(topic),
        Activity::Lesson(topic) => puzzle::generate(topic, 0, random_number()),
        Activity::Rated(topic) => puzzle::generate(topic, progress.rating.for_next_puzzle(), random_number()),
        Activity::Rush => puzzle::generate(PuzzleTopic::Mixed, Rush::rating_after(training.solved), random_number()),
        Activity::Mistakes => {
            let Some(due) = progress.mistakes.next_due(Timestamp::now()) else { return };
            training.mistake = Some(due.stored);
            Puzzle::of(&due.board)
        }
    };
    (training.next_puzzle, training.rating_before) = (Some(SlicedJob::new(job)), progress.rating.shown());
    commands.run_system_cached(await_puzzle);
}

fn await_puzzle(mut training: ResMut<Training>, clock: Res<Clock>, mut alarm: ResMut<Alarm>, mut commands: Commands) {
    let Some(job) = &mut training.next_puzzle else { return };
    let Some(puzzle) = job.advance() else { return alarm.wake_at_once() };
    let driver = if training.example_line.is_some() { Driver::Exhibit } else { Driver::Learner };
    commands.run_system_cached_with(show_board, (puzzle.board.clone(), driver));
    let task = training.task_for(&puzzle);
    training.exercise = Some(Exercise { puzzle, task, shown_at: clock.now(), outcome: None, chosen: Vec::new() });
    training.next_puzzle = None;
}

fn show_board(In((board, driver)): In<(Board, Driver)>, rules: ChosenRules, mut commands: Commands) {
    let deal = Deal::Known(SharedBoard { layout: board.layout().clone(), first: None });
    let mut session = Session::new(board.layout().size(), deal, rules.get());
    session.driver = driver;
    commands.queue(ShowSession(session));
    commands.run_system_cached_with(play_back, board.entries());
}

fn take_answer(moved: On<LearnerMoved>, training: Option<Res<Training>>, mut commands: Commands) {
    let exercise = training.as_ref().and_then(|training| training.exercise.as_ref());
    let Some((exercise, answer)) = exercise.zip(moved.0.as_ref()) else { return };
    if exercise.is_beside_the_point(answer) {
        commands.run_system_cached_with(show_board, (exercise.puzzle.board.clone(), Driver::Learner));
        commands.write_message(Toast(Msg::AnswerBesideThePoint.into()));
    } else if let Some(outcome) = exercise.judge(answer) {
        commands.run_system_cached_with(end_exercise, (outcome, answer.cells().to_vec()));
    }
}

pub(super) fn say_must_guess(training: Option<Res<Training>>, mut commands: Commands) {
    if let Some(exercise) = training.as_ref().and_then(|training| training.exercise.as_ref()) {
        commands.run_system_cached_with(end_exercise, (exercise.judge_guessing(), Vec::new()));
    }
}

fn end_exercise(
    In((outcome, chosen)): In<(AnswerResult, Vec<Cell>)>,
    mut training: ResMut<Training>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let training = &mut *training;
    let Some(exercise) = training.exercise.as_mut().filter(|exercise| exercise.outcome.is_none()) else { return };
    (exercise.outcome, exercise.chosen) = (Some(outcome), chosen);
    commands.run_system_cached(lock_board);
    let (puzzle, solved) = (&exercise.puzzle, outcome.is_solved());
    *(if solved { &mut training.solved } else { &mut training.missed }) += 1;

    let mut record = |event: TrainingEvent| commands.trigger(HistoryEntry::from(event));
    if !solved && matches!(training.activity, Activity::Rated(_) | Activity::Rush) {
        record(TrainingEvent::Mistake { board: puzzle.board.to_string(), source: MistakeSource::Puzzle });
    }
    match (training.activity, training.mistake.clone()) {
        (Activity::Rated(_), _) => {
            let (pattern, time) =
                (puzzle.pattern().map(|pattern| pattern.id().into()), clock.now() - exercise.shown_at);
            record(TrainingEvent::Puzzle { pattern, rating: puzzle.rating, solved, time });
        }
        (Activity::Mistakes, Some(board)) => record(TrainingEvent::Repeat { board, solved }),
        (Activity::Lesson(topic), _) if training.has_finished_lesson() => {
            record(TrainingEvent::Lesson(Lesson::Puzzles(topic).id().into()));
            commands.run_system_cached(celebrate);
        }
        _ => {}
    }
}

pub(super) fn celebrate(world: &mut World) {
    if world.run_system_cached(is_animated).is_ok_and(|is_animated| is_animated) {
        world.trigger(ThrowConfetti);
    }
}

/// Puts the puzzle back as it was, and walks its proof. Where there is none, the odds show that no cell is safe.
pub(super) fn show_solution(training: Option<Res<Training>>, mut commands: Commands) {
    let Some(exercise) = training.as_ref().and_then(|training| training.exercise.as_ref()) else { return };
    commands.run_system_cached_with(show_board, (exercise.puzzle.board.clone(), Driver::Exhibit));
    let walk_through = |In(walk), session: Res<Session>, mut coach: ResMut<Coach>| coach.walk_through(walk, &session);
    match exercise.puzzle.walk.clone() {
        Some(walk) => commands.run_system_cached_with(walk_through, walk),
        None => commands.run_system_cached(show_odds),
    }
}
