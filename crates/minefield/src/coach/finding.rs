//! What a way of arguing comes up with.

use super::Reason;
use crate::Cell;

/// A group of a puzzle that is the same in every layout.
#[derive(Clone, Copy)]
pub(super) struct Certain {
    pub(super) group: usize,
    pub(super) is_mined: bool,
}

/// Groups of a puzzle, and the reason why they are certain.
pub(super) struct Finding {
    pub(super) proved: Vec<Certain>,
    pub(super) reason: Reason,
}

pub(super) fn sorted(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.collect();
    cells.sort();
    cells.dedup();
    cells
}
