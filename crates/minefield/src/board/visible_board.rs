//! A position, which is the part of a board that the player can see.

use crate::{Cell, Cover, Grid, Size};

/// One cell, as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// The cell is covered and has no flag.
    Covered,
    /// The cell is covered and has a flag, which the solver does not trust.
    Flag,
    /// The cell is open and has this many mines around it.
    Number(u8),
}

/// What the player sees of a board: the open numbers, the flags and the mine total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VisibleBoard {
    size: Size,
    cells: Box<[Seen]>,
}

impl VisibleBoard {
    /// Creates a position whose cells are all covered.
    pub fn new(size: Size) -> Self {
        Self { size, cells: vec![Seen::Covered; size.area()].into() }
    }

    /// Copies what the player can see of a grid. An open mine counts as covered.
    pub fn of(size: Size, grid: &impl Grid) -> Self {
        let seen = |cell| match grid.cover(cell) {
            Cover::Open if !grid.is_mine(cell) => Seen::Number(grid.adjacent(cell)),
            Cover::Flag => Seen::Flag,
            _ => Seen::Covered,
        };
        Self { size, cells: size.cells().map(seen).collect() }
    }

    /// Copies the position to a board of another size or mine total. The top left corner stays, and new cells are covered.
    ///
    /// In another neighbourhood the numbers would mean something else, so there all cells are covered.
    pub fn resized(&self, size: Size) -> Self {
        let is_alike = self.size.neighbourhood() == size.neighbourhood();
        let seen = |cell| if is_alike && self.size.contains(cell) { self.get(cell) } else { Seen::Covered };
        Self { size, cells: size.cells().map(seen).collect() }
    }

    /// The board's size, with the mine total.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What the player sees of a cell, which must be on the board.
    pub fn get(&self, cell: Cell) -> Seen {
        self.cells[self.size.index(cell)]
    }

    /// Whether the cell is on the board and not open. It may have a flag.
    pub(crate) fn is_covered(&self, cell: Cell) -> bool {
        self.size.contains(cell) && !matches!(self.get(cell), Seen::Number(_))
    }

    /// Changes a cell, which must be on the board.
    pub fn set(&mut self, cell: Cell, seen: Seen) {
        self.cells[self.size.index(cell)] = seen;
    }
}
