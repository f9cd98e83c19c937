//! Coin tosses: pairs of layouts that no number elsewhere could ever tell apart.

use std::collections::BTreeSet;

use super::{
    candidates::Candidate,
    swap::{Swap, swaps},
};
use crate::{
    job::Meter,
    solver::{
        chance::ROUNDING,
        clues::{Clues, Fact, Spot},
        survey::{Supposition, Survey},
    },
};

/// A toss is too unlikely to count if it needs more unproved mines around it than this,
const MOST_UNPROVED_MINES: usize = 3;
/// or if its mines, taken as independent, are less likely than this.
const LEAST_LIKELIHOOD: f64 = 0.004;
/// A likely toss has a cell with at most this many unknown neighbours.
const HEMMED_IN: usize = 6;

/// A cell that is a mine only as one side of a toss. Its risk has to be taken some time, so it is best taken first.
pub(super) async fn unavoidable(survey: &Survey, limit: u64, meter: &Meter) -> Option<Spot> {
    for &spot in survey.odds.frontier.groups.iter().flat_map(|group| group.spots.iter()) {
        meter.spend(20).await;
        if meter.spent() > limit {
            break;
        }
        for swap in swaps(&survey.clues, spot).filter(|swap| swap.wall(&survey.clues, 0).is_some()) {
            let side = suppose_side(survey, &swap, &[], meter).await;
            if side.is_some_and(|side| side.likelihood > survey.risk(spot) * (1.0 - ROUNDING)) {
                return Some(spot);
            }
        }
    }
    None
}

/// Sets [`Candidate::defusing`] from the tosses that are found before the meter passes `limit`.
pub(super) async fn credit_defusing(candidates: &mut [Candidate], survey: &Survey, limit: u64, meter: &Meter) {
    let clues = &survey.clues;
    let is_hemmed_in = |&spot: &Spot| clues.fact(spot) == Fact::Unknown && clues.unknown_count(spot) <= HEMMED_IN;
    let mut met = BTreeSet::<BTreeSet<Spot>>::new();
    for spot in clues.spots().filter(is_hemmed_in).take_while(|_| meter.spent() <= limit) {
        meter.spend(20).await;
        for swap in swaps(clues, spot) {
            let Some(wall) = swap.wall(clues, MOST_UNPROVED_MINES) else { continue };
            let roughly: f64 = swap.mined.iter().chain(wall.iter()).map(|&spot| survey.risk(spot)).product();
            if roughly < LEAST_LIKELIHOOD || !met.insert(swap.spots().collect()) {
                continue;
            }
            let Some(side) = suppose_side(survey, &swap, &wall, meter).await else { continue };
            for Candidate { spot, safety, defusing } in &mut *candidates {
                // Whoever survives a cell of the toss is rid of it.
                let safety_in_toss = if swap.contains(*spot) { 0.0 } else { 1.0 - side.survey.risk(*spot) };
                *defusing += side.likelihood * (1.0 - safety_in_toss / *safety);
            }
            meter.spend(candidates.len() as u64 / 4).await;
        }
    }
}

/// One side of the toss that the mines of the `wall` would hide.
async fn suppose_side(survey: &Survey, swap: &Swap, wall: &[Spot], meter: &Meter) -> Option<Supposition> {
    let lay = |clues: &mut Clues| {
        swap.mined.iter().chain(wall).for_each(|&spot| clues.learn(spot, Fact::Mine));
        swap.clear.iter().for_each(|&spot| clues.learn(spot, Fact::Safe));
    };
    survey.suppose(lay, meter).await
}
