//! Scores a guess over the numbers that its cell could show, and stops once it can no longer beat a given score.

use std::ops::RangeInclusive;

use crate::{
    job::Meter,
    solver::{
        chance::ROUNDING_ERROR,
        clues::CellId,
        evaluation::{Evaluation, Hypothesis},
    },
};

pub(super) struct GuessScorer<'a> {
    evaluation: &'a Evaluation,
    cell_id: CellId,
    numbers: RangeInclusive<u8>,
    score_to_beat: f64,
    score: f64,
    /// The total likelihood of the numbers that have not been scored yet.
    unscored: f64,
}

impl<'a> GuessScorer<'a> {
    pub(super) fn new(evaluation: &'a Evaluation, cell_id: CellId, score_to_beat: f64) -> Self {
        let numbers = evaluation.clues.numbers_for(cell_id);
        Self { evaluation, cell_id, numbers, score_to_beat, score: 0.0, unscored: 1.0 - evaluation.risk(cell_id) }
    }

    /// Returns the position after the next possible number. A number that is known beforehand tells nothing, and is
    /// left out.
    pub(super) async fn next(&mut self, meter: &Meter) -> Option<Hypothesis> {
        while self.unscored > ROUNDING_ERROR && self.score + self.unscored > self.score_to_beat {
            let number = self.numbers.next()?;
            if let Some(next) = self.evaluation.assume(|clues| clues.open(self.cell_id, number), meter).await {
                return (next.likelihood < 1.0 - self.evaluation.risk(self.cell_id) - ROUNDING_ERROR).then_some(next);
            }
        }
        None
    }

    /// Adds what a position from [`GuessScorer::next`] is `worth`, from 0 to 1.
    pub(super) fn add_outcome(&mut self, next: &Hypothesis, worth: f64) {
        self.score += next.likelihood * worth;
        self.unscored -= next.likelihood;
    }

    /// The mean worth, if it exceeds the score to beat.
    pub(super) fn score(&self) -> Option<f64> {
        (self.score > self.score_to_beat + ROUNDING_ERROR).then_some(self.score)
    }
}
