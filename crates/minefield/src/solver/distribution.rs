//! Counts of layouts by their number of mines.

use std::ops::Range;

use super::weight::Weight;

/// A weight for each mine count in a range.
#[derive(Clone, Debug)]
pub(super) struct Distribution {
    pub(super) least: usize,
    pub(super) weights: Vec<Weight>,
}

impl Distribution {
    pub(super) fn mines(&self) -> Range<usize> {
        self.least..self.least + self.weights.len()
    }

    /// Returns the distribution of two independent sets of cells together.
    pub(super) fn join(&self, other: &Self) -> Self {
        let mut weights = vec![Weight::ZERO; self.weights.len() + other.weights.len() - 1];
        for (offset, &factor) in other.weights.iter().enumerate() {
            add_scaled(&mut weights[offset..], &self.weights, factor);
        }
        Self { least: self.least + other.least, weights }
    }

    /// Sums this set out of a joined one. Given the `worth` of each mine count of both sets together, it returns the
    /// worth of each mine count of the other set.
    pub(super) fn sum_out(&self, worth: &[Weight]) -> Vec<Weight> {
        worth.windows(self.weights.len()).map(|window| dot(window, &self.weights)).collect()
    }
}

pub(super) fn add_scaled(sums: &mut [Weight], terms: &[Weight], factor: Weight) {
    sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum += term * factor);
}

pub(super) fn dot(left: &[Weight], right: &[Weight]) -> Weight {
    left.iter().zip(right).map(|(&left, &right)| left * right).sum()
}
