//! Keeps count, for each cell of a small game, of how much more often one side of a weighing counts it than the other.

use super::small_game::Cells;

/// The counts are signed numbers of four bits. Each mask holds one of those bits for every cell, the lowest first.
#[derive(Clone, Copy, Default)]
pub(super) struct Balance([Cells; 4]);

impl Balance {
    /// Adds 1 to the count of each of these cells.
    pub(super) fn plus(mut self, mut carry: Cells) -> Self {
        for bit in &mut self.0 {
            (*bit, carry) = (*bit ^ carry, *bit & carry);
        }
        self
    }

    /// Takes 1 from the count of each of these cells.
    pub(super) fn minus(mut self, mut borrow: Cells) -> Self {
        for bit in &mut self.0 {
            (*bit, borrow) = (*bit ^ borrow, !*bit & borrow);
        }
        self
    }

    /// The cells whose count is above 0.
    pub(super) fn heavy(self) -> Cells {
        let [ones, twos, fours, sign] = self.0;
        (ones | twos | fours) & !sign
    }

    /// The cells whose count is below 0.
    pub(super) fn light(self) -> Cells {
        self.0[3]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cell_has_a_count_of_its_own() {
        let balance = Balance::default().plus(0b0011).plus(0b0001).minus(0b0111).minus(0b0100).plus(0b0100);
        assert_eq!((balance.heavy(), balance.light()), (0b0001, 0b0100));
    }
}
