//! On a board where nothing may be guessed, a move without proof is never made.

use bevy::prelude::*;
use minefield::{Cell, Entry, Event as GameEvent, Game, Grid, VisibleBoard, solver};

/// The exercise opens only cells that are provably safe. Its board must be small, since the solver runs at each move.
#[derive(Component)]
pub(crate) struct NeedsProof;

/// The player has tried to open these cells, which nothing proves safe.
#[derive(EntityEvent)]
pub(crate) struct Slipped {
    pub entity: Entity,
    pub cells: Vec<Cell>,
}

/// The cells that the entry would open without proof.
pub(super) fn unproved_cells(entry: &Entry, game: &Game, grid: &impl Grid) -> Vec<Cell> {
    let moves = match &entry.event {
        GameEvent::Moves(moves) => moves.clone(),
        _ => Vec::from_iter(game.move_made_by(entry, grid)),
    };
    let mut cells = Vec::from_iter(moves.into_iter().flat_map(|one| game.cells_chosen_by(one, grid)));
    if !cells.is_empty() {
        let analysis = solver::analyse(&VisibleBoard::of(game.size(), grid)).finish();
        let analysis = analysis.expect("a board's own mines fit its numbers");
        cells.retain(|cell| !analysis.safe().contains(cell));
    }
    cells
}
