//! Runs one puzzle after another: puts each on the board, takes its answer, and records what came of it.

use bevy::prelude::*;
use minefield::{
    Cell, Layout, Rules, Size,
    coach::Pattern,
    formats::code::SharedBoard,
    puzzle::{self, Puzzle, PuzzleTopic},
};

use super::{
    course::{Lesson, PUZZLES_IN_A_LESSON},
    progress::Progress,
    task::{AnswerResult, PosedPuzzle, Task},
};
use crate::{
    app::{Action, Alarm, AppSystems, Clock, Msg, Screen, SlicedJob, Toast, return_to_game},
    board::{Board, Deal, Dice, Exercise, ExerciseMove, Shown, TakesInput, play_back, show_board},
    features::coach::{Coach, LessonWanted, PracticeWanted, show_odds},
    game::{
        results::{MistakeSource, TrainingEvent},
        rules::ChosenRules,
    },
    hud::ThrowConfetti,
    theme::is_animated,
};

/// A rush begins with puzzles of this rating, and each that is solved adds the step.
const FIRST_RUSH_RATING: u32 = 850;
const RUSH_RATING_STEP: u32 = 45;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_answer)
        .add_observer(|wanted: On<LessonWanted>, mut commands: Commands| {
            start(Activity::Lesson(PuzzleTopic::Pattern(wanted.0))).perform(&mut commands);
        })
        .add_observer(|wanted: On<PracticeWanted>, mut commands: Commands| {
            // A single number makes no rated puzzle, but its lesson has some to try.
            let activity = if wanted.0 < Pattern::OneOne { Activity::Lesson } else { Activity::Rated };
            start(activity(PuzzleTopic::Pattern(wanted.0))).perform(&mut commands);
        })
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
    pub posed: Option<PosedPuzzle>,
    /// The line of a lesson's example that shows, until the player's turn begins.
    pub example_line: Option<usize>,
    pub solved: u32,
    pub missed: u32,
    /// The rating as it was when the puzzle came up.
    pub rating_before: u32,
    /// The mistake that is on the board, as it is stored.
    pub mistake: Option<String>,
    /// The boards that were missed in a rush, or that are still to be tried again after one.
    pub missed_boards: Vec<puzzle::PuzzleBoard>,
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

/// The activity is about to end, and [`Training`] still has its score.
#[derive(Event)]
pub(super) struct TrainingEnds;

pub(super) fn end_training(mut commands: Commands) {
    commands.trigger(TrainingEnds);
    commands.remove_resource::<Training>();
}

/// The action that starts an activity.
pub(super) fn start(activity: Activity) -> Action {
    Action::run_with(start_activity, (activity, Vec::new()))
}

/// The action that poses these missed boards again at once, though they are not due yet.
pub(super) fn retry_misses(boards: Vec<puzzle::PuzzleBoard>) -> Action {
    Action::run_with(start_activity, (Activity::Mistakes, boards))
}

fn start_activity(
    In((activity, missed_boards)): In<(Activity, Vec<puzzle::PuzzleBoard>)>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    commands.run_system_cached(end_training);
    // Until the first puzzle is found, a board shows that takes no click.
    if *screen == Screen::Training {
        commands.run_system_cached(lock_board);
    } else {
        commands.queue(show_board(Screen::Training, (Board::new(Size::BEGINNER, Rules::default()), Exercise)));
    }
    commands.insert_resource(Training {
        activity,
        posed: None,
        example_line: matches!(activity, Activity::Lesson(_)).then_some(0),
        solved: 0,
        missed: 0,
        rating_before: 0,
        mistake: None,
        missed_boards,
        next_puzzle: None,
    });
    commands.run_system_cached(ask_for_puzzle);
}

pub(super) fn lock_board(board: Shown<Entity, With<Exercise>>, mut commands: Commands) {
    commands.entity(*board).remove::<TakesInput>();
}

/// The command that shows an exercise on these mines.
pub(super) fn show_exercise(layout: Layout, rules: Rules, more: impl Bundle) -> impl Command<Out = ()> {
    let board = Board::new(layout.size(), rules);
    show_board(Screen::Training, (board, Deal::Known(SharedBoard { layout, first: None }), Exercise, TakesInput, more))
}

/// Starts the search for the next puzzle. If no mistake is due, the last one stays on the board.
pub(super) fn ask_for_puzzle(
    training: Option<ResMut<Training>>,
    mut progress: ResMut<Progress>,
    mut dice: ResMut<Dice>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Some(training) = training.map(ResMut::into_inner) else { return };
    let job = match training.activity {
        Activity::Lesson(topic) if training.example_line.is_some() => puzzle::example(topic),
        Activity::Lesson(topic) => puzzle::generate(topic, 0, dice.roll()),
        Activity::Rated(topic) => puzzle::generate(topic, progress.rating.for_next_puzzle(), dice.roll()),
        Activity::Rush => {
            puzzle::generate(PuzzleTopic::Mixed, FIRST_RUSH_RATING + RUSH_RATING_STEP * training.solved, dice.roll())
        }
        Activity::Mistakes if let Some(board) = training.missed_boards.pop() => {
            training.mistake = Some(board.to_string());
            Puzzle::of(&board)
        }
        Activity::Mistakes => {
            let Some(due) = progress.mistakes.next_due(clock.calendar()) else { return };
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
    commands.run_system_cached_with(show_puzzle, puzzle.board.clone());
    if training.example_line.is_some() {
        commands.run_system_cached(lock_board);
    }
    let task = training.task_for(&puzzle);
    training.posed =
        Some(PosedPuzzle { puzzle, task, shown_at: clock.now(), outcome: None, had_hint: false, chosen: Vec::new() });
    training.next_puzzle = None;
}

fn show_puzzle(In(board): In<puzzle::PuzzleBoard>, rules: ChosenRules, mut commands: Commands) {
    commands.queue(show_exercise(board.layout().clone(), rules.get(), ()));
    commands.run_system_cached_with(play_back, board.entries());
}

fn take_answer(moved: On<ExerciseMove>, training: Option<Res<Training>>, mut commands: Commands) {
    let posed = training.as_ref().and_then(|training| training.posed.as_ref());
    let Some((posed, answer)) = posed.zip(moved.answer.as_ref()) else { return };
    if posed.is_other_good_move(answer) {
        commands.run_system_cached_with(show_puzzle, posed.puzzle.board.clone());
        commands.write_message(Toast(Msg::AnswerBesideThePoint.into()));
    } else if let Some(outcome) = posed.judge(answer) {
        commands.run_system_cached_with(end_puzzle, (outcome, answer.cells().to_vec()));
    }
}

pub(super) fn say_must_guess(training: Option<Res<Training>>, mut commands: Commands) {
    if let Some(posed) = training.as_ref().and_then(|training| training.posed.as_ref()) {
        commands.run_system_cached_with(end_puzzle, (posed.judge_guessing(), Vec::new()));
    }
}

fn end_puzzle(
    In((outcome, chosen)): In<(AnswerResult, Vec<Cell>)>,
    mut training: ResMut<Training>,
    (board, clock): (Shown<&Board>, Res<Clock>),
    mut commands: Commands,
) {
    let training = &mut *training;
    let Some(posed) = training.posed.as_mut().filter(|posed| posed.outcome.is_none()) else { return };
    (posed.outcome, posed.chosen, posed.had_hint) = (Some(outcome), chosen, board.was_aided());
    commands.run_system_cached(lock_board);
    let (puzzle, solved) = (&posed.puzzle, outcome.is_solved());
    training.solved += u32::from(solved && !(posed.had_hint && training.activity == Activity::Rush));
    training.missed += u32::from(!solved);

    let mut record = |event: TrainingEvent| commands.trigger(event);
    if !solved && matches!(training.activity, Activity::Rated(_) | Activity::Rush) {
        record(TrainingEvent::Mistake { board: puzzle.board.to_string(), source: MistakeSource::Puzzle });
        training.missed_boards.push(puzzle.board.clone());
    }
    match (training.activity, training.mistake.clone()) {
        (Activity::Rated(_), _) if !posed.had_hint => {
            let (pattern, time) = (puzzle.pattern().map(|pattern| pattern.id().into()), clock.now() - posed.shown_at);
            record(TrainingEvent::Puzzle { pattern, rating: puzzle.rating, solved, time });
        }
        (Activity::Mistakes, Some(board)) => record(TrainingEvent::Repeat { board, solved: solved && !posed.had_hint }),
        (Activity::Lesson(topic), _) if training.has_finished_lesson() => {
            record(TrainingEvent::Lesson(Lesson::Puzzles(topic).id().into()));
            commands.run_system_cached(celebrate);
        }
        _ => {}
    }
}

/// The mistake on the board never comes back. The next one takes its place, if another is due.
pub(super) fn dismiss_mistake(
    training: Option<Res<Training>>,
    clock: Res<Clock>,
    mut progress: ResMut<Progress>,
    mut commands: Commands,
) {
    let Some((training, board)) = training.as_ref().and_then(|training| Some((training, training.mistake.clone()?)))
    else {
        return;
    };
    // The book hears of the entry only later in the update.
    progress.mistakes.dismiss(&board);
    commands.trigger(TrainingEvent::Dismissed { board });
    match progress.mistakes.count_due(clock.calendar()) + training.missed_boards.len() {
        0 => return_to_game().perform(&mut commands),
        _ => commands.run_system_cached(ask_for_puzzle),
    }
}

pub(super) fn celebrate(world: &mut World) {
    if world.run_system_cached(is_animated).is_ok_and(|is_animated| is_animated) {
        world.trigger(ThrowConfetti);
    }
}

/// Puts the puzzle back as it was, and walks its proof. Where there is none, the odds show that no cell is safe.
pub(super) fn show_solution(training: Option<Res<Training>>, mut commands: Commands) {
    let Some(posed) = training.as_ref().and_then(|training| training.posed.as_ref()) else { return };
    commands.run_system_cached_with(show_puzzle, posed.puzzle.board.clone());
    commands.run_system_cached(lock_board);
    let walk_through = |In(walk), board: Shown<&Board>, mut coach: Shown<&mut Coach>| coach.walk_through(walk, &board);
    match posed.puzzle.walk.clone() {
        Some(walk) => commands.run_system_cached_with(walk_through, walk),
        None => commands.run_system_cached(show_odds),
    }
}
