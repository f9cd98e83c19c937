//! Finds the shapes in which mines could trade places with safe cells, and the further mines that would hide the trade.

use arrayvec::ArrayVec;

use crate::solver::clues::{CellId, Clues, Fact};

/// The most cells in a swap. Longer chains are not followed.
const MAX_CELLS: usize = 8;

/// A set of mines that could trade places with as many clear cells.
pub(super) struct Swap {
    pub(super) mined: ArrayVec<CellId, MAX_CELLS>,
    pub(super) clear: ArrayVec<CellId, MAX_CELLS>,
}

/// Lists the usual shapes with a mine at `cell_id`: two cells with much the same neighbours, a square of four, and a chain.
pub(super) fn swaps(clues: &Clues, cell_id: CellId) -> impl Iterator<Item = Swap> {
    let pairs = clues.graph().lookalikes(cell_id).into_iter().map(move |other| Swap::new([cell_id], [other]));
    let squares = clues.graph().squares_of_four(cell_id).into_iter().map(|[mined, clear]| Swap::new(mined, clear));
    pairs
        .chain(squares)
        .chain(chain(clues, cell_id))
        .filter(|swap| swap.cell_ids().all(|cell_id| clues.fact(cell_id) == Fact::Unknown))
}

/// Follows the numbers that have one mine in two cells, along which mines and clear cells alternate.
fn chain(clues: &Clues, start: CellId) -> Option<Swap> {
    let mut swap = Swap { mined: ArrayVec::from_iter([start]), clear: ArrayVec::new() };
    let mut next = start;
    let mut followed = ArrayVec::<CellId, MAX_CELLS>::new();
    loop {
        let links = clues.neighbours(next).filter(|&near| clues.is_clue(near) && clues.unknown_count(near) == 2);
        for other in links.flat_map(|link| clues.unknown_around(link)) {
            if swap.contains(other) {
                continue;
            }
            if swap.cell_ids().count() == MAX_CELLS {
                return None;
            }
            if swap.mined.contains(&next) { swap.clear.push(other) } else { swap.mined.push(other) }
        }
        followed.push(next);
        match swap.cell_ids().find(|cell_id| !followed.contains(cell_id)) {
            Some(cell_id) => next = cell_id,
            None => break,
        }
    }
    (swap.mined.len() == swap.clear.len()).then_some(swap)
}

impl Swap {
    fn new<const N: usize>(mined: [CellId; N], clear: [CellId; N]) -> Self {
        Self { mined: ArrayVec::from_iter(mined), clear: ArrayVec::from_iter(clear) }
    }

    pub(super) fn cell_ids(&self) -> impl Iterator<Item = CellId> {
        self.mined.iter().chain(self.clear.iter()).copied()
    }

    pub(super) fn contains(&self, cell_id: CellId) -> bool {
        self.cell_ids().any(|own| own == cell_id)
    }

    /// Returns the unknown cells whose numbers would reveal the swap, and which must therefore be mines to hide it.
    /// Returns `None` if there are more than `most`, or if an open number reveals it.
    pub(super) fn hiding_mines(&self, clues: &Clues, most: usize) -> Option<ArrayVec<CellId, MAX_CELLS>> {
        let mut hiding_mines = ArrayVec::new();
        for near in self.cell_ids().flat_map(|cell_id| clues.neighbours(cell_id)) {
            let fact = clues.fact(near);
            if matches!(fact, Fact::Mine | Fact::Border) || self.contains(near) {
                continue;
            }
            let seen =
                |side: &[CellId]| side.iter().filter(|&&cell_id| clues.graph().are_neighbours(near, cell_id)).count();
            if seen(&self.mined) != seen(&self.clear) && !hiding_mines.contains(&near) {
                if fact != Fact::Unknown || hiding_mines.len() == most {
                    return None;
                }
                hiding_mines.push(near);
            }
        }
        Some(hiding_mines)
    }
}
