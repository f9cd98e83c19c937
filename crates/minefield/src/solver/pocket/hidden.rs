//! Finds a small pocket that needs no wall, such as a 50/50: every cell beside it sees as many mines in each layout.
//!
//! It starts from a few cells, and takes in whatever could tell their layouts apart until nothing can.

use std::collections::BTreeSet;

use super::remainder::Remainder;
use crate::{
    job::Meter,
    solver::clues::{CellId, Clues, Fact},
};

/// The most cells in such a pocket.
pub(super) const MAX_CELLS: usize = 16;
/// The most layouts of such a pocket.
const MAX_LAYOUTS: usize = 64;
/// The units of work after which the search gives up.
const BUDGET: u64 = 100_000;

/// A set of cells, with a bit for each in the order of a list.
type Mask = u128;

/// Returns the cells of a pocket that has `start`, with their risks. A `remainder` serves as one more clue.
pub(super) async fn find(
    clues: &Clues,
    start: CellId,
    remainder: Option<&Remainder>,
    meter: &Meter,
) -> Option<Vec<(CellId, f64)>> {
    let deadline = meter.spent() + BUDGET;
    let pairs = clues.unknown_around(start).map(|other| BTreeSet::from([start, other]));
    let of_numbers = clues.clues_around(start).map(|number| clues.unknown_around(number).collect());
    let of_total = remainder.map(|remainder| &remainder.cells).filter(|cells| cells.contains(&start)).cloned();
    let mut tried = BTreeSet::new();
    for mut cells in of_numbers.chain(pairs).chain(of_total) {
        while cells.len() <= MAX_CELLS && meter.spent() <= deadline && tried.insert(cells.clone()) {
            let mut candidate = Candidate::new(clues, &cells);
            candidate.constraints.extend(remainder.map(|remainder| Constraint::of_total(remainder, &candidate.cells)));
            let is_listed = candidate.list_layouts(0, 0);
            meter.spend(candidate.work).await;
            if !is_listed {
                break;
            }
            match candidate.outcome() {
                Outcome::Hidden => return Some(candidate.risks()),
                Outcome::Needs(more) => cells.extend(more),
                Outcome::Open => break,
            }
        }
    }
    None
}

enum Outcome {
    Hidden,
    /// The cells can be a pocket only together with these.
    Needs(Vec<CellId>),
    Open,
}

/// A number or the mine total, as far as it bears on a candidate's cells.
struct Constraint {
    cells: Mask,
    least: u32,
    most: u32,
}

impl Constraint {
    fn of_total(remainder: &Remainder, cells: &[CellId]) -> Self {
        let seen = mask_of(cells, |cell_id| remainder.cells.contains(&cell_id));
        let unseen = remainder.cells.len() as u32 - seen.count_ones();
        Self { cells: seen, least: remainder.mines.saturating_sub(unseen), most: remainder.mines }
    }
}

struct Candidate<'a> {
    clues: &'a Clues,
    /// The candidate's own cells, and then the other cells of their numbers.
    cells: Vec<CellId>,
    own: usize,
    constraints: Vec<Constraint>,
    /// The layouts of its own cells that the numbers nearby allow, which include every real one.
    layouts: Vec<Mask>,
    work: u64,
}

impl<'a> Candidate<'a> {
    fn new(clues: &'a Clues, own: &BTreeSet<CellId>) -> Self {
        let numbers_of = |cells: &[CellId]| -> BTreeSet<CellId> {
            cells.iter().flat_map(|&cell_id| clues.clues_around(cell_id)).collect()
        };
        let mut cells: Vec<CellId> = own.iter().copied().collect();
        let others: BTreeSet<CellId> =
            numbers_of(&cells).into_iter().flat_map(|number| clues.unknown_around(number)).collect();
        cells.extend(others.difference(own).take(Mask::BITS as usize - 1 - own.len()));
        let constraint = |number: CellId| {
            let (seen, need) = (seen_from(clues, number, &cells), clues.need(number) as u32);
            let unseen = clues.unknown_count(number) as u32 - seen.count_ones();
            Constraint { cells: seen, least: need.saturating_sub(unseen), most: need }
        };
        let constraints: Vec<Constraint> = numbers_of(&cells).into_iter().map(constraint).collect();
        let work = 10 * (cells.len() + constraints.len()) as u64;
        Self { clues, cells, own: own.len(), constraints, layouts: Vec::new(), work }
    }

    /// Lists the layouts that have these `mines` among the first `placed` cells. Returns false if there are too many.
    fn list_layouts(&mut self, placed: usize, mines: Mask) -> bool {
        if placed < self.own {
            return !self.fits(placed, mines)
                || [0, 1 << placed].into_iter().all(|mine| self.list_layouts(placed + 1, mines | mine));
        }
        if self.can_complete(placed, mines) {
            self.layouts.push(mines);
        }
        self.layouts.len() <= MAX_LAYOUTS && self.work <= BUDGET
    }

    /// Whether the remaining cells can be filled in. Past the budget it says yes, which errs on the harmless side.
    fn can_complete(&mut self, placed: usize, mines: Mask) -> bool {
        self.fits(placed, mines)
            && (placed == self.cells.len()
                || self.work > BUDGET
                || [0, 1 << placed].into_iter().any(|mine| self.can_complete(placed + 1, mines | mine)))
    }

    fn fits(&mut self, placed: usize, mines: Mask) -> bool {
        self.work += 1 + self.constraints.len() as u64 / 4;
        self.constraints.iter().all(|constraint| {
            let has = (constraint.cells & mines).count_ones();
            has <= constraint.most && has + (constraint.cells >> placed).count_ones() >= constraint.least
        })
    }

    fn outcome(&self) -> Outcome {
        let (clues, own) = (self.clues, &self.cells[..self.own]);
        let varies = |cells: Mask| {
            self.layouts.windows(2).any(|pair| (pair[0] & cells).count_ones() != (pair[1] & cells).count_ones())
        };
        let beside: BTreeSet<CellId> = own.iter().flat_map(|&cell_id| clues.neighbours(cell_id)).collect();
        let can_tell = |&near: &CellId| {
            !matches!(clues.fact(near), Fact::Mine | Fact::Border)
                && !own.contains(&near)
                && varies(seen_from(clues, near, own))
        };
        let (numbers, covered): (Vec<CellId>, Vec<CellId>) =
            beside.into_iter().filter(can_tell).partition(|&near| clues.is_clue(near));
        // Taking in a number's cells can blind a covered cell too, so numbers come first.
        let further = |number| clues.unknown_around(number).filter(|cell_id| !own.contains(cell_id)).collect();
        let could_join =
            |&cell_id: &CellId| clues.fact(cell_id) == Fact::Unknown && clues.clues_around(cell_id).next().is_some();
        match numbers.into_iter().map(further).min_by_key(Vec::len) {
            Some(more) => Outcome::Needs(more),
            None if covered.is_empty() && !varies(Mask::MAX) && !self.layouts.is_empty() => Outcome::Hidden,
            None if !covered.is_empty() && covered.iter().all(could_join) => Outcome::Needs(covered),
            None => Outcome::Open,
        }
    }

    /// Nothing outside tells the layouts apart, so all of them are real and equally likely.
    fn risks(&self) -> Vec<(CellId, f64)> {
        let mined = |bit: usize| self.layouts.iter().filter(|&&layout| layout >> bit & 1 == 1).count();
        (0..self.own).map(|bit| (self.cells[bit], mined(bit) as f64 / self.layouts.len() as f64)).collect()
    }
}

/// The mask of those `cells` that are neighbours of `observer`.
fn seen_from(clues: &Clues, observer: CellId, cells: &[CellId]) -> Mask {
    mask_of(cells, |cell_id| clues.are_neighbours(observer, cell_id))
}

fn mask_of(cells: &[CellId], is_wanted: impl Fn(CellId) -> bool) -> Mask {
    cells.iter().enumerate().filter(|&(_, &cell_id)| is_wanted(cell_id)).fold(0, |mask, (bit, _)| mask | 1 << bit)
}
