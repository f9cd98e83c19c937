//! Starts a game of some size and mode, and remembers what the next one will be.

use bevy::prelude::*;
use minefield::{Event as GameEvent, Phase, Size, coach::Fairness, formats::code::SharedBoard};
use serde::{Deserialize, Serialize};

use super::{
    chosen_mode::{ChosenBoards, ChosenGuesses, ChosenMode},
    mode::Mode,
    replacing::{Arrival, replacing_game},
};
use crate::{
    app::{Action, AddSetting, AppSystems, Launch, Msg, Screen, Setting, SettingChanged, Toast},
    board::{AddGameResource, Deal, NewGameWanted, Play, Session, StartSession},
    features::rules::ChosenRules,
};

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<ChosenSize>()
        .add_setting::<ChosenBoards>()
        .add_setting::<ChosenGuesses>()
        .add_game_resource::<GameMode>()
        .insert_resource(NextGame { size: Size::BEGINNER, mode: Mode::Ordinary })
        .add_systems(Update, catch_up_with_mode.run_if(state_changed::<Screen>).in_set(AppSystems::React))
        .add_observer(start_game)
        .add_observer(|_: On<NewGameWanted>, mut commands: Commands| new_game_action().perform(&mut commands))
        .add_observer(follow_restored_size)
        .add_observer(follow_restored_mode::<ChosenBoards>)
        .add_observer(follow_restored_mode::<ChosenGuesses>);
}

/// The size that was last chosen in the game.
#[derive(Resource, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct ChosenSize(pub Size);

impl Default for ChosenSize {
    fn default() -> Self {
        Self(Size::BEGINNER)
    }
}

impl From<ChosenSize> for String {
    fn from(chosen: ChosenSize) -> Self {
        chosen.0.to_string()
    }
}

impl TryFrom<String> for ChosenSize {
    type Error = minefield::SizeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

impl Setting for ChosenSize {
    const KEY: &'static str = "level";
}

/// The mode of the game on screen.
#[derive(Resource, Clone, Copy, Default, Deref)]
pub(crate) struct GameMode(pub Mode);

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
    /// A mode that prepares its own board overrules this.
    pub deal: Deal,
}

impl NewGame {
    /// The game treats guesses as `mode` does.
    pub(crate) fn of_known_board(board: SharedBoard, mode: Mode) -> Self {
        Self { size: board.layout.size(), mode: mode.on_known_board(), deal: Deal::Known(board) }
    }
}

fn start_game(new: On<NewGame>, rules: ChosenRules, mut commands: Commands) {
    let deal = new.mode.prepared_board().map_or(new.deal.clone(), Deal::Prepared);
    let start = deal.board().and_then(|board| board.first);
    commands.queue(StartSession(Session::new(new.size, deal, rules.get())));
    commands.queue(set_game_mode(new.mode));
    if let Some(start) = start {
        commands.trigger(Play(GameEvent::StartAt(start)));
    }
}

/// The command that gives the game on screen a mode.
pub(crate) fn set_game_mode(mode: Mode) -> impl Command<Out = ()> {
    move |world: &mut World| {
        world.insert_resource(GameMode(mode));
        world.resource_mut::<Session>().fairness = mode.fairness();
    }
}

pub(crate) fn start_next_game(next: Res<NextGame>, mut commands: Commands) {
    commands.trigger(NewGame { size: next.size, mode: next.mode, deal: Deal::Random });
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
    next.mode = match (launch.fairness, launch.no_guess) {
        (Some(Fairness::Strict), true) => Mode::StrictNoGuess(stored.grade()),
        (_, true) => Mode::NoGuess(stored.grade()),
        (Some(Fairness::Strict), false) => Mode::Strict,
        (Some(_), false) => Mode::Fair,
        (None, false) if launch.classic => Mode::Ordinary,
        (None, false) => stored,
    };
    next.size = launch.board.as_ref().map(|board| board.layout.size()).or(launch.size).unwrap_or(size.0);
}

pub(crate) fn start_launched_game(launch: Res<Launch>, next: Res<NextGame>, mut commands: Commands) {
    let dealt = NewGame { size: next.size, mode: next.mode, deal: launch.seed.map_or(Deal::Random, Deal::Seeded) };
    commands.trigger(launch.board.clone().map_or(dealt, |board| NewGame::of_known_board(board, next.mode)));
}

/// Sets the mode of the games to come, and of this one too if it has not begun.
pub(crate) fn choose_mode(
    In(mode): In<Mode>,
    session: Res<Session>,
    mut next: ResMut<NextGame>,
    mut commands: Commands,
) {
    commands.insert_resource(ChosenBoards::of(mode));
    commands.insert_resource(ChosenGuesses::of(mode));
    next.mode = mode;
    match &session.deal {
        _ if session.game.phase() != Phase::Ready || !session.is_players() => {}
        Deal::Random | Deal::Seeded(_) => return commands.queue(set_game_mode(mode)),
        Deal::Known(_) if !mode.needs_no_guess() => return commands.queue(set_game_mode(mode)),
        Deal::Known(_) | Deal::Prepared(_) => {}
    }
    commands.write_message(Toast(Msg::ToastNextGame.into()));
}

/// A board that has waited untouched behind a lesson or a replay takes the mode that was chosen meanwhile.
fn catch_up_with_mode(session: Res<Session>, mode: Res<GameMode>, next: Res<NextGame>, mut commands: Commands) {
    let is_untouched = session.game.phase() == Phase::Ready && !session.is_under_way();
    if session.is_players()
        && is_untouched
        && matches!(session.deal, Deal::Random | Deal::Seeded(_))
        && mode.0 != next.mode
    {
        commands.queue(set_game_mode(next.mode));
    }
}

fn follow_restored_mode<S: Setting>(_: On<SettingChanged<S>>, chosen: ChosenMode, mut commands: Commands) {
    commands.run_system_cached_with(choose_mode, chosen.get());
}

/// A board that the player has touched or has asked for stays, and the size applies from the next game.
fn follow_restored_size(
    _: On<SettingChanged<ChosenSize>>,
    (chosen, session): (Res<ChosenSize>, Res<Session>),
    mut next: ResMut<NextGame>,
    mut commands: Commands,
) {
    next.size = chosen.0;
    if matches!(session.deal, Deal::Random) && session.game.phase() == Phase::Ready && !session.is_under_way() {
        commands.run_system_cached(start_next_game);
    }
}
