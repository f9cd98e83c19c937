//! The layout of a board's mines.

use crate::{Cell, Grid, Size};

/// The cells that hold a board's mines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    size: Size,
    mined: Box<[bool]>,
}

/// Why a list of cells is not a [`Layout`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
        let in_block = count_in_blocks(self.size, &self.mined);
        self.mines().for_each(|mine| grid.set_mine(mine));
        let counts = in_block.into_iter().zip(self.mined()).map(|(mines, &is_mine)| mines - u8::from(is_mine));
        counts
            .enumerate()
            .filter(|&(_, count)| count > 0)
            .for_each(|(index, count)| grid.set_adjacent(self.cell(index), count));
    }

    fn cell(&self, index: usize) -> Cell {
        let columns = u32::from(self.size.columns());
        Cell::new((index as u32 % columns) as u16, (index as u32 / columns) as u16)
    }
}

/// Counts, for each cell, how many of it and its neighbours are `marked`. Both lists go row by row.
pub(crate) fn count_in_blocks(size: Size, marked: &[bool]) -> Vec<u8> {
    // Adding whole slices, first down and then across, lets the processor sum many cells at a time.
    let add_both_sides = |sums: &mut [u8], terms: &[u8], distance: usize| {
        sums.iter_mut().zip(&terms[distance..]).for_each(|(sum, term)| *sum += term);
        sums[distance..].iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
    };
    let columns = usize::from(size.columns());
    let own: Vec<u8> = marked.iter().map(|&is_marked| is_marked.into()).collect();
    let mut down = own.clone();
    add_both_sides(&mut down, &own, columns);
    let mut blocks = down.clone();
    for (sums, terms) in blocks.chunks_exact_mut(columns).zip(down.chunks_exact(columns)) {
        add_both_sides(sums, terms, 1);
    }
    blocks
}
