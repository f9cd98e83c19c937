//! Starts a game of some size and mode, and remembers what the next one will be.

use bevy::prelude::*;
use minefield::{Event as GameEvent, Phase, Size, formats::code::SharedBoard};
use serde::{Deserialize, Serialize};

use super::{
    mode::Mode,
    replacing::{Arrival, replacing_game},
    stored::StoredMode,
};
use crate::{
    app::{Action, AddSetting, Launch, Msg, Setting, SettingChanged, Toast},
    board::{AddGameResource, Deal, NewGameWanted, Play, Session, StartSession},
    features::rules::ChosenRules,
};

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<ChosenSize>()
        .add_setting::<ChosenMode>()
        .add_game_resource::<GameMode>()
        .insert_resource(NextGame { size: Size::BEGINNER, mode: Mode::Ordinary })
        .add_observer(start_game)
        .add_observer(|_: On<NewGameWanted>, mut commands: Commands| new_game_action().perform(&mut commands))
        .add_observer(follow_restored_size)
        .add_observer(follow_restored_mode);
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

/// The mode that was last chosen in the game.
#[derive(Resource, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChosenMode(pub StoredMode);

impl Setting for ChosenMode {
    const KEY: &'static str = "mode";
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
    pub(crate) fn of_known_board(board: SharedBoard) -> Self {
        Self { size: board.layout.size(), mode: Mode::Ordinary, deal: Deal::Known(board) }
    }
}

fn start_game(new: On<NewGame>, rules: ChosenRules, mut commands: Commands) {
    let deal = new.mode.prepared_board().map_or(new.deal.clone(), Deal::Prepared);
    let start = deal.board().and_then(|board| board.first);
    commands.queue(StartSession(Session::new(new.size, deal, rules.get())));
    commands.insert_resource(GameMode(new.mode));
    if let Some(start) = start {
        commands.trigger(Play(GameEvent::StartAt(start)));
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
    (size, mode): (Res<ChosenSize>, Res<ChosenMode>),
    mut next: ResMut<NextGame>,
) {
    let stored = Mode::from(mode.0);
    next.mode = if launch.no_guess && !stored.needs_no_guess() { Mode::NoGuess(None) } else { stored };
    next.size = launch.board.as_ref().map(|board| board.layout.size()).or(launch.size).unwrap_or(size.0);
}

pub(crate) fn start_launched_game(launch: Res<Launch>, next: Res<NextGame>, mut commands: Commands) {
    let dealt = NewGame { size: next.size, mode: next.mode, deal: launch.seed.map_or(Deal::Random, Deal::Seeded) };
    commands.trigger(launch.board.clone().map_or(dealt, NewGame::of_known_board));
}

/// Sets the mode of the games to come, and of this one too if it has no mines yet.
pub(crate) fn choose_mode(
    In(mode): In<Mode>,
    session: Res<Session>,
    (mut chosen, mut next, mut current): (ResMut<ChosenMode>, ResMut<NextGame>, ResMut<GameMode>),
    mut toasts: MessageWriter<Toast>,
) {
    (chosen.0, next.mode) = (mode.into(), mode);
    if session.layout.is_none() && session.game.phase() == Phase::Ready {
        current.0 = mode;
    } else {
        toasts.write(Toast(Msg::ToastNextGame.into()));
    }
}

fn follow_restored_mode(_: On<SettingChanged<ChosenMode>>, chosen: Res<ChosenMode>, mut commands: Commands) {
    commands.run_system_cached_with(choose_mode, chosen.0.into());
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
