//! Coin tosses: pairs of layouts that no number elsewhere could ever tell apart.

use super::ROUNDING;
use crate::{
    solver::{
        clues::{Clues, Fact, Spot},
        few::Few,
        survey::Survey,
    },
    work::Meter,
};

/// A toss that needs more unproved mines around it than this is too unlikely to count.
const MOST_UNPROVED_MINES: usize = 2;

/// Mines that could trade places with as many clear cells.
struct Swap {
    mined: Few<Spot>,
    clear: Few<Spot>,
}

/// A cell that is a mine only as one side of a toss. Its risk has to be taken some time, so it is best taken first.
pub(super) async fn unavoidable(survey: &Survey, limit: u64, meter: &Meter) -> Option<Spot> {
    for &spot in survey.odds.frontier.groups.iter().flat_map(|group| group.spots.iter()) {
        if meter.spent() > limit {
            break;
        }
        if toss_risk(survey, spot, 0, meter).await > survey.risk(spot) * (1.0 - ROUNDING) {
            return Some(spot);
        }
    }
    None
}

/// The part of a cell's risk that waiting cannot remove.
pub(super) async fn sunk_risk(survey: &Survey, spot: Spot, meter: &Meter) -> f64 {
    toss_risk(survey, spot, MOST_UNPROVED_MINES, meter).await
}

/// The chance that the cell is the mine of a toss that up to `unproved` mines would wall in.
async fn toss_risk(survey: &Survey, spot: Spot, unproved: usize, meter: &Meter) -> f64 {
    let mut greatest: f64 = 0.0;
    meter.spend(20).await;
    for swap in swaps(&survey.clues, spot) {
        let Some(wall) = swap.wall(&survey.clues, unproved) else { continue };
        let lay = |clues: &mut Clues| {
            swap.mined.iter().chain(wall.iter()).for_each(|&spot| clues.learn(spot, Fact::Mine));
            swap.clear.iter().for_each(|&spot| clues.learn(spot, Fact::Safe));
        };
        if let Some(toss) = survey.suppose(lay, meter).await {
            greatest = greatest.max(toss.likelihood);
        }
    }
    greatest
}

/// The usual shapes with a mine at `spot`: two cells side by side, a square of four, and a chain.
fn swaps(clues: &Clues, spot: Spot) -> impl Iterator<Item = Swap> {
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
    let mut swap = Swap { mined: Few::from_iter([start]), clear: Few::default() };
    let mut next = start;
    let mut followed = Few::<Spot>::default();
    loop {
        let links =
            clues.neighbours(next).into_iter().filter(|&near| clues.is_clue(near) && clues.unknown_count(near) == 2);
        for other in links.flat_map(|link| clues.unknown_around(link)) {
            if swap.spots().any(|spot| spot == other) {
                continue;
            }
            if swap.spots().count() == Few::<Spot>::CAPACITY {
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
        Self { mined: Few::from_iter(mined), clear: Few::from_iter(clear) }
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        self.mined.iter().chain(self.clear.iter()).copied()
    }

    /// The unknown cells whose numbers would notice the swap, and so must be mines to hide it.
    /// `None` if there are more than `most`, or if an open number notices.
    fn wall(&self, clues: &Clues, most: usize) -> Option<Few<Spot>> {
        let mut wall = Few::default();
        for near in self.spots().flat_map(|spot| clues.neighbours(spot)) {
            let fact = clues.fact(near);
            if matches!(fact, Fact::Mine | Fact::Rim) || wall.contains(&near) || self.spots().any(|spot| spot == near) {
                continue;
            }
            let seen = |side: &[Spot]| clues.unknown_around(near).filter(|spot| side.contains(spot)).count();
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
