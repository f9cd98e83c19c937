//! Sets of a cell's neighbours, as the bits of a byte.

use std::ops::{BitAnd, BitOr, Not};

use crate::{Cell, Size};

/// A subset of a cell's eight neighbours. Directions are numbered row by row, so `7 - direction` is the opposite one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct NeighbourSet(u8);

const ALL: u8 = 0b1111_1111;
const TOP: u8 = 0b0000_0111;
const BOTTOM: u8 = 0b1110_0000;
const LEFT: u8 = 0b0010_1001;
const RIGHT: u8 = 0b1001_0100;

impl NeighbourSet {
    /// The neighbours that are on the board.
    pub(super) fn on_board(size: Size, cell: Cell) -> Self {
        let cut = |is_at_edge: bool, side: u8| if is_at_edge { !side } else { ALL };
        let across = cut(cell.column == 0, LEFT) & cut(cell.column + 1 == size.columns(), RIGHT);
        let down = cut(cell.row == 0, TOP) & cut(cell.row + 1 == size.rows(), BOTTOM);
        Self(across & down)
    }

    /// The neighbours that a cell shares with the cell at this offset, which is at most two columns and two rows.
    pub(super) fn shared_with(right: isize, down: isize) -> Self {
        const BY_COLUMN: [u8; 5] = [LEFT, !RIGHT, ALL, !LEFT, RIGHT];
        const BY_ROW: [u8; 5] = [TOP, !BOTTOM, ALL, !TOP, BOTTOM];
        Self(BY_COLUMN[(right + 2) as usize] & BY_ROW[(down + 2) as usize])
    }

    pub(super) fn bits(self) -> u8 {
        self.0
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub(super) fn toggle(&mut self, direction: usize) {
        self.0 ^= 1 << direction;
    }

    /// Adds a direction if `is_added` is true, without a branch.
    pub(super) fn add_if(&mut self, direction: usize, is_added: bool) {
        self.0 |= u8::from(is_added) << direction;
    }

    pub(super) fn directions(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then_some(self.0.trailing_zeros() as usize)?;
            self.toggle(lowest);
            Some(lowest)
        })
    }
}

impl BitAnd for NeighbourSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for NeighbourSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for NeighbourSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
