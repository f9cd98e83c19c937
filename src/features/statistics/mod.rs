//! The figures of a game that is over. Until then they would give the board away.

mod fewest;
mod figures;

use bevy::prelude::*;

pub(crate) use figures::{Figures, list_figures, statistics_dialog};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(figures::plugin);
}
