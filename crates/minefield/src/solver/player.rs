//! The solver as a player. It is told the numbers that it opens, and never holds the layout.

use super::{Analysis, Contradiction, clues::Clues, guess::guess, odds::BUDGET};
use crate::{Cell, Position, Size, job::Meter};

pub(super) struct Player {
    clues: Clues,
}

impl Player {
    pub(super) async fn new(size: Size, meter: &Meter) -> Result<Self, Contradiction> {
        Ok(Self { clues: Clues::read(&Position::new(size), meter).await? })
    }

    pub(super) fn see(&mut self, cell: Cell, number: u8) {
        self.clues.open(self.clues.spot(cell), number);
    }

    /// The cell to open next, or `None` when only mines are left.
    pub(super) async fn choose(&mut self, meter: &Meter) -> Result<Option<Cell>, Contradiction> {
        self.clues.settle(meter).await?;
        if self.clues.safe_count() == 0 {
            let analysis = Analysis::of(self.clues.clone(), BUDGET, meter).await?;
            if analysis.safe().is_empty() {
                return Ok(guess(&analysis, meter).await.map(|guess| guess.cell));
            }
            self.clues = analysis.proved(meter).await?;
        }
        Ok(self.clues.take_safe().map(|spot| self.clues.cell(spot)))
    }
}
