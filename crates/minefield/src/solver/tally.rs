//! Weights by number of mines.

use std::ops::Range;

use super::weight::Weight;

/// A weight for each mine count in a range.
#[derive(Clone, Debug)]
pub(super) struct Tally {
    pub(super) least: usize,
    pub(super) weights: Vec<Weight>,
}

impl Tally {
    pub(super) fn mines(&self) -> Range<usize> {
        self.least..self.least + self.weights.len()
    }

    /// The layouts of two independent sets of cells together.
    pub(super) fn join(&self, other: &Self) -> Self {
        let mut weights = vec![Weight::ZERO; self.weights.len() + other.weights.len() - 1];
        for (offset, &factor) in other.weights.iter().enumerate() {
            add_scaled(&mut weights[offset..], &self.weights, factor);
        }
        Self { least: self.least + other.least, weights }
    }

    /// Given what each mine count of this set and another together is `worth`, what each of the other's is worth.
    pub(super) fn discount(&self, worth: &[Weight]) -> Vec<Weight> {
        worth.windows(self.weights.len()).map(|window| dot(window, &self.weights)).collect()
    }
}

pub(super) fn add_scaled(sums: &mut [Weight], terms: &[Weight], factor: Weight) {
    sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum += term * factor);
}

pub(super) fn dot(left: &[Weight], right: &[Weight]) -> Weight {
    left.iter().zip(right).map(|(&left, &right)| left * right).sum()
}
