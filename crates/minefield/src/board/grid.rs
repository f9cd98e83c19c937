//! The [`Grid`] trait, through which the rules read and change cells, and its implementation in a plain array.

use crate::{Cell, Size};

/// Whether a cell is open or covered, and how it is marked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cover {
    /// The cell is covered and has no mark.
    #[default]
    Blank,
    /// The cell is covered and has a flag.
    Flag,
    /// The cell is covered and has a question mark.
    Question,
    /// The cell is open.
    Open,
}

impl Cover {
    /// Whether a click, a chord or the flood fill would open a cell with this cover.
    pub fn can_open(self) -> bool {
        matches!(self, Self::Blank | Self::Question)
    }
}

/// A cell whose cover an entry changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The cell that changed.
    pub cell: Cell,
    /// The cover that it had before.
    pub before: Cover,
}

/// The cells of a board. The rules never ask about a cell that is off the board.
pub trait Grid {
    /// The cell's cover.
    fn cover(&self, cell: Cell) -> Cover;
    /// Whether the cell holds a mine.
    fn is_mine(&self, cell: Cell) -> bool;
    /// The number of mines around the cell.
    fn adjacent(&self, cell: Cell) -> u8;
    /// Replaces the cell's cover.
    fn set_cover(&mut self, cell: Cell, cover: Cover);
    /// Puts a mine in the cell.
    fn set_mine(&mut self, cell: Cell);
    /// Sets the count of mines around the cell.
    fn set_adjacent(&mut self, cell: Cell, mines: u8);
    /// Takes the mine out of the cell.
    fn remove_mine(&mut self, cell: Cell);
}

/// A [`Grid`] in one array.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlainGrid {
    size: Size,
    cells: Vec<StoredCell>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct StoredCell {
    cover: Cover,
    mine: bool,
    adjacent: u8,
}

impl PlainGrid {
    /// Creates a grid whose cells are all covered and have no mines yet.
    pub fn new(size: Size) -> Self {
        Self { size, cells: vec![StoredCell::default(); size.area()] }
    }
}

impl Grid for PlainGrid {
    fn cover(&self, cell: Cell) -> Cover {
        self.cells[self.size.index(cell)].cover
    }

    fn is_mine(&self, cell: Cell) -> bool {
        self.cells[self.size.index(cell)].mine
    }

    fn adjacent(&self, cell: Cell) -> u8 {
        self.cells[self.size.index(cell)].adjacent
    }

    fn set_cover(&mut self, cell: Cell, cover: Cover) {
        self.cells[self.size.index(cell)].cover = cover;
    }

    fn set_mine(&mut self, cell: Cell) {
        self.cells[self.size.index(cell)].mine = true;
    }

    fn set_adjacent(&mut self, cell: Cell, mines: u8) {
        self.cells[self.size.index(cell)].adjacent = mines;
    }

    fn remove_mine(&mut self, cell: Cell) {
        self.cells[self.size.index(cell)].mine = false;
    }
}
