//! The game's phase as Bevy states.

use bevy::prelude::*;
use minefield::Phase;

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

impl GameState {
    pub(super) fn of(phase: Phase) -> Self {
        match phase {
            Phase::Ready | Phase::Dealing(_) => Self::Ready,
            Phase::Playing => Self::Playing,
            Phase::Won => Self::Won,
            Phase::Lost => Self::Lost,
        }
    }
}
