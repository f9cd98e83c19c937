//! What a player can see of a board.

use crate::{Cell, Cover, Grid, Size};

/// One cell, as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// Covered, with no flag.
    Covered,
    /// Covered, with a flag. No proof trusts it.
    Flag,
    /// Open, with this many mines around.
    Number(u8),
}

/// The open numbers, the flags and the mine total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    cells: Box<[Seen]>,
}

impl Position {
    /// All covered.
    pub fn new(size: Size) -> Self {
        Self { size, cells: vec![Seen::Covered; size.area()].into() }
    }

    /// What shows of a grid. An open mine counts as covered.
    pub fn of(size: Size, grid: &impl Grid) -> Self {
        let seen = |cell| match grid.cover(cell) {
            Cover::Open if !grid.is_mine(cell) => Seen::Number(grid.adjacent(cell)),
            Cover::Flag => Seen::Flag,
            _ => Seen::Covered,
        };
        Self { size, cells: size.cells().map(seen).collect() }
    }

    /// The board's size, with the mine total.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What shows of a cell on the board.
    pub fn get(&self, cell: Cell) -> Seen {
        self.cells[self.size.index(cell)]
    }

    /// Changes a cell on the board.
    pub fn set(&mut self, cell: Cell, seen: Seen) {
        self.cells[self.size.index(cell)] = seen;
    }
}
