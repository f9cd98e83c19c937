//! Finds the right guesses in a position that has no safe cell.

use super::PuzzleBoard;
use crate::{
    Cell,
    solver::{Analysis, is_even},
};

/// A guess whose risk is this close to the least counts as the safest.
const AS_SAFE: f64 = 0.03;
/// Every other guess must be worse by this much, so that a player can tell them apart without exact odds.
const CLEARLY_WORSE: f64 = 0.1;

/// The two cells that have an even chance, if no others do.
pub(super) fn only_even_pair(board: &PuzzleBoard, analysis: &Analysis) -> Option<Vec<Cell>> {
    let has_even_chance = |cell: &Cell| analysis.probability(*cell).is_some_and(is_even);
    Some(board.unflagged().filter(has_even_chance).collect::<Vec<_>>()).filter(|cells| cells.len() == 2)
}

/// The safest cells, if they are clearly safer than all others, and too few for a blind click to be likely to hit one.
pub(super) fn clearly_safest(board: &PuzzleBoard, analysis: &Analysis) -> Option<Vec<Cell>> {
    let risk = |cell: Cell| analysis.probability(cell).unwrap_or(1.0);
    let least = board.unflagged().map(risk).reduce(f64::min)?;
    let (safest, others): (Vec<Cell>, Vec<Cell>) = board.unflagged().partition(|&cell| risk(cell) <= least + AS_SAFE);
    (safest.len() <= others.len() && others.iter().all(|&cell| risk(cell) >= least + CLEARLY_WORSE)).then_some(safest)
}
