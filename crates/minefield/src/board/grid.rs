//! What the rules need from a board, and the plain array that provides it.

use crate::{Cell, Size};

/// What lies on top of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cover {
    /// Covered, with no mark.
    #[default]
    Blank,
    /// Covered, with a flag.
    Flag,
    /// Covered, with a question mark.
    Question,
    /// Opened.
    Open,
}

impl Cover {
    /// Whether a click, a chord or a flood would open it.
    pub fn can_open(self) -> bool {
        matches!(self, Self::Blank | Self::Question)
    }
}

/// A cell whose cover an entry changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// Where.
    pub cell: Cell,
    /// The cover that it had.
    pub before: Cover,
}

/// The cells of a board. The rules ask only about cells on it.
pub trait Grid {
    /// What lies on the cell.
    fn cover(&self, cell: Cell) -> Cover;
    /// Whether the cell holds a mine.
    fn is_mine(&self, cell: Cell) -> bool;
    /// The mines around the cell.
    fn adjacent(&self, cell: Cell) -> u8;
    /// Replaces the cover.
    fn set_cover(&mut self, cell: Cell, cover: Cover);
    /// Puts a mine in the cell.
    fn set_mine(&mut self, cell: Cell);
    /// Sets the count of mines around the cell.
    fn set_adjacent(&mut self, cell: Cell, mines: u8);
}

/// A [`Grid`] in one array.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlainGrid {
    size: Size,
    squares: Vec<Square>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Square {
    cover: Cover,
    mine: bool,
    adjacent: u8,
}

impl PlainGrid {
    /// All covered, with no mines yet.
    pub fn new(size: Size) -> Self {
        Self { size, squares: vec![Square::default(); size.area()] }
    }
}

impl Grid for PlainGrid {
    fn cover(&self, cell: Cell) -> Cover {
        self.squares[self.size.index(cell)].cover
    }

    fn is_mine(&self, cell: Cell) -> bool {
        self.squares[self.size.index(cell)].mine
    }

    fn adjacent(&self, cell: Cell) -> u8 {
        self.squares[self.size.index(cell)].adjacent
    }

    fn set_cover(&mut self, cell: Cell, cover: Cover) {
        self.squares[self.size.index(cell)].cover = cover;
    }

    fn set_mine(&mut self, cell: Cell) {
        self.squares[self.size.index(cell)].mine = true;
    }

    fn set_adjacent(&mut self, cell: Cell, mines: u8) {
        self.squares[self.size.index(cell)].adjacent = mines;
    }
}
