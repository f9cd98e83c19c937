//! Finds a pocket of any shape that mines, numbers and the board's edge wall in.

use std::collections::BTreeSet;

use crate::{
    job::Meter,
    solver::{
        Deductions, WholeCount,
        clues::{CellId, Clues, Fact},
        excerpt::Excerpt,
    },
};

/// A region with more cells than this is taken to be open.
pub(super) const MAX_CELLS: usize = 500;
/// The units of work that each count may take.
const BUDGET: u64 = 300_000;

/// Returns the cells of the region around `start` with their risks, if it is walled in and its mines are settled.
pub(super) async fn find(
    deductions: &Deductions,
    start: CellId,
    whole: Option<&WholeCount>,
    meter: &Meter,
) -> Option<Vec<(CellId, f64)>> {
    let clues = &deductions.clues;
    let cells = region(clues, start, meter).await?;
    let numbers: BTreeSet<CellId> = cells.iter().flat_map(|&cell_id| clues.clues_around(cell_id)).collect();
    let inside = Excerpt::count(clues, &Vec::from_iter(numbers.iter().copied()), BUDGET, meter).await.ok()??;
    let mines = inside.mines_among(cells.len());
    if mines.start() == mines.end() {
        return Some(inside.chances.iter().map(|&(cell_id, chance)| (cell_id, chance.risk())).collect());
    }

    // The numbers leave the count open, but the mine total and the rest of the board may settle it.
    let whole = whole?;
    let others: Vec<CellId> =
        clues.cell_ids().filter(|&cell_id| clues.is_clue(cell_id) && !numbers.contains(&cell_id)).collect();
    let outside = Excerpt::count(clues, &others, BUDGET, meter).await.ok()??;
    let elsewhere = outside.mines_among(clues.unknown_cells() - cells.len());
    let least = clues.mines_left().saturating_sub(*elsewhere.end()).max(*mines.start());
    let most = clues.mines_left().saturating_sub(*elsewhere.start()).min(*mines.end());
    let with_risk = |cell_id| (cell_id, deductions.risk_by(whole, clues.cell(cell_id)));
    (least == most).then(|| cells.into_iter().map(with_risk).collect())
}

/// Collects the unknown cells that touch each other or share a number, unless a safe cell could look in on them.
async fn region(clues: &Clues, start: CellId, meter: &Meter) -> Option<BTreeSet<CellId>> {
    let (mut cells, mut pending) = (BTreeSet::from([start]), vec![start]);
    while let Some(cell_id) = pending.pop() {
        if cells.len() > MAX_CELLS || clues.neighbours(cell_id).iter().any(|&near| clues.fact(near) == Fact::Safe) {
            return None;
        }
        let linked = clues.clues_around(cell_id).flat_map(|number| clues.unknown_around(number));
        pending.extend(clues.unknown_around(cell_id).chain(linked).filter(|&other| cells.insert(other)));
        meter.spend(10).await;
    }
    Some(cells)
}
