//! Reads what a player's move claimed.

use crate::{Cell, Cover, Game, Grid};

/// What a move claimed about the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The player chose to open these cells, by a click or a chord. Those that the flood fill added are left out.
    Opened(Vec<Cell>),
    /// The player put a flag on this cell.
    Flagged(Cell),
}

impl Answer {
    /// Reads the move that the game's latest entry made. It is `None` if the move only took a mark off, or set a `?`.
    pub fn of_last_move(game: &Game, grid: &impl Grid) -> Option<Self> {
        let aimed_at = game.log().last()?.event.aimed_at(game.size()).or(game.start())?;
        let changed = || game.last_move().iter().map(|change| change.cell);
        match grid.cover(changed().next()?) {
            Cover::Flag => Some(Self::Flagged(aimed_at)),
            Cover::Open if changed().any(|cell| cell == aimed_at) => Some(Self::Opened(vec![aimed_at])),
            Cover::Open => Some(Self::Opened(changed().filter(|&cell| game.size().touches(cell, aimed_at)).collect())),
            Cover::Blank | Cover::Question => None,
        }
    }

    /// Whether every cell that the player chose is one of these.
    pub fn is_among(&self, cells: &[Cell]) -> bool {
        self.cells().iter().all(|cell| cells.contains(cell))
    }

    /// The cells that the player chose.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Opened(cells) => cells,
            Self::Flagged(cell) => std::slice::from_ref(cell),
        }
    }
}
