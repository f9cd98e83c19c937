//! The figures of a game that is over. Until then they would give the board away.

mod figures;
mod panel;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((figures::plugin, panel::plugin));
}
