//! The cells that are worth a look ahead.

use crate::{
    solver::{
        clues::{Clues, Fact, Spot},
        survey::Survey,
    },
    work::Meter,
};

/// Interior cells are equally safe, so only the most promising are tried.
const MOST_INTERIOR: usize = 10;

/// The frontier and a few interior cells, safest first.
pub(super) async fn candidates(survey: &Survey, meter: &Meter) -> Vec<Spot> {
    let mut spots = interior(&survey.clues, meter).await;
    spots.extend(survey.odds.frontier.groups.iter().flat_map(|group| group.spots.iter()));
    spots.sort_by(|&a, &b| survey.risk(a).total_cmp(&survey.risk(b)));
    spots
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
