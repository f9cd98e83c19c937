//! Lays mines uniformly. A seed's board is promised for good, so no step here may change.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use crate::{Cell, Layout, Size};

/// What the first open is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum FirstClick {
    /// No mine in the cell or, where there is room, around it.
    #[default]
    Opening,
    /// No mine in the cell.
    Safe,
}

impl Layout {
    /// A random board that keeps the first click's promise.
    ///
    /// The same arguments give the same board on every platform and in every release.
    pub fn deal(size: Size, first_click: FirstClick, first: Cell, seed: u64) -> Self {
        let mines = size.mines() as usize;
        let has_room = size.area() - size.block(first).count() >= mines;
        let spares_block = first_click == FirstClick::Opening && has_room;
        let is_spared = |cell: Cell| if spares_block { cell.touches(first) } else { cell == first };
        let mut allowed = Vec::with_capacity(size.area());
        for row in 0..size.rows() {
            let cells = (0..size.columns()).map(|column| Cell::new(column, row));
            // A row without a filter is written several cells at a time.
            match row.abs_diff(first.row) {
                0 | 1 => allowed.extend(cells.filter(|&cell| !is_spared(cell))),
                _ => allowed.extend(cells),
            }
        }

        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for dealt in 0..mines {
            let pick = dealt + below(&mut rng, allowed.len() - dealt);
            allowed.swap(dealt, pick);
        }
        allowed.truncate(mines);
        Self::new(size, allowed).expect("dealt cells are distinct and on the board")
    }
}

/// Uniform in `0..bound`. The ranges of `rand` may give other values in its next release.
pub(crate) fn below(rng: &mut ChaCha8Rng, bound: usize) -> usize {
    let bound = bound as u32;
    let whole_rounds = u32::MAX - u32::MAX % bound;
    loop {
        let draw = rng.next_u32();
        if draw < whole_rounds {
            return (draw % bound) as usize;
        }
    }
}
