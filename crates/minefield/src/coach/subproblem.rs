//! A few clues apart from the rest of the board: which cells each one counts, and how many mines it needs there.

use std::collections::BTreeMap;

use super::knowledge::Knowledge;
use crate::{Cell, job::Meter};

/// The clues that a step may use.
#[derive(Clone)]
pub(super) struct ClueSet {
    /// The open numbers. The work is least when numbers that share cells are close in the list.
    pub(super) numbers: Vec<Cell>,
    /// Whether the mine total is a clue.
    pub(super) total: bool,
}

/// Unknown cells that the same clues count, and which are therefore interchangeable.
pub(super) struct CellGroup {
    pub(super) cells: Vec<Cell>,
    /// The clues that count these cells, as indices into [`Subproblem::needs`].
    pub(super) clues: Vec<usize>,
}

/// A group of a subproblem that is all mines, or all safe, in every layout.
#[derive(Clone, Copy)]
pub(super) struct ProvedGroup {
    pub(super) group: usize,
    pub(super) is_mined: bool,
}

/// The constraints that a set of clues puts on the unknown cells.
pub(super) struct Subproblem {
    /// The mines that each clue needs: first the numbers in their order, then the total if it is a clue.
    pub(super) needs: Vec<u32>,
    /// The groups of cells, in the order of their first clues.
    pub(super) groups: Vec<CellGroup>,
}

impl Subproblem {
    pub(super) async fn new(clues: &ClueSet, knowledge: &Knowledge<'_>, meter: &Meter) -> Self {
        let mut needs = Vec::new();
        let mut clues_of: BTreeMap<Cell, Vec<usize>> = BTreeMap::new();
        for &number in &clues.numbers {
            knowledge.unknown_around(number).for_each(|cell| clues_of.entry(cell).or_default().push(needs.len()));
            needs.push(knowledge.still_needed(number));
            meter.spend(40).await;
        }

        let total = clues.total.then_some(needs.len());
        let mut cells_of: BTreeMap<Vec<usize>, Vec<Cell>> = BTreeMap::new();
        if let Some(total) = total {
            needs.push(knowledge.mines_left());
            let size = knowledge.size();
            for column in 0..size.columns() {
                let cells = (0..size.rows()).map(|row| Cell::new(column, row));
                let untouched = cells.filter(|cell| knowledge.is_unknown(*cell) && !clues_of.contains_key(cell));
                cells_of.entry(vec![total]).or_default().extend(untouched);
                meter.spend(size.rows().into()).await;
            }
        }
        for (cell, mut clues) in clues_of {
            clues.extend(total);
            cells_of.entry(clues).or_default().push(cell);
        }

        let groups = cells_of.into_iter().filter(|(_, cells)| !cells.is_empty());
        Self { needs, groups: groups.map(|(clues, cells)| CellGroup { cells, clues }).collect() }
    }
}

impl CellGroup {
    pub(super) fn len(&self) -> u32 {
        self.cells.len() as u32
    }
}
