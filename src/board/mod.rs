//! The live game: its cells, and the systems that play it.

mod cells;
mod dealing;
mod interruptions;
mod moved;
mod play;
mod region;
mod resume;
mod session;
mod state;
mod watching;

use bevy::prelude::*;

pub(crate) use cells::Covers;
pub use cells::{AdjacentCount, CellState, Content, Position};
pub(crate) use dealing::Dealer;
pub(crate) use moved::{Effect, Moved};
#[cfg(target_arch = "wasm32")]
pub(crate) use play::PlayAt;
pub(crate) use play::{NewGame, Play};
pub(crate) use region::{Region, RegionMove};
pub(crate) use resume::{Resume, SavedGame, ToResume};
pub(crate) use session::{Deal, Level, Recorded, Revision, Session, standing};
pub use state::GameState;
pub(crate) use watching::{ShowReplay, StopWatching};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<cells::CellIndex>().add_plugins((
        play::plugin,
        dealing::plugin,
        resume::plugin,
        watching::plugin,
        interruptions::plugin,
    ));
}
