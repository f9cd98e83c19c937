//! A game is an entity with a [`Board`], and each of its cells is an entity too. Several boards can exist at once.
//!
//! The rules themselves are in the crate `minefield`. They read and write the cells' components through
//! [`cells::CellGrid`], so the flood fill in `crates/minefield/src/play/flood_fill.rs` runs on the entities.
//!
//! What a feature keeps about a game is a component on that game's board, and goes when the board does.

mod cells;
mod components;
mod dice;
mod editing;
mod entity;
mod game_state;
mod guess_judge;
mod interruptions;
mod moved;
mod outcome;
mod picking;
mod play;
mod queue;
mod refereed;
mod roles;
mod showing;
mod slips;

use bevy::prelude::*;

pub use cells::CellIndex;
pub(crate) use cells::{AllCells, ShownCells};
pub use components::{AdjacentCount, CellState, Content, Position};
pub use dice::Dice;
pub(crate) use dice::random_number;
pub(crate) use editing::{Edit, Editing, Replacement, edit_cell, show_position, undo_edit};
pub use entity::Board;
pub(crate) use entity::{Deal, Revision};
pub use game_state::GameState;
pub(crate) use game_state::{GameOver, has_just_ended};
pub(crate) use guess_judge::GuessJudge;
pub(crate) use interruptions::PAUSE_EVENTS;
pub(crate) use moved::{Effect, Moved, ShownMoves};
pub(crate) use outcome::{GameId, Outcome};
pub(crate) use picking::{BoardDraft, Pick, Picked, Picking};
pub use play::Play;
pub(crate) use play::{ExerciseMove, GameEnded, MinesWanted, PlayOnScreen, Played, play_back};
pub(crate) use queue::EntryQueue;
pub(crate) use refereed::{Refereed, RunningGame, catch_up};
pub use roles::Live;
pub(crate) use roles::{
    AnyBoard, AnyBoardItem, Exercise, LiveGame, LiveGameItem, RunningClocks, Scripted, ShownTime, TakesInput, UsesFace,
};
pub use showing::OnScreen;
pub(crate) use showing::{
    NewGameWanted, PlayersBoard, PlayersGame, Shown, give_up_game, inherit, show_board, show_players_board,
};
pub(crate) use slips::{NeedsProof, Slipped};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dice>().add_plugins((
        cells::plugin,
        showing::plugin,
        play::plugin,
        game_state::plugin,
        interruptions::plugin,
        picking::plugin,
    ));
}
