//! The shapes in which mines could trade places, and what it takes to hide the trade.

use arrayvec::ArrayVec;

use crate::solver::clues::{Clues, Fact, Spot};

/// The most cells in a swap. Longer chains are not followed.
const MAX_CELLS: usize = 8;

/// Mines that could trade places with as many clear cells.
pub(super) struct Swap {
    pub(super) mined: ArrayVec<Spot, MAX_CELLS>,
    pub(super) clear: ArrayVec<Spot, MAX_CELLS>,
}

/// The usual shapes with a mine at `spot`: two cells side by side, a square of four, and a chain.
pub(super) fn swaps(clues: &Clues, spot: Spot) -> impl Iterator<Item = Swap> {
    let [up_left, up, up_right, left, right, down_left, down, down_right] = clues.neighbours(spot);
    let pairs = [up, left, right, down].into_iter().map(move |other| Swap::new([spot], [other]));
    let squares =
        [(up_left, [up, left]), (up_right, [up, right]), (down_left, [down, left]), (down_right, [down, right])];
    let squares = squares.into_iter().map(move |(opposite, beside)| Swap::new([spot, opposite], beside));
    pairs
        .chain(squares)
        .chain(chain(clues, spot))
        .filter(|swap| swap.spots().all(|spot| clues.fact(spot) == Fact::Unknown))
}

/// Follows the numbers that have one mine in two cells, along which mines and clear cells alternate.
fn chain(clues: &Clues, start: Spot) -> Option<Swap> {
    let mut swap = Swap { mined: ArrayVec::from_iter([start]), clear: ArrayVec::new() };
    let mut next = start;
    let mut followed = ArrayVec::<Spot, MAX_CELLS>::new();
    loop {
        let links =
            clues.neighbours(next).into_iter().filter(|&near| clues.is_clue(near) && clues.unknown_count(near) == 2);
        for other in links.flat_map(|link| clues.unknown_around(link)) {
            if swap.contains(other) {
                continue;
            }
            if swap.spots().count() == MAX_CELLS {
                return None;
            }
            if swap.mined.contains(&next) { swap.clear.push(other) } else { swap.mined.push(other) }
        }
        followed.push(next);
        match swap.spots().find(|spot| !followed.contains(spot)) {
            Some(spot) => next = spot,
            None => break,
        }
    }
    (swap.mined.len() == swap.clear.len()).then_some(swap)
}

impl Swap {
    fn new<const N: usize>(mined: [Spot; N], clear: [Spot; N]) -> Self {
        Self { mined: ArrayVec::from_iter(mined), clear: ArrayVec::from_iter(clear) }
    }

    pub(super) fn spots(&self) -> impl Iterator<Item = Spot> {
        self.mined.iter().chain(self.clear.iter()).copied()
    }

    pub(super) fn contains(&self, spot: Spot) -> bool {
        self.spots().any(|own| own == spot)
    }

    /// The unknown cells whose numbers would notice the swap, and so must be mines to hide it.
    /// `None` if there are more than `most`, or if an open number notices.
    pub(super) fn wall(&self, clues: &Clues, most: usize) -> Option<ArrayVec<Spot, MAX_CELLS>> {
        let mut wall = ArrayVec::new();
        for near in self.spots().flat_map(|spot| clues.neighbours(spot)) {
            let fact = clues.fact(near);
            if matches!(fact, Fact::Mine | Fact::Rim) || wall.contains(&near) || self.contains(near) {
                continue;
            }
            let seen = |side: &[Spot]| side.iter().filter(|&&spot| clues.are_neighbours(near, spot)).count();
            if seen(&self.mined) != seen(&self.clear) {
                if fact != Fact::Unknown || wall.len() == most {
                    return None;
                }
                wall.push(near);
            }
        }
        Some(wall)
    }
}
