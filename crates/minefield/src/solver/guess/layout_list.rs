//! Lists every layout of a position that has few unknown cells.

use super::cell_mask::CellMask;
use crate::{
    job::Meter,
    solver::{
        clues::{CellId, Clues, Fact},
        evaluation::Evaluation,
    },
};

pub(super) struct LayoutList {
    /// The cell of each bit.
    pub(super) cell_ids: Vec<CellId>,
    /// The mines of each layout.
    pub(super) mines: Vec<CellMask>,
}

/// A number, or the mine total.
struct Constraint {
    cells: CellMask,
    mines: u32,
}

impl Constraint {
    fn can_be_met(&self, mines: CellMask, undecided: CellMask) -> bool {
        (mines & self.cells).count_ones() <= self.mines && ((mines | undecided) & self.cells).count_ones() >= self.mines
    }
}

impl LayoutList {
    /// Lists the layouts. Returns `None` if there are too many unknown cells, or if the meter passes `limit`.
    pub(super) async fn list(
        Evaluation { clues, probabilities }: &Evaluation,
        limit: u64,
        meter: &Meter,
    ) -> Option<Self> {
        if !(1..=CellMask::BITS as usize).contains(&clues.unknown_cells()) {
            return None;
        }
        // Taking the cells number by number shows a dead end early.
        let numbers = &probabilities.frontier.numbers;
        let by_number = probabilities.frontier.parts(meter).await.concat().into_iter();
        let frontier = by_number.flat_map(|number| clues.unknown_around(numbers[number as usize].cell_id));
        let mut layouts = Self { cell_ids: Vec::new(), mines: Vec::new() };
        for cell_id in frontier.chain(clues.cell_ids().filter(|&cell_id| clues.fact(cell_id) == Fact::Unknown)) {
            if !layouts.cell_ids.contains(&cell_id) {
                layouts.cell_ids.push(cell_id);
            }
        }
        let all = layouts.all();
        let mut constraints = vec![Constraint { cells: all, mines: clues.mines_left() as u32 }];
        constraints.extend(
            numbers
                .iter()
                .map(|number| Constraint { cells: layouts.around(clues, number.cell_id), mines: number.need as u32 }),
        );

        let mut partial: Vec<(CellMask, CellMask)> = vec![(0, all)];
        while let Some((mines, undecided)) = partial.pop() {
            if undecided == 0 {
                layouts.mines.push(mines);
                continue;
            }
            let cell = 1 << undecided.trailing_zeros();
            for mines in [mines, mines | cell] {
                if constraints.iter().all(|each| each.cells & cell == 0 || each.can_be_met(mines, undecided ^ cell)) {
                    partial.push((mines, undecided ^ cell));
                }
            }
            meter.spend(2).await;
            if meter.spent() > limit {
                return None;
            }
        }
        Some(layouts)
    }

    pub(super) fn all(&self) -> CellMask {
        CellMask::MAX >> (CellMask::BITS as usize - self.cell_ids.len())
    }

    /// The unknown neighbours of a cell.
    pub(super) fn around(&self, clues: &Clues, cell_id: CellId) -> CellMask {
        let bit = |near| self.cell_ids.iter().position(|&other| other == near);
        clues.unknown_around(cell_id).filter_map(bit).map(|bit| 1 << bit).sum()
    }
}
