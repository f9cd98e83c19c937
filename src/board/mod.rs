//! The game on screen: its cells as entities, the systems that play it, and `GameState`.
//!
//! The rules themselves are in the crate `minefield`. They read and write the cells' components through
//! [`cell_queries::CellGrid`], so the flood fill in `crates/minefield/src/play/flood_fill.rs` runs on the entities.

mod cell_queries;
mod components;
mod editing;
mod game_resources;
mod game_state;
mod interruptions;
mod moved;
mod outcome;
mod play;
mod queue;
mod referee;
mod session;
mod start;
mod waiting_game;

use bevy::prelude::*;

pub(crate) use cell_queries::{CellGrid, CellQuery};
pub use components::{AdjacentCount, CellState, Content, Position};
pub(crate) use editing::{Replacement, edit_cell, show_position, undo_edit};
pub(crate) use game_resources::AddGameResource;
pub use game_state::GameState;
pub(crate) use game_state::{GameOver, has_just_ended};
pub(crate) use moved::{Effect, Moved};
pub(crate) use outcome::{GameId, Outcome};
#[cfg(target_arch = "wasm32")]
pub(crate) use play::PlayAt;
pub(crate) use play::{GameEnded, LearnerMoved, MinesWanted, Play, Played, play_back};
pub(crate) use queue::EntryQueue;
pub(crate) use session::{Deal, Driver, Edit, Revision, Session, random_number};
pub(crate) use start::{NewGameWanted, ShowSession, StartSession};
pub(crate) use waiting_game::{LETTING_GO, PlayersGame};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<cell_queries::CellIndex>().init_resource::<game_resources::GameResources>().add_plugins((
        play::plugin,
        game_state::plugin,
        waiting_game::plugin,
        interruptions::plugin,
    ));
}
