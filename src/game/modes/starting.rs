//! Starts a game of some size and mode, and remembers what the next one will be.

use bevy::prelude::*;
use minefield::{Event as GameEvent, Phase, Size, formats::code::SharedBoard};

use super::{
    chosen_mode::{ChosenBoards, ChosenGuesses, ChosenMode},
    chosen_size::ChosenSize,
    grading::start_grading,
    mode::{Boards, Mode},
    replacing::{Arrival, replacing_game},
    stored::StoredMode,
};
use crate::{
    app::{Action, AddSetting, Launch, Msg, Screen, Setting, SettingChanged, Toast},
    board::{
        AnyBoard, Board, Deal, Dice, GuessJudge, Live, LiveGame, NewGameWanted, PlayOnScreen, PlayersGame, Shown,
        UsesFace, give_up_game, show_players_board,
    },
    game::rules::ChosenRules,
};

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<ChosenSize>()
        .add_setting::<ChosenBoards>()
        .add_setting::<ChosenGuesses>()
        .register_required_components::<Board, Mode>()
        .insert_resource(NextGame { size: Size::BEGINNER, mode: Mode::default() })
        .add_observer(instruct_judge)
        .add_observer(start_game)
        .add_observer(use_face)
        .add_observer(follow_restored_size)
        .add_observer(follow_restored_mode::<ChosenBoards>)
        .add_observer(follow_restored_mode::<ChosenGuesses>);
}

/// What "New" will start. The command line and a shared board set it without changing the stored choices.
#[derive(Resource, Clone, Copy)]
pub(crate) struct NextGame {
    pub size: Size,
    pub mode: Mode,
}

/// Gives up the game in play, if there is one, and starts another.
#[derive(Event, Clone)]
pub(crate) struct NewGame {
    pub size: Size,
    pub mode: Mode,
    /// A mode that prepares its own board overrules a random deal.
    pub deal: Deal,
}

impl NewGame {
    /// The game treats guesses as `mode` does.
    pub(crate) fn of_known_board(board: SharedBoard, mode: Mode) -> Self {
        Self { size: board.layout.size(), mode: mode.on_known_board(), deal: Deal::Known(board) }
    }
}

fn start_game(new: On<NewGame>, rules: ChosenRules, mut commands: Commands) {
    let prepared = matches!(new.deal, Deal::Random).then(|| new.mode.prepared_board()).flatten();
    let deal = prepared.map_or(new.deal.clone(), Deal::Prepared);
    let start = deal.given().and_then(|board| board.first);
    let mode = mode_of_deal(new.mode, new.size, &deal);
    commands.run_system_cached(give_up_game);
    commands.queue(show_players_board((Board::new(new.size, rules.get()), Live::default(), deal, mode)));
    commands.run_system_cached(start_grading);
    if let Some(start) = start {
        commands.trigger(PlayOnScreen(GameEvent::StartAt(start)));
    }
}

/// A seed keeps the mode that came with it, so that it gives the board that `minefield generate` does.
fn mode_of_deal(mode: Mode, size: Size, deal: &Deal) -> Mode {
    if matches!(deal, Deal::Random) { mode.for_size(size) } else { mode }
}

fn instruct_judge(changed: On<Insert, Mode>, mut boards: Query<(&Mode, &mut GuessJudge)>, mut dice: ResMut<Dice>) {
    if let Ok((mode, mut judge)) = boards.get_mut(changed.entity) {
        judge.fairness = mode.fairness();
        judge.dice = Dice::seeded(dice.roll());
    }
}

pub(crate) fn start_next_game(next: Res<NextGame>, mut commands: Commands) {
    commands.trigger(NewGame { size: next.size, mode: next.mode, deal: Deal::Random });
}

/// In a lesson or a puzzle the face takes a loss back, and never leaves the lesson.
fn use_face(_: On<NewGameWanted>, board: Shown<AnyBoard, Without<UsesFace>>, mut commands: Commands) {
    if !board.is_exercise {
        new_game_action().perform(&mut commands);
    } else if board.phase() == Phase::Lost {
        commands.trigger(PlayOnScreen(GameEvent::Undo));
    }
}

/// What New, its keys and the face do.
pub(crate) fn new_game_action() -> Action {
    replacing_game(Arrival::Asked, Action::run(start_next_game))
}

/// Takes the size and the mode from the command line or the page's address, or else from the stored choices.
pub(crate) fn choose_launched_game(
    launch: Res<Launch>,
    (size, chosen): (Res<ChosenSize>, ChosenMode),
    mut next: ResMut<NextGame>,
) {
    let stored = chosen.get();
    let boards = if launch.no_guess { Boards::NoGuess(stored.grade()) } else { Boards::Random };
    next.mode = if launch.names_a_mode() { Mode::new(boards, launch.fairness.into()) } else { stored };
    next.size = launch.board.as_ref().map(|board| board.layout.size()).or(launch.size).unwrap_or(size.0);
}

pub(crate) fn start_launched_game(launch: Res<Launch>, next: Res<NextGame>, mut commands: Commands) {
    let dealt = NewGame { size: next.size, mode: next.mode, deal: launch.seed.map_or(Deal::Random, Deal::Seeded) };
    commands.trigger(launch.board.clone().map_or(dealt, |board| NewGame::of_known_board(board, next.mode)));
}

/// Sets the mode of the games to come, and of this one too if it has not begun.
pub(crate) fn choose_mode(In(mode): In<Mode>, game: PlayersGame, mut next: ResMut<NextGame>, mut commands: Commands) {
    keep_mode(mode, &mut next, &mut commands);
    if can_take(mode, &game) {
        commands.entity(game.entity).insert(mode_of_deal(mode, game.size(), game.deal));
    } else {
        commands.write_message(Toast(Msg::ToastNextGame.into()));
    }
}

fn keep_mode(mode: Mode, next: &mut NextGame, commands: &mut Commands) {
    commands.insert_resource(ChosenBoards(StoredMode(mode.boards().into())));
    commands.insert_resource(ChosenGuesses(mode.guesses()));
    next.mode = mode;
}

/// Whether the game has not begun, and its board can be played in this mode.
fn can_take(mode: Mode, game: &PlayersGame) -> bool {
    let suits_deal = match game.deal {
        Deal::Random | Deal::Seeded(_) => true,
        Deal::Known(_) => !mode.needs_no_guess(),
        Deal::Prepared(_) => false,
    };
    suits_deal && game.phase() == Phase::Ready
}

/// Starts a game of this size, and keeps the size for the games to come.
pub(crate) fn choose_size(
    In(size): In<Size>,
    mut chosen: ResMut<ChosenSize>,
    mut next: ResMut<NextGame>,
    mut commands: Commands,
) {
    (chosen.0, next.size) = (size, size);
    commands.run_system_cached(start_next_game);
}

/// Does the same as [`choose_size`], with a mode. If only that is new, a board that the player has asked for stays.
pub(crate) fn choose_game(
    In(NextGame { size, mode }): In<NextGame>,
    (game, screen): (PlayersGame, Res<State<Screen>>),
    mut next: ResMut<NextGame>,
    mut commands: Commands,
) {
    if size == game.size() && mode != next.mode && can_take(mode, &game) && *screen == Screen::Play {
        return commands.run_system_cached_with(choose_mode, mode);
    }
    keep_mode(mode, &mut next, &mut commands);
    commands.run_system_cached_with(choose_size, size);
}

fn follow_restored_mode<S: Setting>(_: On<SettingChanged<S>>, chosen: ChosenMode, mut commands: Commands) {
    commands.run_system_cached_with(choose_mode, chosen.get());
}

/// A board that the player has touched or has asked for stays, and the size applies from the next game.
fn follow_restored_size(
    _: On<SettingChanged<ChosenSize>>,
    (chosen, game): (Res<ChosenSize>, Option<Shown<LiveGame>>),
    mut next: ResMut<NextGame>,
    mut commands: Commands,
) {
    next.size = chosen.0;
    if game
        .is_some_and(|game| matches!(game.deal, Deal::Random) && game.phase() == Phase::Ready && !game.is_under_way())
    {
        commands.run_system_cached(start_next_game);
    }
}
