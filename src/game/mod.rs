//! What every feature builds on: the rules that the player has chosen, modes and dealing, levels, results and records.

pub(crate) mod levels;
pub(crate) mod modes;
pub(crate) mod results;
pub(crate) mod rules;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((rules::plugin, modes::plugin, levels::plugin, results::plugin));
}
