//! The live game: its cells, and the systems that play it.

mod cells;
mod interruptions;
mod session;

use bevy::prelude::*;

pub use cells::{AdjacentCount, CellState, Content, Position};
pub(crate) use cells::{CellIndex, Covers};
pub use session::GameState;
#[cfg(target_arch = "wasm32")]
pub(crate) use session::PlayAt;
pub(crate) use session::{Abandon, CellsChanged, Deal, NewGame, Play, Session};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CellIndex>().add_plugins((session::plugin, interruptions::plugin));
}
