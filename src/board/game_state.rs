//! Ready, Playing, Won and Lost as Bevy states. All that the player sees and hears of a win or a loss follows them.
//!
//! The rules do not: two clicks can share a frame, and a state changes only between them and the drawing.

use bevy::prelude::*;
use minefield::Phase;

use super::{
    outcome::GameId,
    roles::{AnyBoard, Live},
    showing::Shown,
};
use crate::app::AppSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<GameState>()
        .add_computed_state::<GameOver>()
        .init_resource::<Endings>()
        .add_systems(PreUpdate, follow_phase.in_set(AppSystems::ChangeState));
}

/// How far the game on screen has come.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameState {
    /// No cell is open yet.
    #[default]
    Ready,
    /// The first cell is open.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine is open.
    Lost,
}

/// The state that exists while the game on screen is won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameOver;

impl ComputedStates for GameOver {
    type SourceStates = GameState;

    fn compute(state: GameState) -> Option<Self> {
        matches!(state, GameState::Won | GameState::Lost).then_some(Self)
    }
}

#[derive(Resource, Default)]
pub(crate) struct Endings {
    /// The latest of the player's games that was shown as won or lost.
    latest: Option<GameId>,
    is_new: bool,
}

/// A condition for `OnEnter`: the player has just won or lost, in a game or in training. It is false in a replay, and
/// when a game that was already over comes back from behind one.
pub(crate) fn has_just_ended(endings: Res<Endings>) -> bool {
    endings.is_new
}

/// The one writer of [`GameState`].
fn follow_phase(
    (board, live): (Shown<AnyBoard>, Option<Shown<&Live>>),
    mut followed: Local<Option<(Entity, Option<GameId>, GameState)>>,
    mut endings: ResMut<Endings>,
    mut next: ResMut<NextState<GameState>>,
) {
    let state = match board.phase() {
        Phase::Ready | Phase::Dealing(_) => GameState::Ready,
        Phase::Playing => GameState::Playing,
        Phase::Won => GameState::Won,
        Phase::Lost => GameState::Lost,
    };
    let game = live.map(|live| live.result_id);
    let ended = game.filter(|_| board.phase().is_over());
    endings.is_new = board.is_exercise || ended.is_some_and(|game| endings.latest.replace(game) != Some(game));
    // Another game enters the state anew, even if the last one was in it too.
    if followed.replace((board.entity, game, state)) != Some((board.entity, game, state)) {
        next.set(state);
    }
}
