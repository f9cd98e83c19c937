//! Judges how good a position is, without a search.

use crate::{
    job::Meter,
    solver::{chance::Chance, clues::CellId, evaluation::Evaluation},
};

/// The cost of having to guess, beyond the guess's own risk, because one guess tends to bring another.
const GUESS_PENALTY: f64 = 0.03;

/// The best next moves in a position. Cells whose numbers can give no information are left out.
#[derive(Default)]
pub(super) struct PositionValue {
    pub(super) safe_cells: usize,
    safe_cell: Option<NextMove>,
    safest_guess: Option<NextMove>,
    runner_up: Option<NextMove>,
}

/// A cell that could be opened next. The more promising of two compares as less.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct NextMove {
    risk: f64,
    unknown_neighbours: usize,
    cell_id: CellId,
}

impl PositionValue {
    pub(super) async fn of(evaluation: &Evaluation, meter: &Meter) -> Self {
        let mut position_value = Self::default();
        for cell_id in evaluation.clues.cell_ids() {
            let Some(chance) = evaluation.chance(cell_id) else { continue };
            let next_move =
                NextMove { risk: chance.risk(), unknown_neighbours: evaluation.clues.unknown_count(cell_id), cell_id };
            match chance {
                Chance::Safe if may_give_information(evaluation, cell_id) => position_value.add_safe(next_move),
                Chance::Unsure(_)
                    if next_move.beats(position_value.runner_up) && may_give_information(evaluation, cell_id) =>
                {
                    position_value.add_guess(next_move)
                }
                _ => {}
            }
        }
        meter.spend(evaluation.clues.cell_ids().len() as u64 / 4).await;
        position_value
    }

    fn add_safe(&mut self, next_move: NextMove) {
        self.safe_cells += 1;
        if next_move.beats(self.safe_cell) {
            self.safe_cell = Some(next_move);
        }
    }

    fn add_guess(&mut self, next_move: NextMove) {
        self.runner_up =
            if next_move.beats(self.safest_guess) { self.safest_guess.replace(next_move) } else { Some(next_move) };
    }

    /// The cell to open.
    pub(super) fn next(&self) -> Option<CellId> {
        self.safe_cell.or(self.safest_guess).map(|next_move| next_move.cell_id)
    }

    /// Roughly the chance, from 0 to 1, of getting past the next guess. Each safe cell halves the need for a guess.
    pub(super) fn worth(&self) -> f64 {
        let least = self.safest_guess.map_or(0.0, |next_move| next_move.risk);
        let second = self.runner_up.map_or(least, |next_move| next_move.risk);
        let cost = (GUESS_PENALTY + (least + second) / 2.0).min(1.0);
        1.0 - (0..self.safe_cells).fold(cost, |cost, _| cost / 2.0)
    }
}

impl NextMove {
    fn beats(self, other: Option<Self>) -> bool {
        other.is_none_or(|other| self < other)
    }
}

/// Whether the cell's number could tell anything new. It cannot if the cell has no unsure neighbour, or has exactly
/// those of an open number.
fn may_give_information(evaluation: &Evaluation, cell_id: CellId) -> bool {
    let is_unsure = |&near: &CellId| near != cell_id && matches!(evaluation.chance(near), Some(Chance::Unsure(_)));
    let unsure_around = |middle| evaluation.clues.unknown_around(middle).filter(is_unsure);
    let is_twin = |near| evaluation.clues.is_clue(near) && unsure_around(near).eq(unsure_around(cell_id));
    unsure_around(cell_id).next().is_some_and(|first| !evaluation.clues.neighbours(first).any(is_twin))
}
