//! Finds pockets: unknown cells about which nothing can be learnt without opening one of them.
//!
//! The layouts of a position are all the ways to combine the layouts of its tangles (`tangle.rs`). A pocket is a set of
//! tangles that no cell outside it tells about, so each cell has one smallest pocket or none (`closure.rs`). No layout
//! is ever listed, and the work is about that of counting them.

mod closure;
mod nearby;
mod tangle;
#[cfg(test)]
mod tests;
mod ties;
mod whole;

use std::collections::BTreeMap;

use self::{
    closure::{Closure, close},
    nearby::{Nearby, NearbyInsight},
    whole::Whole,
};
use super::{Contradiction, Deductions, Guess, GuessReason, ROUNDING_ERROR, WholeCount, clues::CellId};
use crate::{Cell, job::Meter};

/// The units of work after which only a count of the whole board can decide.
const NEARBY_BUDGET: u64 = 600_000;

/// Unknown cells whose count of mines is settled, and whose layouts no cell outside them can tell apart.
pub(crate) struct Pocket {
    /// The cells, sorted, each with its chance of a mine. None is safe.
    risks: Vec<(Cell, f64)>,
}

/// Whether opening safe cells could ever help with an unknown cell.
pub(crate) enum Help {
    /// A safe cell tells about it, or about cells that tell about it.
    Possible,
    /// None can, because it lies in this pocket.
    SealedIn(Pocket),
    /// None can, but its pocket takes in the whole interior and has not been listed.
    OutOfReach,
    /// The search has run out of work.
    Undecided,
}

impl Deductions {
    /// Decides from the numbers around an unknown cell, and around the safe cells, whether anything can help with it.
    pub(crate) async fn help_nearby(&mut self, cell: Cell, meter: &Meter) -> Result<Help, Contradiction> {
        let limit = meter.spent() + NEARBY_BUDGET;
        let mut nearby = Nearby::new(&self.clues, limit);
        let closure = close(self.clues.cell_id(cell), &self.clues, &mut nearby, meter).await;
        let fits_around_one_cell = self.interior <= self.size().neighbourhood().most_neighbours();
        // Only a roomy interior is sure to tie together all the cells whose count of mines is open.
        if !matches!(closure, Closure::TiedToTotal) || self.total_may_matter() || fits_around_one_cell {
            return Ok(self.help_by(closure));
        }
        let mut outlook = nearby.outlook(meter).await;
        if outlook == NearbyInsight::Blind && !self.is_all_counted() {
            self.count_all(limit, meter).await?;
            outlook = Nearby::new(&self.clues, limit + NEARBY_BUDGET).outlook(meter).await;
        }
        Ok(match outlook {
            NearbyInsight::Telling => Help::Possible,
            NearbyInsight::Blind if self.is_all_counted() => Help::OutOfReach,
            NearbyInsight::Blind | NearbyInsight::Undecided => Help::Undecided,
        })
    }

    /// Decides for each of these unknown cells, from the whole position and its mine total. It lists every pocket.
    pub(crate) async fn help_anywhere(&self, cells: &[Cell], count: &WholeCount, meter: &Meter) -> Vec<Help> {
        let Some(mut whole) = Whole::of(&self.clues, count, meter).await else {
            return cells.iter().map(|_| Help::Undecided).collect();
        };
        let mut helps = Vec::new();
        for &cell in cells {
            helps.push(self.help_by(close(self.clues.cell_id(cell), &self.clues, &mut whole, meter).await));
        }
        helps
    }

    fn help_by(&self, closure: Closure) -> Help {
        match closure {
            Closure::Closed(risks) => Help::SealedIn(self.pocket(risks)),
            Closure::Open => Help::Possible,
            Closure::TiedToTotal | Closure::Undecided => Help::Undecided,
        }
    }

    fn pocket(&self, risks: BTreeMap<CellId, f64>) -> Pocket {
        let mut risks: Vec<_> = risks.into_iter().map(|(cell_id, risk)| (self.clues.cell(cell_id), risk)).collect();
        risks.sort_by_key(|&(cell, _)| cell);
        Pocket { risks }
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
