//! Finds pockets: unknown cells about which nothing can be learnt without opening one of them.

mod hidden;
mod remainder;
mod walled;

use super::{Deductions, Guess, GuessReason, ROUNDING_ERROR, WholeCount, clues::CellId};
use crate::{Cell, job::Meter};

/// Unknown cells whose count of mines is settled, and whose layouts no cell outside them can tell apart.
pub(crate) struct Pocket {
    /// The cells, sorted, each with its chance of a mine. None is safe.
    risks: Vec<(Cell, f64)>,
}

impl Deductions {
    /// Whether so few cells lie away from the numbers that the mine total might settle a pocket's mines.
    pub(crate) fn total_may_seal(&self) -> bool {
        self.interior <= walled::MAX_CELLS
    }

    /// Finds a pocket that has this unknown cell. With a `whole` count, the mine total may be what settles its mines.
    pub(crate) async fn pocket_of(&self, cell: Cell, whole: Option<&WholeCount>, meter: &Meter) -> Option<Pocket> {
        let risks = self.risks_in_pocket(self.clues.cell_id(cell), whole, meter).await?;
        let mut risks: Vec<_> = risks.into_iter().map(|(cell_id, risk)| (self.clues.cell(cell_id), risk)).collect();
        risks.sort_by_key(|&(cell, _)| cell);
        risks.iter().all(|&(_, risk)| risk > 0.0).then_some(Pocket { risks })
    }

    /// Tries each way to find a pocket, cheapest first.
    async fn risks_in_pocket(
        &self,
        start: CellId,
        whole: Option<&WholeCount>,
        meter: &Meter,
    ) -> Option<Vec<(CellId, f64)>> {
        if let Some(risks) = hidden::find(&self.clues, start, None, meter).await {
            return Some(risks);
        }
        let walled = walled::find(self, start, whole, meter).await;
        if walled.is_some() || whole.is_none() || self.interior > hidden::MAX_CELLS {
            return walled;
        }
        let remainder = remainder::find(&self.clues, hidden::MAX_CELLS, meter).await?;
        hidden::find(&self.clues, start, Some(&remainder), meter).await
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
        let reason = if super::is_even(risk) { GuessReason::FiftyFifty } else { GuessReason::Safest };
        Some(Guess { cell, risk, least_risk: risk, reason })
    }
}
