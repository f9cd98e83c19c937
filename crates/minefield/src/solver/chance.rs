//! How likely a cell is to hold a mine, with certainty kept apart from rounding.

use super::weight::Weight;

/// Probabilities that are closer than this differ only by rounding.
pub(super) const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Chance {
    Safe,
    Mine,
    /// Strictly between 0 and 1.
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

/// The mined and the clear cells of a set of interchangeable cells, summed over layouts.
#[derive(Clone, Copy)]
pub(super) struct Split {
    mined: Weight,
    clear: Weight,
}

impl Split {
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
            Chance::unsure(self.mined.over(self.mined + self.clear))
        }
    }
}
