//! Opens cells, and floods on from each 0. It goes along rows, which is how a grid lies in memory.

use crate::{Cell, Change, Cover, Grid, Size};

/// Zeros side by side that have just been opened, and whose neighbours have not.
struct Run {
    row: u16,
    first: u16,
    last: u16,
}

struct Flood<'a, G> {
    grid: &'a mut G,
    changes: Vec<Change>,
}

/// The changes start with those of `cells`, and go on with the flood.
pub(crate) fn open(cells: impl IntoIterator<Item = Cell>, size: Size, grid: &mut impl Grid) -> Vec<Change> {
    let mut flood = Flood { grid, changes: Vec::new() };
    let mut runs = Vec::new();
    for Cell { column, row } in cells {
        if flood.opens_zero(column, row) && !flood.grid.is_mine(Cell::new(column, row)) {
            runs.push(Run { row, first: column, last: column });
        }
    }
    while let Some(Run { row, first, last }) = runs.pop() {
        // Each end is the first cell that is no new 0, or else the board's edge.
        let left = (0..first).rev().find(|&column| !flood.opens_zero(column, row)).unwrap_or(0);
        let right =
            (last + 1..size.columns()).find(|&column| !flood.opens_zero(column, row)).unwrap_or(size.columns() - 1);
        for row in [row.wrapping_sub(1), row + 1].into_iter().filter(|&row| row < size.rows()) {
            let mut run = None;
            for column in left..right + 1 {
                if flood.opens_zero(column, row) {
                    run.get_or_insert(Run { row, first: column, last: column }).last = column;
                } else {
                    runs.extend(run.take());
                }
            }
            runs.extend(run);
        }
    }
    flood.changes
}

impl<G: Grid> Flood<'_, G> {
    /// Opens the cell if it can, and tells whether that uncovered one with no mine around.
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
