//! The result of a counting argument or a proof by cases.

use super::Reason;
use crate::Cell;

/// A group of a subproblem that is all mines, or all safe, in every layout.
#[derive(Clone, Copy)]
pub(super) struct ProvedGroup {
    pub(super) group: usize,
    pub(super) is_mined: bool,
}

/// Some proved groups, and the reason that proves them.
pub(super) struct Finding {
    pub(super) proved: Vec<ProvedGroup>,
    pub(super) reason: Reason,
}

pub(super) fn sorted(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.collect();
    cells.sort();
    cells.dedup();
    cells
}
