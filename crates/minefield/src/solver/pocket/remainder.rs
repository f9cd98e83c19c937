//! Finds the few cells, late in a game, whose count of mines only the mine total settles.

use std::collections::BTreeSet;

use crate::{
    job::Meter,
    solver::{
        clues::{CellId, Clues},
        excerpt::{Excerpt, linked_numbers},
    },
};

/// The units of work after which the search gives up.
const BUDGET: u64 = 300_000;

/// The unknown cells outside those parts of the frontier that hold as many mines in every layout.
pub(super) struct Remainder {
    pub(super) cells: BTreeSet<CellId>,
    pub(super) mines: u32,
}

/// Returns the remainder, unless it has more than `most_cells`.
pub(super) async fn find(clues: &Clues, most_cells: usize, meter: &Meter) -> Option<Remainder> {
    let is_interior = |&cell_id: &CellId| clues.is_interior(cell_id);
    let mut cells: BTreeSet<CellId> = clues.cell_ids().filter(is_interior).take(most_cells + 1).collect();
    let (mut mines, mut counted, deadline) = (clues.mines_left(), BTreeSet::new(), meter.spent() + BUDGET);
    for number in clues.cell_ids().filter(|&cell_id| clues.is_clue(cell_id)) {
        if cells.len() > most_cells {
            break;
        }
        if counted.contains(&number) {
            continue;
        }
        let numbers = linked_numbers(clues, &[number], usize::MAX);
        let part = Excerpt::count(clues, &numbers, deadline.checked_sub(meter.spent())?, meter).await.ok()??;
        if part.mines.start() == part.mines.end() {
            mines = mines.checked_sub(*part.mines.start())?;
        } else {
            cells.extend(part.chances.iter().map(|&(cell_id, _)| cell_id));
        }
        counted.extend(numbers);
    }
    (cells.len() <= most_cells).then_some(Remainder { cells, mines: mines as u32 })
}
