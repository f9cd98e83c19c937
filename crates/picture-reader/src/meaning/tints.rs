//! The colour that each number has on one board. No colour means a number, but a number seldom has two.

use crate::cells::{Chances, Colour, Sample, Symbol};

/// A number that has fewer cells has no usual colour.
const LEAST_CELLS: usize = 4;
/// Tints that differ by less than this are the same, however clean the picture is.
const SAME_TINT: f32 = 0.25;
/// The odds on a number fall to this share in another colour. That leaves a clear one sure, since some programs dim them.
const ODDS_IN_ANOTHER_TINT: f32 = 0.07;

pub(super) struct Tints(Vec<UsualTint>);

struct UsualTint {
    symbol: Symbol,
    tint: Colour,
    /// The furthest that noise takes a cell from it.
    reach: f32,
}

impl Tints {
    pub(super) fn of(samples: &[Sample]) -> Self {
        let mut by_number = [const { Vec::new() }; 9];
        for sample in samples {
            if let Symbol::Number(number) = sample.chances.likeliest() {
                by_number[usize::from(number)].push(sample.tint);
            }
        }
        let usual = (0..).zip(by_number).filter(|(_, tints)| tints.len() >= LEAST_CELLS).map(|(number, tints)| {
            let tint = Colour::median(tints.clone());
            let noise = super::median(tints.iter().map(|other| other.distance(tint)).collect());
            UsualTint { symbol: Symbol::Number(number), tint, reach: SAME_TINT.max(2.5 * noise) }
        });
        Self(usual.collect())
    }

    /// A cell's chances, with lower odds on the numbers whose colour it does not have.
    pub(super) fn chances(&self, sample: &Sample) -> Chances {
        let others = self.0.iter().filter(|usual| usual.tint.distance(sample.tint) > usual.reach);
        others.fold(sample.chances, |chances, usual| chances.weighted(usual.symbol, ODDS_IN_ANOTHER_TINT))
    }
}
