//! Decides by exhaustive search whether counts of mines can all be met, on a board of any size.

use std::ops::RangeInclusive;

use minefield::Cell;

/// Some cells, and the counts of mines that they may hold.
#[derive(Clone, Debug)]
pub struct Constraint {
    pub cells: Vec<Cell>,
    pub mines: RangeInclusive<usize>,
}

impl Constraint {
    pub fn exactly(cells: &[Cell], mines: usize) -> Self {
        Self { cells: cells.to_vec(), mines: mines..=mines }
    }
}

pub fn is_possible(constraints: &[Constraint]) -> bool {
    if constraints.iter().any(|one| one.mines.is_empty() || *one.mines.start() > one.cells.len()) {
        return false;
    }
    let unmet = constraints.iter().filter(|one| !one.cells.is_empty());
    let is_tight = |one: &Constraint| *one.mines.end() == 0 || *one.mines.start() == one.cells.len();
    let Some(next) = unmet.min_by_key(|one| (!is_tight(one), one.cells.len())) else { return true };
    [0, 1].into_iter().any(|mine| with_cell(constraints, next.cells[0], mine).is_some_and(|rest| is_possible(&rest)))
}

/// Whether every layout that meets the constraints meets the claim.
pub fn imply(constraints: &[Constraint], claim: &Constraint) -> bool {
    let too_few = claim.mines.start().checked_sub(1).map(|most| 0..=most);
    let mut otherwise = too_few.into_iter().chain([claim.mines.end() + 1..=claim.cells.len()]);
    otherwise.all(|mines| !is_possible(&[constraints, &[Constraint { cells: claim.cells.clone(), mines }]].concat()))
}

/// Counts the layouts of some cells that the constraints allow.
pub fn count_layouts(constraints: &[Constraint], cells: &[Cell]) -> usize {
    match cells {
        _ if !is_possible(constraints) => 0,
        [] => 1,
        [first, rest @ ..] => {
            (0..=1).filter_map(|mine| with_cell(constraints, *first, mine)).map(|left| count_layouts(&left, rest)).sum()
        }
    }
}

/// What is left of the constraints once a cell holds 0 or 1 mines.
fn with_cell(constraints: &[Constraint], cell: Cell, mine: usize) -> Option<Vec<Constraint>> {
    let without = |one: &Constraint| {
        let cells: Vec<Cell> = one.cells.iter().copied().filter(|&other| other != cell).collect();
        let placed = mine * (one.cells.len() - cells.len());
        Some(Constraint {
            cells,
            mines: one.mines.start().saturating_sub(placed)..=one.mines.end().checked_sub(placed)?,
        })
    };
    constraints.iter().map(without).collect()
}
