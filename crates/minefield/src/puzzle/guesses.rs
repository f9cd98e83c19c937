//! Finds the right guesses in a position that has no safe cell.

use super::Board;
use crate::{
    Cell, coach,
    job::Meter,
    solver::{self, Analysis},
};

/// A guess whose risk is this close to the least counts as the safest.
const AS_SAFE: f64 = 0.03;
/// Every other guess must be worse by this much, so that a player can tell them apart without exact odds.
const CLEARLY_WORSE: f64 = 0.1;

/// The cells of every unavoidable 50/50.
pub(super) async fn fifty_fifties(board: &Board, analysis: &Analysis, meter: &Meter) -> Vec<Cell> {
    let is_even =
        |cell: &Cell| analysis.probability(*cell).is_some_and(|risk| (risk - 0.5).abs() < solver::ROUNDING_ERROR);
    let mut cells = Vec::new();
    for cell in board.unflagged().filter(is_even).collect::<Vec<_>>() {
        let judgement = meter.run(coach::judge(board.position(), &[cell])).await;
        if judgement.is_ok_and(|judgement| !judgement.pocket.is_empty()) {
            cells.push(cell);
        }
    }
    cells
}

/// The safest cells, if they are clearly safer than all others, and too few for a blind click to be likely to hit one.
pub(super) fn clearly_safest(board: &Board, analysis: &Analysis) -> Option<Vec<Cell>> {
    let risk = |cell: Cell| analysis.probability(cell).unwrap_or(1.0);
    let least = board.unflagged().map(risk).reduce(f64::min)?;
    let (safest, others): (Vec<Cell>, Vec<Cell>) = board.unflagged().partition(|&cell| risk(cell) <= least + AS_SAFE);
    (safest.len() <= others.len() && others.iter().all(|&cell| risk(cell) >= least + CLEARLY_WORSE)).then_some(safest)
}
