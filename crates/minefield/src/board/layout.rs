//! The layout of a board's mines.

use super::count_in_blocks;
use crate::{Cell, Grid, Size};

/// The cells that hold a board's mines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    size: Size,
    mined: Box<[bool]>,
}

/// Why a list of cells is not a [`Layout`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    /// A mine lies outside the board.
    #[error("the mine at column {}, row {} is off the board", .0.column, .0.row)]
    OffBoard(Cell),
    /// A cell is listed twice.
    #[error("the mine at column {}, row {} is listed twice", .0.column, .0.row)]
    Repeated(Cell),
    /// The list is longer or shorter than the size says.
    #[error("{listed} mines are listed where {expected} are announced")]
    Count {
        /// The length of the list.
        listed: usize,
        /// The size's number of mines.
        expected: u32,
    },
}

impl Layout {
    /// A board with mines in exactly these cells, given in any order.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Cell>) -> Result<Self, LayoutError> {
        let mut mined = vec![false; size.area()];
        let mut listed = 0;
        for cell in mines {
            if !size.contains(cell) {
                return Err(LayoutError::OffBoard(cell));
            }
            if std::mem::replace(&mut mined[size.index(cell)], true) {
                return Err(LayoutError::Repeated(cell));
            }
            listed += 1;
        }
        let expected = size.mines();
        if listed != expected as usize {
            return Err(LayoutError::Count { listed, expected });
        }
        Ok(Self { size, mined: mined.into() })
    }

    /// Copies the mines of a grid. It is `None` unless the grid has as many as the size says.
    pub fn of(size: Size, grid: &impl Grid) -> Option<Self> {
        Self::new(size, size.cells().filter(|&cell| grid.is_mine(cell))).ok()
    }

    /// The cells that hold a mine in one of two layouts of the same size but not in the other, row by row.
    pub fn differences(&self, other: &Self) -> Vec<Cell> {
        let pairs = self.mined.iter().zip(&other.mined).enumerate();
        pairs.filter(|(_, (ours, theirs))| ours != theirs).map(|(index, _)| self.cell(index)).collect()
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether the cell holds a mine.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.mined[self.size.index(cell)]
    }

    /// Whether the cell is on the board and holds no mine.
    pub(crate) fn is_safe(&self, cell: Cell) -> bool {
        self.size.contains(cell) && !self.mined[self.size.index(cell)]
    }

    /// Whether each cell holds a mine, row by row.
    pub(crate) fn mined(&self) -> &[bool] {
        &self.mined
    }

    /// The mines, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.mined.iter().enumerate().filter(|&(_, &is_mine)| is_mine).map(|(index, _)| self.cell(index))
    }

    /// Writes the mines and the counts into a grid that has none yet.
    pub(crate) fn write_to(&self, grid: &mut impl Grid) {
        self.mines().for_each(|mine| grid.set_mine(mine));
        self.counts()
            .into_iter()
            .enumerate()
            .filter(|&(_, count)| count > 0)
            .for_each(|(index, count)| grid.set_adjacent(self.cell(index), count));
    }

    /// The number of mines around each cell, row by row.
    pub(crate) fn counts(&self) -> Vec<u8> {
        let mut counts = count_in_blocks(self.size, &self.mined);
        counts.iter_mut().zip(self.mined()).for_each(|(count, &is_mine)| *count -= u8::from(is_mine));
        counts
    }

    fn cell(&self, index: usize) -> Cell {
        let columns = u32::from(self.size.columns());
        Cell::new((index as u32 % columns) as u16, (index as u32 / columns) as u16)
    }
}
