//! Which cells a shape's numbers count: a patch of cells that repeats, and for each of them the offsets to its neighbours.

use super::{MAX_BLOCK, MAX_NEIGHBOURS};
use crate::Cell;

/// The columns and rows from one cell to another.
#[derive(Clone, Copy)]
pub(super) struct Offset {
    pub(super) right: i8,
    pub(super) down: i8,
}

/// The offsets from one kind of cell to its neighbours, row by row.
pub(super) struct Stencil {
    count: usize,
    neighbours: [Offset; MAX_NEIGHBOURS],
    /// The same offsets, with the cell's own among them.
    block: [Offset; MAX_BLOCK],
}

/// A rectangle of cells that repeats across the board.
pub(super) struct Patch {
    pub(super) across: StencilAxis,
    pub(super) down: StencilAxis,
    pub(super) most_neighbours: usize,
    /// The stencil of each cell, row by row.
    stencils: &'static [Stencil],
}

/// The measures of a patch along the rows or the columns.
#[derive(Clone, Copy)]
pub(super) struct StencilAxis {
    /// The number of cells after which the patch repeats.
    pub(super) period: u16,
    /// The greatest distance from a cell to a neighbour.
    pub(super) reach: u16,
}

impl Stencil {
    const EMPTY: Self = {
        const OWN: Offset = Offset { right: 0, down: 0 };
        Self { count: 0, neighbours: [OWN; MAX_NEIGHBOURS], block: [OWN; MAX_BLOCK] }
    };

    /// The offsets must come row by row.
    pub(super) fn of(offsets: impl Iterator<Item = Offset>) -> Self {
        offsets.fold(Self::EMPTY, Self::with)
    }

    /// Reads a picture that has the cell in its middle, as an `o`, and a `#` for each neighbour.
    pub(super) const fn drawn(rows: &[&str]) -> Self {
        let (mut stencil, width, height) = (Self::EMPTY, rows[0].len(), rows.len());
        assert!(rows[height / 2].as_bytes()[width / 2] == b'o', "the cell must be in the middle of its picture");
        let mut place = 0;
        while place < width * height {
            let (column, row) = (place % width, place / width);
            if rows[row].as_bytes()[column] == b'#' {
                let offset = Offset { right: column as i8 - (width / 2) as i8, down: row as i8 - (height / 2) as i8 };
                stencil = stencil.with(offset);
            }
            place += 1;
        }
        stencil
    }

    const fn with(mut self, offset: Offset) -> Self {
        let is_after_cell = offset.down > 0 || (offset.down == 0 && offset.right > 0);
        self.neighbours[self.count] = offset;
        self.block[self.count + is_after_cell as usize] = offset;
        self.count += 1;
        self
    }

    #[inline]
    pub(super) fn neighbours(&self) -> &[Offset] {
        &self.neighbours[..self.count]
    }

    #[inline]
    pub(super) fn block(&self) -> &[Offset] {
        &self.block[..=self.count]
    }
}

impl Patch {
    /// Makes a patch with so many `columns` from the stencils of its cells, row by row.
    pub(super) const fn new(columns: u16, stencils: &'static [Stencil]) -> Self {
        const fn greater(reach: u16, offset: i8) -> u16 {
            if offset.unsigned_abs() as u16 > reach { offset.unsigned_abs() as u16 } else { reach }
        }
        assert!((stencils.len() as u16).is_multiple_of(columns), "a patch must be a rectangle");
        let (across, down) = (
            StencilAxis { period: columns, reach: 0 },
            StencilAxis { period: stencils.len() as u16 / columns, reach: 0 },
        );
        let mut patch = Self { across, down, most_neighbours: 0, stencils };
        let mut place = 0;
        while place < stencils.len() * MAX_NEIGHBOURS {
            let stencil = &stencils[place / MAX_NEIGHBOURS];
            let offset = stencil.neighbours[place % MAX_NEIGHBOURS];
            patch.across.reach = greater(patch.across.reach, offset.right);
            patch.down.reach = greater(patch.down.reach, offset.down);
            if stencil.count > patch.most_neighbours {
                patch.most_neighbours = stencil.count;
            }
            place += 1;
        }
        patch
    }

    #[inline]
    pub(super) fn stencil(&self, cell: Cell) -> &'static Stencil {
        match self.stencils {
            // A patch of one cell needs no division.
            [only] => only,
            all => {
                &all[usize::from(cell.row % self.down.period * self.across.period + cell.column % self.across.period)]
            }
        }
    }
}
