//! Figures that describe a board, whoever plays it.

use crate::{Cell, Layout};

impl Layout {
    /// The 3BV: the fewest left clicks that clear the board.
    ///
    /// That is one for each opening, and one for each number that touches no 0.
    pub fn bbbv(&self) -> u32 {
        let size = self.size();
        let is_zero = |cell: Cell| !size.block(cell).any(|near| self.is_mine(near));
        let mut is_open = vec![false; size.area()];
        let mut openings = 0;
        for start in size.cells().filter(|&cell| is_zero(cell)) {
            if is_open[size.index(start)] {
                continue;
            }
            openings += 1;
            let mut zeros = vec![start];
            while let Some(zero) = zeros.pop() {
                for cell in size.block(zero) {
                    if !std::mem::replace(&mut is_open[size.index(cell)], true) && is_zero(cell) {
                        zeros.push(cell);
                    }
                }
            }
        }
        let lone_numbers = size.cells().filter(|&cell| !self.is_mine(cell) && !is_open[size.index(cell)]).count();
        openings + lone_numbers as u32
    }
}
