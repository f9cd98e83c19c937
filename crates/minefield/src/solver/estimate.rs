//! Estimates the chances in a position that is too hard to count, or whose total is no clue.
//!
//! Cells are taken as independent, and their odds are scaled in turn until each number and the total are met on
//! average. The parts that were counted then get their own chances, at the odds that the total sets on a mine.

use super::{
    chance::{Chance, bounded, risk},
    frontier::Frontier,
    layout_graph::LayoutGraph,
    weight::Weight,
};
use crate::job::Meter;

const ROUNDS: usize = 20;
/// The odds of a mine where no total sets them. 18% of the cells is halfway between Intermediate and Expert.
pub(super) const USUAL_ODDS: f64 = 18.0 / 82.0;

pub(super) struct Estimate {
    pub(super) groups: Vec<Chance>,
    pub(super) interior: Chance,
}

pub(super) async fn estimate(
    frontier: &Frontier,
    counted: Vec<LayoutGraph>,
    mines: Option<usize>,
    meter: &Meter,
) -> Estimate {
    let cells_of = |group: usize| frontier.groups[group].cell_ids.len();
    let cells = frontier.interior + (0..frontier.groups.len()).map(cells_of).sum::<usize>();
    let mut base = mines.map_or(USUAL_ODDS, |mines| bounded(mines as f64 / (cells - mines) as f64));
    // A group's odds are its factor times the base.
    let mut factors = vec![1.0; frontier.groups.len()];
    for _ in 0..ROUNDS {
        for number in &frontier.numbers {
            let groups = || number.groups.iter().map(|&group| group as usize);
            let expected = groups().map(|group| cells_of(group) as f64 * risk(base * factors[group])).sum();
            let correction = correction(expected, number.need, number.room);
            groups().for_each(|group| factors[group] = bounded(base * factors[group] * correction) / base);
            meter.spend(2).await;
        }
        let Some(mines) = mines else { continue };
        let mut expected = frontier.interior as f64 * risk(base);
        for (group, factor) in factors.iter().enumerate() {
            expected += cells_of(group) as f64 * risk(base * factor);
            meter.spend(1).await;
        }
        base = bounded(base * correction(expected, mines, cells));
    }
    let mut groups: Vec<_> = factors.iter().map(|factor| Chance::unsure(risk(base * factor))).collect();
    for graph in counted {
        // Every mine count has a weight above zero, so a cell that comes out certain is so with any total.
        let worth = Weight::powers(base, graph.distribution().weights.len());
        graph.write_chances(worth, &mut groups, meter).await;
    }
    Estimate { groups, interior: Chance::unsure(risk(base)) }
}

/// Returns the factor on the odds of `cells` that moves their `expected` mines towards those `wanted`.
fn correction(expected: f64, wanted: usize, cells: usize) -> f64 {
    wanted as f64 / (cells - wanted) as f64 * (cells as f64 - expected) / expected
}
