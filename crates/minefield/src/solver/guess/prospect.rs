//! How well a position stands, judged without a search.

use crate::{
    job::Meter,
    solver::{chance::Chance, clues::Spot, survey::Survey},
};

/// What having to guess costs beyond its risk, since one guess tends to bring another.
const STUCK: f64 = 0.03;

/// The ways on from a position. Cells that can tell nothing are left out.
#[derive(Default)]
pub(super) struct Prospect {
    pub(super) safe_cells: usize,
    safe_cell: Option<Way>,
    safest_guess: Option<Way>,
    runner_up: Option<Way>,
}

/// Of two ways, the lesser is the more promising.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Way {
    risk: f64,
    unknown_neighbours: usize,
    spot: Spot,
}

impl Prospect {
    pub(super) async fn of(survey: &Survey, meter: &Meter) -> Self {
        let mut prospect = Self::default();
        for spot in survey.clues.spots() {
            let Some(chance) = survey.chance(spot) else { continue };
            let way = Way { risk: chance.risk(), unknown_neighbours: survey.clues.unknown_count(spot), spot };
            match chance {
                Chance::Safe if may_tell(survey, spot) => prospect.add_safe(way),
                Chance::Unsure(_) if way.beats(prospect.runner_up) && may_tell(survey, spot) => prospect.add_guess(way),
                _ => {}
            }
        }
        meter.spend(survey.clues.spots().len() as u64 / 4).await;
        prospect
    }

    fn add_safe(&mut self, way: Way) {
        self.safe_cells += 1;
        if way.beats(self.safe_cell) {
            self.safe_cell = Some(way);
        }
    }

    fn add_guess(&mut self, way: Way) {
        self.runner_up = if way.beats(self.safest_guess) { self.safest_guess.replace(way) } else { Some(way) };
    }

    /// The cell to open.
    pub(super) fn next(&self) -> Option<Spot> {
        self.safe_cell.or(self.safest_guess).map(|way| way.spot)
    }

    /// From 0 to 1: roughly the chance of getting past the next guess. Each safe cell halves the need for one.
    pub(super) fn worth(&self) -> f64 {
        let least = self.safest_guess.map_or(0.0, |way| way.risk);
        let second = self.runner_up.map_or(least, |way| way.risk);
        let cost = (STUCK + (least + second) / 2.0).min(1.0);
        1.0 - (0..self.safe_cells).fold(cost, |cost, _| cost / 2.0)
    }
}

impl Way {
    fn beats(self, other: Option<Self>) -> bool {
        other.is_none_or(|other| self < other)
    }
}

/// False if the cell has no unsure neighbour, or just those of an open number.
fn may_tell(survey: &Survey, spot: Spot) -> bool {
    let is_unsure = |&near: &Spot| near != spot && matches!(survey.chance(near), Some(Chance::Unsure(_)));
    let unsure_around = |middle| survey.clues.unknown_around(middle).filter(is_unsure);
    let is_twin = |near| survey.clues.is_clue(near) && unsure_around(near).eq(unsure_around(spot));
    unsure_around(spot).next().is_some_and(|first| !survey.clues.neighbours(first).into_iter().any(is_twin))
}
