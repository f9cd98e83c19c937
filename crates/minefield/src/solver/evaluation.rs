//! Clues together with the probabilities that follow from them, and the effect of assuming more clues.

use super::{
    Contradiction,
    chance::Chance,
    clues::{CellId, Clues, Fact},
    probabilities::{COUNTING_BUDGET, Probabilities},
};
use crate::job::Meter;

#[derive(Clone, Debug)]
pub(super) struct Evaluation {
    pub(super) clues: Clues,
    pub(super) probabilities: Probabilities,
}

/// A position that an evaluated one may turn into.
pub(super) struct Hypothesis {
    /// The share of the earlier position's layouts that fit this one.
    pub(super) likelihood: f64,
    pub(super) evaluation: Evaluation,
}

impl Evaluation {
    /// Computes the probabilities. The clues must have been propagated.
    pub(super) async fn of(clues: Clues, budget: u64, meter: &Meter) -> Result<Self, Contradiction> {
        Ok(Self { probabilities: Probabilities::of(&clues, budget, meter).await?, clues })
    }

    pub(super) fn is_exact(&self) -> bool {
        self.probabilities.layouts.is_some()
    }

    /// The chance of a mine in the cell, or `None` unless the cell is covered.
    #[inline]
    pub(super) fn chance(&self, cell_id: CellId) -> Option<Chance> {
        match self.clues.fact(cell_id) {
            Fact::Unknown => Some(self.probabilities.chance(cell_id)),
            Fact::Safe => Some(Chance::Safe),
            Fact::Mine => Some(Chance::Mine),
            Fact::Number(_) | Fact::Border => None,
        }
    }

    /// The probability of a mine.
    pub(super) fn risk(&self, cell_id: CellId) -> f64 {
        self.chance(cell_id).map_or(0.0, Chance::risk)
    }

    /// Evaluates the position with `more` clues. Returns `None` if they cannot be true or are too hard to count.
    pub(super) async fn assume(&self, more: impl FnOnce(&mut Clues), meter: &Meter) -> Option<Hypothesis> {
        let mut clues = self.clues.clone();
        more(&mut clues);
        meter.spend(clues.cell_ids().len() as u64 / 32).await;
        clues.propagate(meter).await.ok()?;
        let evaluation = Self::of(clues, COUNTING_BUDGET, meter).await.ok()?;
        Some(Hypothesis {
            likelihood: evaluation.probabilities.layouts?.divided_by(self.probabilities.layouts?),
            evaluation,
        })
    }
}
