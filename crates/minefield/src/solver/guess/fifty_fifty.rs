//! Finds 50/50s, which are pairs of layouts that no number elsewhere could ever tell apart.

use std::collections::BTreeSet;

use super::{
    candidates::Candidate,
    swap::{Swap, swaps},
};
use crate::{
    job::Meter,
    solver::{
        chance::ROUNDING_ERROR,
        clues::{CellId, Clues, Fact},
        evaluation::{Evaluation, Hypothesis},
    },
};

/// A 50/50 is too unlikely to count if it needs more unproved mines around it than this.
const MAX_UNPROVED_MINES: usize = 3;
/// A 50/50 is also too unlikely to count if its mines, taken as independent, are less likely than this.
const MIN_LIKELIHOOD: f64 = 0.004;
/// A likely 50/50 has a cell with at least this many fewer unknown neighbours than a cell can have.
const MIN_MISSING_NEIGHBOURS: usize = 2;

/// Finds a cell that is a mine only as one side of a 50/50. That risk cannot be avoided, so it is best taken first.
pub(super) async fn unavoidable(evaluation: &Evaluation, limit: u64, meter: &Meter) -> Option<CellId> {
    for &cell_id in evaluation.probabilities.frontier.groups.iter().flat_map(|group| group.cell_ids.iter()) {
        meter.spend(20).await;
        if meter.spent() > limit {
            break;
        }
        for swap in swaps(&evaluation.clues, cell_id).filter(|swap| swap.hiding_mines(&evaluation.clues, 0).is_some()) {
            let side = assume_side(evaluation, &swap, &[], meter).await;
            if side.is_some_and(|side| side.likelihood > evaluation.risk(cell_id) * (1.0 - ROUNDING_ERROR)) {
                return Some(cell_id);
            }
        }
    }
    None
}

/// Sets [`Candidate::fifty_fifty_credit`] from the 50/50s that are found before the meter passes `limit`.
pub(super) async fn credit_candidates(
    candidates: &mut [Candidate],
    evaluation: &Evaluation,
    limit: u64,
    meter: &Meter,
) {
    let clues = &evaluation.clues;
    let most_unknown = clues.size().neighbourhood().most_neighbours() - MIN_MISSING_NEIGHBOURS;
    let has_few_unknown_neighbours =
        |&cell_id: &CellId| clues.fact(cell_id) == Fact::Unknown && clues.unknown_count(cell_id) <= most_unknown;
    let mut already_seen = BTreeSet::<BTreeSet<CellId>>::new();
    for cell_id in clues.cell_ids().filter(has_few_unknown_neighbours).take_while(|_| meter.spent() <= limit) {
        meter.spend(20).await;
        for swap in swaps(clues, cell_id) {
            let Some(hiding_mines) = swap.hiding_mines(clues, MAX_UNPROVED_MINES) else { continue };
            let rough_likelihood: f64 =
                swap.mined.iter().chain(hiding_mines.iter()).map(|&cell_id| evaluation.risk(cell_id)).product();
            if rough_likelihood < MIN_LIKELIHOOD || !already_seen.insert(swap.cell_ids().collect()) {
                continue;
            }
            let Some(side) = assume_side(evaluation, &swap, &hiding_mines, meter).await else { continue };
            for Candidate { cell_id, safety, fifty_fifty_credit } in &mut *candidates {
                // Surviving a cell of the 50/50 resolves it.
                let safety_on_side = if swap.contains(*cell_id) { 0.0 } else { 1.0 - side.evaluation.risk(*cell_id) };
                *fifty_fifty_credit += side.likelihood * (1.0 - safety_on_side / *safety);
            }
            meter.spend(candidates.len() as u64 / 4).await;
        }
    }
}

/// Assumes one side of the 50/50, together with the mines that would hide it.
async fn assume_side(
    evaluation: &Evaluation,
    swap: &Swap,
    hiding_mines: &[CellId],
    meter: &Meter,
) -> Option<Hypothesis> {
    let lay = |clues: &mut Clues| {
        swap.mined.iter().chain(hiding_mines).for_each(|&cell_id| clues.learn(cell_id, Fact::Mine));
        swap.clear.iter().for_each(|&cell_id| clues.learn(cell_id, Fact::Safe));
    };
    evaluation.assume(lay, meter).await
}
