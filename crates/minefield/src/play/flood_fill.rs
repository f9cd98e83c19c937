//! The flood fill, which opens the neighbours of every 0 that it opens.
//!
//! It keeps a stack of zeros and does not recurse. Plain squares have a faster scanline fill, which works along rows,
//! because that is how a grid lies in memory.

use crate::{Cell, Change, Cover, Grid, Size};

/// A stretch of zeros in one row that have just been opened, and whose neighbours are still to be opened.
struct ZeroRun {
    row: u16,
    first: u16,
    last: u16,
}

struct FloodFill<'a, G> {
    grid: &'a mut G,
    changes: Vec<Change>,
}

/// Opens `cells` and floods on from each 0. In the changes that it returns, those of `cells` come first.
pub(crate) fn open_cells(cells: impl IntoIterator<Item = Cell>, size: Size, grid: &mut impl Grid) -> Vec<Change> {
    let mut flood = FloodFill { grid, changes: Vec::new() };
    let is_safe_zero = |cell: &Cell| flood.opens_zero(cell.column, cell.row) && !flood.grid.is_mine(*cell);
    let zeros = cells.into_iter().filter(is_safe_zero);
    if size.is_plain() {
        let runs = zeros.map(|Cell { column, row }| ZeroRun { row, first: column, last: column }).collect();
        fill_by_runs(runs, size, &mut flood);
    } else {
        let mut zeros: Vec<Cell> = zeros.collect();
        while let Some(zero) = zeros.pop() {
            zeros.extend(size.neighbours(zero).filter(|near| flood.opens_zero(near.column, near.row)));
        }
    }
    flood.changes
}

fn fill_by_runs(mut runs: Vec<ZeroRun>, size: Size, flood: &mut FloodFill<'_, impl Grid>) {
    while let Some(ZeroRun { row, first, last }) = runs.pop() {
        // The run grows each way until it meets a cell that is not a newly opened 0, or the board's edge.
        let left = (0..first).rev().find(|&column| !flood.opens_zero(column, row)).unwrap_or(0);
        let right =
            (last + 1..size.columns()).find(|&column| !flood.opens_zero(column, row)).unwrap_or(size.columns() - 1);
        for row in [row.wrapping_sub(1), row + 1].into_iter().filter(|&row| row < size.rows()) {
            let mut run = None;
            for column in left..right + 1 {
                if flood.opens_zero(column, row) {
                    run.get_or_insert(ZeroRun { row, first: column, last: column }).last = column;
                } else {
                    runs.extend(run.take());
                }
            }
            runs.extend(run);
        }
    }
}

impl<G: Grid> FloodFill<'_, G> {
    /// Opens the cell if it can be opened, and returns whether that uncovered a 0.
    fn opens_zero(&mut self, column: u16, row: u16) -> bool {
        let cell = Cell::new(column, row);
        let before = self.grid.cover(cell);
        if before.can_open() {
            self.grid.set_cover(cell, Cover::Open);
            self.changes.push(Change { cell, before });
        }
        before.can_open() && self.grid.adjacent(cell) == 0
    }
}
