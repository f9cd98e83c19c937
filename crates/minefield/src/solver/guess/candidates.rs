//! The cells that are worth a look ahead.

use crate::{
    job::Meter,
    solver::{
        clues::{Clues, Fact, Spot},
        survey::Survey,
    },
};

/// Interior cells are equally safe, so only the most promising are tried.
const MOST_INTERIOR: usize = 10;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) spot: Spot,
    pub(super) safety: f64,
    /// How much less likely a loss to a later coin toss is once this cell is survived.
    pub(super) defusing: f64,
}

/// The frontier and a few interior cells, safest first.
pub(super) async fn candidates(survey: &Survey, meter: &Meter) -> Vec<Candidate> {
    let mut spots = interior(&survey.clues, meter).await;
    spots.extend(survey.odds.frontier.groups.iter().flat_map(|group| group.spots.iter()));
    spots.sort_by(|&a, &b| survey.risk(a).total_cmp(&survey.risk(b)));
    spots.into_iter().map(|spot| Candidate { spot, safety: 1.0 - survey.risk(spot), defusing: 0.0 }).collect()
}

/// The interior cells with the fewest interior neighbours, whose numbers are the likeliest to prove something.
async fn interior(clues: &Clues, meter: &Meter) -> Vec<Spot> {
    let is_interior = |&spot: &Spot| {
        clues.fact(spot) == Fact::Unknown && !clues.neighbours(spot).into_iter().any(|near| clues.is_clue(near))
    };
    let mut best: Vec<(usize, Spot)> = Vec::new();
    for spot in clues.spots().filter(is_interior) {
        let company = clues.unknown_around(spot).filter(is_interior).count();
        best.insert(best.partition_point(|&(other, _)| other <= company), (company, spot));
        best.truncate(MOST_INTERIOR);
        meter.spend(3).await;
    }
    best.into_iter().map(|(_, spot)| spot).collect()
}
