//! Finds tangles from the numbers around them, at a cost that does not depend on the board's size.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::{
    closure::{CellStatus, Tangles},
    tangle::{Tangle, Unsure},
};
use crate::{
    job::Meter,
    solver::{
        chance::Chance,
        clues::{CellId, Clues, Fact},
        excerpt::{Excerpt, linked_numbers},
    },
};

/// How many numbers are counted around a cell, in one try after another, until its tangle lies among them.
const WIDTHS: [usize; 3] = [24, 300, 4000];

/// What the numbers say without the mine total.
pub(super) struct Nearby<'a> {
    clues: &'a Clues,
    /// The reading of the meter at which the search gives up.
    limit: u64,
    /// The latest count that had each cell.
    counts: BTreeMap<CellId, Arc<Count>>,
    found: BTreeMap<CellId, CellStatus>,
}

/// The layouts of some linked numbers.
struct Count {
    numbers: BTreeSet<CellId>,
    cells: BTreeMap<CellId, Unsure>,
}

/// Whether the safe cells tell anything about the cells that the mine total ties together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NearbyInsight {
    Telling,
    Blind,
    Undecided,
}

impl<'a> Nearby<'a> {
    pub(super) fn new(clues: &'a Clues, limit: u64) -> Self {
        Self { clues, limit, counts: BTreeMap::new(), found: BTreeMap::new() }
    }

    /// Follows what the known safe cells would tell, and what the cells that they tell about would tell in turn.
    ///
    /// The interior must be able to make up for any layout of the frontier, and be too large for one cell to see.
    pub(super) async fn outlook(&mut self, meter: &Meter) -> NearbyInsight {
        let clues = self.clues;
        let (mut safe_cells, mut pending) = (clues.safe_cells().rev(), Vec::new());
        let (mut told, mut outlook) = (BTreeSet::new(), NearbyInsight::Blind);
        while let Some(observer) = pending.pop().or_else(|| safe_cells.next()) {
            if clues.unknown_around(observer).any(|near| clues.is_interior(near)) {
                return NearbyInsight::Telling;
            }
            if meter.spent() > self.limit {
                return NearbyInsight::Undecided;
            }
            for near in clues.unknown_around(observer) {
                match self.find(near, meter).await {
                    CellStatus::In(tangle) if !told.contains(&near) && tangle.is_told_by(observer, clues) => {
                        if !tangle.is_settled() {
                            return NearbyInsight::Telling;
                        }
                        told.extend(tangle.cells.keys().copied());
                        pending.extend(tangle.cells.keys());
                    }
                    CellStatus::Undecided => outlook = NearbyInsight::Undecided,
                    _ => {}
                }
            }
            meter.spend(10).await;
        }
        outlook
    }

    /// Counts up to `most` numbers around a cell. Returns `None` if that is too hard.
    async fn count(&mut self, centre: CellId, most: usize, meter: &Meter) -> Option<()> {
        let budget = self.limit.checked_sub(meter.spent())?;
        let numbers = linked_numbers(self.clues, &Vec::from_iter(self.clues.clues_around(centre)), most);
        meter.spend(15 * numbers.len() as u64).await;
        let (excerpt, sways) = Excerpt::count_with_sways(self.clues, &numbers, budget, meter).await?;
        let mut cells = BTreeMap::new();
        for (&(cell_id, chance), &sway) in excerpt.chances.iter().zip(&sways) {
            match chance {
                Chance::Safe => self.found.extend([(cell_id, CellStatus::Safe)]),
                Chance::Mine => self.found.extend([(cell_id, CellStatus::Mine)]),
                Chance::Unsure(risk) => cells.extend([(cell_id, Unsure { risk, sway })]),
            }
            meter.spend(4).await;
        }
        let count = Arc::new(Count { numbers: BTreeSet::from_iter(numbers), cells });
        self.counts.extend(count.cells.keys().map(|&cell_id| (cell_id, count.clone())));
        Some(())
    }

    /// What the counts so far say about a cell, if they are wide enough.
    async fn look_up(&mut self, cell_id: CellId, meter: &Meter) -> Option<CellStatus> {
        if !self.found.contains_key(&cell_id) {
            let Count { numbers, cells } = &**self.counts.get(&cell_id).filter(|_| meter.spent() <= self.limit)?;
            let tangle = Tangle::around(cell_id, self.clues, cells, |number| numbers.contains(&number), meter).await?;
            let tangle = Arc::new(tangle);
            self.found.extend(tangle.cells.keys().map(|&own| (own, CellStatus::In(tangle.clone()))));
        }
        self.found.get(&cell_id).cloned()
    }
}

impl Tangles for Nearby<'_> {
    async fn find(&mut self, cell_id: CellId, meter: &Meter) -> CellStatus {
        debug_assert_eq!(self.clues.fact(cell_id), Fact::Unknown);
        if self.clues.is_interior(cell_id) {
            return CellStatus::Interior;
        }
        let mut widths = WIDTHS.into_iter();
        loop {
            if let Some(status) = self.look_up(cell_id, meter).await {
                return status;
            }
            let Some(most) = widths.next() else { return CellStatus::Undecided };
            if self.count(cell_id, most, meter).await.is_none() {
                return CellStatus::Undecided;
            }
        }
    }
}
