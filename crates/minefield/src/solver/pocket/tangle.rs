//! Splits the unknown cells into tangles, which are the smallest sets whose mines do not depend on other cells.

use std::collections::BTreeMap;

use crate::{
    job::Meter,
    solver::{
        clues::{CellId, Clues},
        sway::{SETTLED, Sway},
    },
};

/// What a count of the layouts says about a cell that may or may not be a mine.
#[derive(Clone, Copy)]
pub(super) struct Unsure {
    pub(super) risk: f64,
    pub(super) sway: Sway,
}

/// Cells of which every number sees as many mines in each layout. Only the mine total can tie them to other cells.
#[derive(Default)]
pub(super) struct Tangle {
    pub(super) cells: BTreeMap<CellId, Unsure>,
    /// The sum of the cells' sways.
    pub(super) sway: Sway,
}

impl Tangle {
    /// Grows the tangle of a cell among the `counted` ones. Returns `None` if it meets a number that was not counted.
    pub(super) async fn around(
        start: CellId,
        clues: &Clues,
        counted: &BTreeMap<CellId, Unsure>,
        is_counted: impl Fn(CellId) -> bool,
        meter: &Meter,
    ) -> Option<Self> {
        let (mut tangle, mut pending) = (Self::default(), vec![start]);
        tangle.add(start, *counted.get(&start)?);
        while let Some(cell_id) = pending.pop() {
            for number in clues.neighbours(cell_id) {
                if !clues.is_clue(number) {
                    continue;
                }
                if !is_counted(number) {
                    return None;
                }
                let seen = tangle.sway_around(number, clues);
                let others: Vec<CellId> = clues
                    .unknown_around(number)
                    .filter(|near| seen != SETTLED && counted.contains_key(near) && !tangle.cells.contains_key(near))
                    .collect();
                let sways: Vec<Sway> = others.iter().map(|other| counted[other].sway).collect();
                for place in counterweights(seen, &sways)? {
                    tangle.add(others[place], counted[&others[place]]);
                    pending.push(others[place]);
                }
                meter.spend(6 + (1 << others.len()) / 16).await;
            }
        }
        Some(tangle)
    }

    pub(super) fn add(&mut self, cell_id: CellId, unsure: Unsure) {
        self.cells.insert(cell_id, unsure);
        self.sway += unsure.sway;
    }

    /// Takes in the cells of another tangle. The smaller of the two is moved, since the interior can be huge.
    pub(super) async fn absorb(&mut self, mut other: Self, meter: &Meter) {
        if other.cells.len() > self.cells.len() {
            std::mem::swap(self, &mut other);
        }
        for (cell_id, unsure) in other.cells {
            self.add(cell_id, unsure);
            meter.spend(3).await;
        }
    }

    /// Whether it holds as many mines in every layout.
    pub(super) fn is_settled(&self) -> bool {
        self.sway == SETTLED
    }

    /// Whether the number of this other cell would tell some of the tangle's layouts apart.
    pub(super) fn is_told_by(&self, observer: CellId, clues: &Clues) -> bool {
        !self.cells.contains_key(&observer) && self.sway_around(observer, clues) != SETTLED
    }

    fn sway_around(&self, observer: CellId, clues: &Clues) -> Sway {
        clues.unknown_around(observer).filter_map(|near| self.cells.get(&near)).map(|unsure| unsure.sway).sum()
    }
}

/// The places of some `others` that cancel a sway, and of which none can be left out. It tries every subset.
pub(super) fn counterweights(sway: Sway, others: &[Sway]) -> Option<Vec<usize>> {
    let mut sums = vec![sway];
    for &other in others {
        (0..sums.len()).for_each(|subset| sums.push(sums[subset] + other));
    }
    // A subset comes before every set that contains it.
    let subset = sums.iter().position(|&sum| sum == SETTLED)?;
    Some((0..others.len()).filter(|place| subset >> place & 1 == 1).collect())
}
