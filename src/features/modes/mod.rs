//! Starts games. [`Mode`] says how each kind of game starts, counts and is named.

mod dealing;
mod mode;
mod starting;
mod stored;

use bevy::prelude::*;

pub(crate) use mode::{Category, Mode, Ranking};
pub(crate) use starting::{
    ChosenMode, ChosenSize, GameMode, NewGame, NextGame, choose_mode, start_known_board, start_launched_game,
    start_next_game,
};
pub(crate) use stored::StoredMode;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((starting::plugin, dealing::plugin));
}
