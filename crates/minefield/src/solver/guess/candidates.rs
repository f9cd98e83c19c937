//! The cells that are worth a look ahead.

use crate::{
    solver::{
        Analysis,
        clues::{Clues, Fact, Spot},
    },
    work::Meter,
};

/// Interior cells are equally safe, so only the most promising are tried.
const MOST_INTERIOR: usize = 10;

/// The frontier and a few interior cells, safest first.
pub(super) async fn candidates(analysis: &Analysis, meter: &Meter) -> Vec<Spot> {
    let mut spots = interior(&analysis.clues, meter).await;
    spots.extend(analysis.odds.frontier.groups.iter().flat_map(|group| group.spots.iter()));
    spots.sort_by(|&a, &b| analysis.risk(a).total_cmp(&analysis.risk(b)));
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
