//! Picks the cells that the look ahead scores.

use crate::{
    job::Meter,
    solver::{
        clues::{CellId, Clues},
        evaluation::Evaluation,
    },
};

/// The most interior cells that are tried. They are all equally safe, so the most promising ones are enough.
const MAX_INTERIOR_CELLS: usize = 10;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) cell_id: CellId,
    pub(super) safety: f64,
    /// How much less likely a loss to a later 50/50 becomes once this cell is survived.
    pub(super) fifty_fifty_credit: f64,
}

/// Returns the cells of the frontier and a few interior cells, safest first.
pub(super) async fn candidates(evaluation: &Evaluation, meter: &Meter) -> Vec<Candidate> {
    let mut cell_ids = interior(&evaluation.clues, meter).await;
    cell_ids.extend(evaluation.probabilities.frontier.groups.iter().flat_map(|group| group.cell_ids.iter()));
    cell_ids.sort_by(|&a, &b| evaluation.risk(a).total_cmp(&evaluation.risk(b)));
    cell_ids
        .into_iter()
        .map(|cell_id| Candidate { cell_id, safety: 1.0 - evaluation.risk(cell_id), fifty_fifty_credit: 0.0 })
        .collect()
}

/// Returns the interior cells with the fewest interior neighbours, whose numbers are the likeliest to prove something.
async fn interior(clues: &Clues, meter: &Meter) -> Vec<CellId> {
    let is_interior = |&cell_id: &CellId| clues.is_interior(cell_id);
    let mut best: Vec<(usize, CellId)> = Vec::new();
    for cell_id in clues.cell_ids().filter(is_interior) {
        let interior_neighbours = clues.unknown_around(cell_id).filter(is_interior).count();
        best.insert(best.partition_point(|&(other, _)| other <= interior_neighbours), (interior_neighbours, cell_id));
        best.truncate(MAX_INTERIOR_CELLS);
        meter.spend(3).await;
    }
    best.into_iter().map(|(_, cell_id)| cell_id).collect()
}
