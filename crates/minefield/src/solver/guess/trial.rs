//! Goes through the numbers that a cell could show, for as long as the cell could still beat a rival.

use std::ops::RangeInclusive;

use crate::{
    job::Meter,
    solver::{
        chance::ROUNDING,
        clues::Spot,
        survey::{Supposition, Survey},
    },
};

pub(super) struct Trial<'a> {
    survey: &'a Survey,
    spot: Spot,
    numbers: RangeInclusive<u8>,
    rival: f64,
    score: f64,
    /// The likelihood of the numbers that have not been judged.
    unseen: f64,
}

impl<'a> Trial<'a> {
    pub(super) fn new(survey: &'a Survey, spot: Spot, rival: f64) -> Self {
        let numbers = survey.clues.numbers_for(spot);
        Self { survey, spot, numbers, rival, score: 0.0, unseen: 1.0 - survey.risk(spot) }
    }

    /// The position after another number. A number that is known beforehand tells nothing, and is left out.
    pub(super) async fn next(&mut self, meter: &Meter) -> Option<Supposition> {
        while self.unseen > ROUNDING && self.score + self.unseen > self.rival {
            let number = self.numbers.next()?;
            if let Some(next) = self.survey.suppose(|clues| clues.open(self.spot, number), meter).await {
                return (next.likelihood < 1.0 - self.survey.risk(self.spot) - ROUNDING).then_some(next);
            }
        }
        None
    }

    /// Enters what a position from [`Trial::next`] is `worth`, from 0 to 1.
    pub(super) fn judge(&mut self, next: &Supposition, worth: f64) {
        self.score += next.likelihood * worth;
        self.unseen -= next.likelihood;
    }

    /// The mean worth, if it beats the rival.
    pub(super) fn score(&self) -> Option<f64> {
        (self.score > self.rival + ROUNDING).then_some(self.score)
    }
}
