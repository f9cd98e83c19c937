//! The ways to mirror and turn a board that leave its game the same.

use crate::{Cell, Size};

#[derive(Clone, Copy)]
pub(super) struct Turn {
    /// The size of the turned board.
    pub(super) size: Size,
    flips_columns: bool,
    flips_rows: bool,
    swaps_sides: bool,
}

impl Turn {
    pub(super) const COUNT: usize = 8;

    /// The turn with this number, if the cells keep their neighbours in it. Number 0 changes nothing.
    pub(super) fn of(original: Size, number: usize) -> Option<Self> {
        let [flips_columns, flips_rows, swaps_sides] = [1, 2, 4].map(|bit| number & bit != 0);
        let swapped = Size::new(original.rows().into(), original.columns().into(), original.mines()).ok()?;
        let size = if swaps_sides { swapped.with_neighbourhood(original.neighbourhood()).ok()? } else { original };
        let turn = Self { size, flips_columns, flips_rows, swaps_sides };
        let keeps_neighbours = |cell| {
            let source = turn.source(cell);
            size.neighbours(cell).count() == original.neighbours(source).count()
                && size.neighbours(cell).all(|near| original.touches(source, turn.source(near)))
        };
        (size.is_plain() || size.cells().all(keeps_neighbours)).then_some(turn)
    }

    /// The cell of the original board that comes to lie here.
    pub(super) fn source(self, cell: Cell) -> Cell {
        let ordered = |[across, down]: [u16; 2]| if self.swaps_sides { [down, across] } else { [across, down] };
        let ([column, row], [columns, rows]) =
            (ordered([cell.column, cell.row]), ordered([self.size.columns(), self.size.rows()]));
        let flipped = |line: u16, lines: u16, flips: bool| if flips { lines - 1 - line } else { line };
        Cell::new(flipped(column, columns, self.flips_columns), flipped(row, rows, self.flips_rows))
    }
}
