//! The solver as a player. It is told the number of each cell that it opens, and never sees the layout.

use super::{Analysis, Contradiction, clues::Clues, guess::guess, probabilities::COUNTING_BUDGET};
use crate::{Cell, Size, VisibleBoard, job::Meter};

pub(super) struct AutoPlayer {
    clues: Clues,
}

impl AutoPlayer {
    pub(super) async fn new(size: Size, meter: &Meter) -> Result<Self, Contradiction> {
        Ok(Self { clues: Clues::read(&VisibleBoard::new(size), meter).await? })
    }

    pub(super) fn see(&mut self, cell: Cell, number: u8) {
        self.clues.open(self.clues.cell_id(cell), number);
    }

    /// Returns the cell to open next, or `None` when only mines are left.
    pub(super) async fn choose(&mut self, meter: &Meter) -> Result<Option<Cell>, Contradiction> {
        self.clues.propagate(meter).await?;
        if self.clues.safe_count() == 0 {
            let analysis = Analysis::of(self.clues.clone(), COUNTING_BUDGET, meter).await?;
            if analysis.safe().is_empty() {
                return Ok(guess(&analysis, meter).await.map(|guess| guess.cell));
            }
            self.clues = analysis.proved(meter).await?;
        }
        Ok(self.clues.take_safe().map(|cell_id| self.clues.cell(cell_id)))
    }
}
