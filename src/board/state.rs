//! The game's phase as Bevy states.

use bevy::prelude::*;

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
