//! The chance that a cell holds a mine. Certainty has variants of its own, so that rounding cannot produce it.

use super::weight::Weight;

/// Probabilities that are closer than this differ only by rounding.
pub(crate) const ROUNDING_ERROR: f64 = 1e-9;

/// Estimated odds stay between this and its inverse.
const MAX_ODDS: f64 = 1000.0;

/// Whether a cell with this risk is as likely to be a mine as not.
pub(crate) fn is_even(risk: f64) -> bool {
    (risk - 0.5).abs() < ROUNDING_ERROR
}

/// Keeps estimated odds from looking certain.
pub(super) fn bounded(odds: f64) -> f64 {
    odds.clamp(1.0 / MAX_ODDS, MAX_ODDS)
}

/// The chance of a mine, given the odds on one.
pub(super) fn risk(odds: f64) -> f64 {
    odds / (1.0 + odds)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Chance {
    Safe,
    Mine,
    /// A probability strictly between 0 and 1.
    Unsure(f64),
}

impl Chance {
    pub(super) fn unsure(risk: f64) -> Self {
        Self::Unsure(risk.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down()))
    }

    pub(super) fn risk(self) -> f64 {
        match self {
            Self::Safe => 0.0,
            Self::Mine => 1.0,
            Self::Unsure(risk) => risk,
        }
    }
}

/// The number of mines and of safe cells in a set of interchangeable cells, each summed over all layouts.
#[derive(Clone, Copy)]
pub(super) struct MineShare {
    mined: Weight,
    clear: Weight,
}

impl MineShare {
    pub(super) const EMPTY: Self = Self { mined: Weight::ZERO, clear: Weight::ZERO };

    /// Adds layouts that have `mines` among the set's `cells`.
    pub(super) fn add(&mut self, layouts: Weight, mines: usize, cells: usize) {
        self.mined += layouts * mines as f64;
        self.clear += layouts * (cells - mines) as f64;
    }

    pub(super) fn chance(self) -> Chance {
        if self.mined.is_zero() {
            Chance::Safe
        } else if self.clear.is_zero() {
            Chance::Mine
        } else {
            Chance::unsure(self.mined.divided_by(self.mined + self.clear))
        }
    }
}
