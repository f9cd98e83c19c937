//! Each cell is an entity with these four components. They are the only state of the board.

use bevy::prelude::*;
use minefield::{Cell, Cover};

/// Where the cell is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Content, CellState, AdjacentCount)]
pub struct Position(pub Cell);

/// What the cell holds.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Content {
    /// The cell has no mine, or the mines are not laid yet.
    #[default]
    Safe,
    /// The cell has a mine.
    Mine,
}

/// Whether the cell is covered, marked or open.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellState(pub Cover);

/// How many mines touch the cell. They are counted when they are laid, and again if they move.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AdjacentCount(pub u8);
