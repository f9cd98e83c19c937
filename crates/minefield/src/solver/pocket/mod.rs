//! Finds pockets: unknown cells about which nothing can be learnt without opening one of them.

mod hidden;
mod walled;

use super::{Deductions, Guess, GuessReason, ROUNDING_ERROR, WholeCount, clues::CellId};
use crate::{Cell, job::Meter};

/// Unknown cells whose count of mines is settled, and whose layouts no cell outside them can tell apart.
pub(crate) struct Pocket {
    /// The cells, sorted, each with its chance of a mine. None is safe.
    risks: Vec<(Cell, f64)>,
}

impl Deductions {
    /// Finds a pocket that has this unknown cell. With a `whole` count, the mine total may be what settles its mines.
    pub(crate) async fn pocket_of(&self, cell: Cell, whole: Option<&WholeCount>, meter: &Meter) -> Option<Pocket> {
        let cell_id = self.clues.cell_id(cell);
        let risks: Vec<(CellId, f64)> = match hidden::find(&self.clues, cell_id, meter).await {
            Some(risks) => risks,
            None => walled::find(self, cell_id, whole, meter).await?,
        };
        let mut risks: Vec<_> = risks.into_iter().map(|(cell_id, risk)| (self.clues.cell(cell_id), risk)).collect();
        risks.sort_by_key(|&(cell, _)| cell);
        risks.iter().all(|&(_, risk)| risk > 0.0).then_some(Pocket { risks })
    }
}

impl Pocket {
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.risks.iter().map(|&(cell, _)| cell)
    }

    pub(crate) fn risk(&self, cell: Cell) -> Option<f64> {
        self.risks.iter().find(|(own, _)| *own == cell).map(|&(_, risk)| risk)
    }

    /// The safest cell, which is `preferred` if no other is safer.
    pub(crate) fn safest(&self, preferred: Cell) -> Option<Guess> {
        let least_risk = self.risks.iter().map(|&(_, risk)| risk).reduce(f64::min)?;
        let safest = self.risks.iter().filter(|&&(_, risk)| risk - least_risk < ROUNDING_ERROR);
        let &(cell, risk) = safest.min_by_key(|&&(cell, _)| cell != preferred)?;
        let reason = if (risk - 0.5).abs() < ROUNDING_ERROR { GuessReason::FiftyFifty } else { GuessReason::Safest };
        Some(Guess { cell, risk, least_risk: risk, reason })
    }
}
