//! The mine probability of every covered cell.

use super::{
    Contradiction,
    chance::Chance,
    clues::{Clues, Fact},
    evaluation::Evaluation,
    probabilities::COUNTING_BUDGET,
};
use crate::{Cell, Job, VisibleBoard, job::Meter};

/// Computes the mine probabilities from the numbers and the mine total. Flags count as covered cells.
pub fn analyse(position: &VisibleBoard) -> Job<Result<Analysis, Contradiction>> {
    let position = position.clone();
    Job::new(|meter| async move { analyse_with(&position, &meter).await })
}

/// Does the same as [`analyse`], within another job.
pub(crate) async fn analyse_with(position: &VisibleBoard, meter: &Meter) -> Result<Analysis, Contradiction> {
    Analysis::of(Clues::read(position, meter).await?, COUNTING_BUDGET, meter).await
}

/// How likely each covered cell is to hold a mine, with every layout that fits equally likely.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(super) evaluation: Evaluation,
    safe: Vec<Cell>,
    mines: Vec<Cell>,
}

impl Analysis {
    pub(super) async fn of(clues: Clues, budget: u64, meter: &Meter) -> Result<Self, Contradiction> {
        let size = clues.size();
        let evaluation = Evaluation::of(clues, budget, meter).await?;
        let mut analysis = Self { evaluation, safe: Vec::new(), mines: Vec::new() };
        for row in 0..size.rows() {
            for cell in (0..size.columns()).map(|column| Cell::new(column, row)) {
                match analysis.chance(cell) {
                    Some(Chance::Safe) => analysis.safe.push(cell),
                    Some(Chance::Mine) => analysis.mines.push(cell),
                    _ => {}
                }
            }
            meter.spend(u64::from(size.columns()) / 4).await;
        }
        Ok(analysis)
    }

    /// Whether the probabilities are exact. If counting took too much work they are estimates, and [`Analysis::safe`]
    /// and [`Analysis::mines`] are right but may be incomplete. They are estimates too unless
    /// [the total is a clue](VisibleBoard::is_total_a_clue).
    pub fn is_exact(&self) -> bool {
        self.evaluation.is_exact()
    }

    /// The probability of a mine, or `None` for a cell that is open or off the board. Only a proof gives 0 or 1.
    pub fn probability(&self, cell: Cell) -> Option<f64> {
        self.evaluation.clues.size().contains(cell).then(|| self.chance(cell))?.map(Chance::risk)
    }

    /// The covered cells that are proved safe, row by row.
    pub fn safe(&self) -> &[Cell] {
        &self.safe
    }

    /// The cells that are proved to be mines, row by row.
    pub fn mines(&self) -> &[Cell] {
        &self.mines
    }

    /// Returns the clues with the cells entered that only counting has proved.
    pub(super) async fn proved(&self, meter: &Meter) -> Result<Clues, Contradiction> {
        let mut clues = self.evaluation.clues.clone();
        for (cells, fact) in [(&self.safe, Fact::Safe), (&self.mines, Fact::Mine)] {
            for &cell in cells {
                if clues.fact(clues.cell_id(cell)) == Fact::Unknown {
                    clues.learn(clues.cell_id(cell), fact);
                }
                meter.spend(1).await;
            }
        }
        clues.propagate(meter).await?;
        Ok(clues)
    }

    #[inline]
    fn chance(&self, cell: Cell) -> Option<Chance> {
        self.evaluation.chance(self.evaluation.clues.cell_id(cell))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{FirstClick, Layout, Seen, Size};

    #[test]
    fn an_estimate_is_close_and_never_wrongly_certain() {
        let size = Size::new(12, 12, 30).unwrap();
        let (mut estimates, mut cells, mut error) = (0, 0.0, 0.0);
        for seed in 0..400 {
            let layout = Layout::deal(size, FirstClick::Safe, Cell::new(0, 0), seed);
            let shown = Layout::deal(size, FirstClick::Safe, Cell::new(0, 0), !seed);
            let mut position = VisibleBoard::new(size);
            for cell in shown.mines().filter(|&cell| !layout.is_mine(cell)) {
                position
                    .set(cell, Seen::Number(size.neighbours(cell).filter(|&near| layout.is_mine(near)).count() as u8));
            }
            let exact = analyse(&position).finish().unwrap();
            let job = Job::new(|meter| async move {
                Analysis::of(Clues::read(&position, &meter).await?, seed % 20 * 50, &meter).await
            });
            let rough = job.finish().unwrap();
            estimates += usize::from(!rough.is_exact());
            assert!(rough.safe().iter().all(|cell| exact.safe().contains(cell)));
            assert!(rough.mines().iter().all(|cell| exact.mines().contains(cell)));
            for (rough, exact) in size.cells().filter_map(|cell| rough.probability(cell).zip(exact.probability(cell))) {
                assert!(rough == exact || (rough > 0.0 && rough < 1.0));
                error += (rough - exact).abs();
                cells += 1.0;
            }
        }
        assert!(estimates > 200, "{estimates}");
        assert!(error / cells < 0.03, "{}", error / cells);
    }
}
