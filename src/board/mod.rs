//! The live game: its cells, and the systems that play it.

mod cells;
mod dealing;
mod interruptions;
mod play;
mod resume;
mod session;

use bevy::prelude::*;

pub use cells::{AdjacentCount, CellState, Content, Position};
pub(crate) use cells::{CellIndex, Covers};
pub(crate) use dealing::Dealer;
pub use play::GameState;
#[cfg(target_arch = "wasm32")]
pub(crate) use play::PlayAt;
pub(crate) use play::{CellsChanged, NewGame, Play};
pub(crate) use resume::{Resume, SavedGame, ToResume};
pub(crate) use session::{Deal, Level, Revision, Session};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CellIndex>().add_plugins((
        play::plugin,
        dealing::plugin,
        resume::plugin,
        interruptions::plugin,
    ));
}
