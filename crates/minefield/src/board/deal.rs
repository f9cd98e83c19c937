//! Lays mines uniformly at random. A seed must give the same board in every release, so no step here may change.

use arrayvec::ArrayVec;
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use super::MAX_BLOCK;
use crate::{Cell, Layout, Size};

/// The guarantee for the first cell that is opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum FirstClick {
    /// The cell has no mine, and neither have its neighbours if the board has room for the mines elsewhere.
    #[default]
    Opening,
    /// The cell has no mine.
    Safe,
}

impl Layout {
    /// Deals a random board on which the cell `first` is safe, or opens an area, as `first_click` asks.
    ///
    /// The same arguments give the same board on every platform and in every release.
    pub fn deal(size: Size, first_click: FirstClick, first: Cell, seed: u64) -> Self {
        let mines = size.mines() as usize;
        let mut spared: ArrayVec<Cell, MAX_BLOCK> = size.block(first).collect();
        let has_room = size.area() - spared.len() >= mines;
        if first_click != FirstClick::Opening || !has_room {
            spared.retain(|cell| *cell == first);
        }
        spared.sort_unstable_by_key(|&cell| size.index(cell));
        let (mut allowed, mut spared) = (Vec::with_capacity(size.area()), spared.into_iter().peekable());
        for row in 0..size.rows() {
            // The stretches between spared cells need no filter, so they are written several cells at a time.
            let mut start = 0;
            while start < size.columns() {
                let end = spared.next_if(|cell| cell.row == row).map_or(size.columns(), |cell| cell.column);
                allowed.extend((start..end).map(|column| Cell::new(column, row)));
                start = end + 1;
            }
        }

        let dealt = choose(allowed, mines, &mut ChaCha8Rng::seed_from_u64(seed));
        Self::new(size, dealt).expect("dealt cells are distinct and on the board")
    }
}

/// Takes so many of the items at random.
pub(crate) fn choose<T>(mut items: Vec<T>, count: usize, rng: &mut ChaCha8Rng) -> Vec<T> {
    for taken in 0..count {
        let pick = taken + random_below(rng, items.len() - taken);
        items.swap(taken, pick);
    }
    items.truncate(count);
    items
}

/// Draws a number uniformly from `0..bound`. This avoids the ranges of `rand`, whose values may change between
/// releases.
pub(crate) fn random_below(rng: &mut ChaCha8Rng, bound: usize) -> usize {
    let bound = bound as u32;
    let unbiased_limit = u32::MAX - u32::MAX % bound;
    loop {
        let draw = rng.next_u32();
        if draw < unbiased_limit {
            return (draw % bound) as usize;
        }
    }
}
