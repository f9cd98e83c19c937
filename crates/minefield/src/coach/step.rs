//! One step of a proof, with the facts that are needed to put it into words.

use super::Walk;
use crate::Cell;

/// Some numbers, perhaps with the mine total, and cells that they prove. Every list is sorted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The numbers to look at. None can be dropped.
    pub numbers: Vec<Cell>,
    /// Whether the proof needs the mine total.
    pub total: bool,
    /// The cells proved safe.
    pub safe: Vec<Cell>,
    /// The cells proved to be mines.
    pub mines: Vec<Cell>,
    /// Mines proved earlier that the argument counts: those around its numbers, or all of them if it uses the total.
    pub known_mines: Vec<Cell>,
    /// The proof, line by line.
    pub walk: Walk,
}

/// Makes a list of cells as the coach hands it out: sorted, and with each cell once.
pub(super) fn sorted(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.collect();
    cells.sort();
    cells.dedup();
    cells
}
