//! Clues together with the odds that follow from them, and what more clues would change.

use super::{
    Contradiction,
    chance::Chance,
    clues::{Clues, Fact, Spot},
    odds::{BUDGET, Odds},
};
use crate::job::Meter;

#[derive(Clone, Debug)]
pub(super) struct Survey {
    pub(super) clues: Clues,
    pub(super) odds: Odds,
}

/// A position that a surveyed one may turn into.
pub(super) struct Supposition {
    /// Its share of the layouts.
    pub(super) likelihood: f64,
    pub(super) survey: Survey,
}

impl Survey {
    /// The clues must be settled.
    pub(super) async fn of(clues: Clues, budget: u64, meter: &Meter) -> Result<Self, Contradiction> {
        Ok(Self { odds: Odds::of(&clues, budget, meter).await?, clues })
    }

    pub(super) fn is_exact(&self) -> bool {
        self.odds.layouts.is_some()
    }

    /// `None` unless the cell is covered.
    #[inline]
    pub(super) fn chance(&self, spot: Spot) -> Option<Chance> {
        match self.clues.fact(spot) {
            Fact::Unknown => Some(self.odds.chance(spot)),
            Fact::Safe => Some(Chance::Safe),
            Fact::Mine => Some(Chance::Mine),
            Fact::Number(_) | Fact::Rim => None,
        }
    }

    /// The probability of a mine.
    pub(super) fn risk(&self, spot: Spot) -> f64 {
        self.chance(spot).map_or(0.0, Chance::risk)
    }

    /// What would follow from some `more` clues, or `None` if they cannot be true or are too hard to count.
    pub(super) async fn suppose(&self, more: impl FnOnce(&mut Clues), meter: &Meter) -> Option<Supposition> {
        let mut clues = self.clues.clone();
        more(&mut clues);
        meter.spend(clues.spots().len() as u64 / 32).await;
        clues.settle(meter).await.ok()?;
        let survey = Self::of(clues, BUDGET, meter).await.ok()?;
        Some(Supposition { likelihood: survey.odds.layouts?.over(self.odds.layouts?), survey })
    }
}
