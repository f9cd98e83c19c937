//! Sets of a cell's neighbours, as bits.

use std::ops::{BitAnd, BitOr, BitXorAssign, Not};

use super::MAX_NEIGHBOURS;

/// A subset of one cell's neighbours. A neighbour's direction is its place among them in a
/// [`CellGraph`](super::CellGraph).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct NeighbourSet(pub(super) u16);

/// The size of each set. Looking it up is quicker than counting bits on the processors that we build for.
static COUNTS: [u8; 1 << MAX_NEIGHBOURS] = {
    let (mut counts, mut bits) = ([0; 1 << MAX_NEIGHBOURS], 0);
    while bits < counts.len() {
        counts[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    counts
};

impl NeighbourSet {
    /// This is greater than the [`NeighbourSet::bits`] of any set of neighbours.
    pub(crate) const ABOVE_ALL: u16 = 1 << MAX_NEIGHBOURS;

    /// The set of the neighbour in one direction.
    pub(super) fn only(direction: usize) -> Self {
        Self(1 << direction)
    }

    /// The set of all the neighbours of a cell that has so many.
    pub(super) fn all(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub(crate) fn bits(self) -> u16 {
        self.0
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn count(self) -> u8 {
        COUNTS[usize::from(self.0) % COUNTS.len()]
    }

    /// Adds a direction if `is_added` is true, without a branch.
    pub(crate) fn add_if(&mut self, direction: usize, is_added: bool) {
        self.0 |= u16::from(is_added) << direction;
    }

    pub(crate) fn directions(self) -> impl Iterator<Item = usize> {
        crate::bit_masks::bits(self.0.into())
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

impl BitXorAssign for NeighbourSet {
    fn bitxor_assign(&mut self, other: Self) {
        self.0 ^= other.0;
    }
}

impl Not for NeighbourSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
