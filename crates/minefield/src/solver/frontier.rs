//! The unknown cells beside numbers, in groups of cells that touch the same numbers.

use std::collections::{BTreeMap, BTreeSet};

use arrayvec::ArrayVec;

use super::clues::{CellId, Clues};
use crate::{board::MAX_NEIGHBOURS, job::Meter};

/// A number that is not satisfied yet.
#[derive(Clone, Debug)]
pub(super) struct Number {
    pub(super) cell_id: CellId,
    /// The number of mines among its groups.
    pub(super) need: usize,
    /// The number of cells in its groups.
    pub(super) room: usize,
    /// Its groups, as indices into [`Frontier::groups`].
    pub(super) groups: ArrayVec<u32, MAX_NEIGHBOURS>,
}

/// A set of cells that touch the same numbers.
#[derive(Clone, Debug)]
pub(super) struct AlikeCells {
    pub(super) cell_ids: ArrayVec<CellId, MAX_NEIGHBOURS>,
    /// The numbers that it touches, as indices into [`Frontier::numbers`].
    pub(super) numbers: ArrayVec<u32, MAX_NEIGHBOURS>,
}

#[derive(Clone, Debug)]
pub(super) struct Frontier {
    pub(super) numbers: Vec<Number>,
    pub(super) groups: Vec<AlikeCells>,
    /// For each [`CellId`], the index of its group in [`Frontier::groups`]. It is empty in an excerpt.
    pub(super) group_of: Vec<Option<u32>>,
    /// How many unknown cells touch no number.
    pub(super) interior: usize,
}

impl Frontier {
    pub(super) async fn of(clues: &Clues, meter: &Meter) -> Self {
        let mut frontier = Self {
            numbers: Vec::with_capacity(64),
            groups: Vec::with_capacity(64),
            group_of: vec![None; clues.cell_ids().len()],
            interior: clues.unknown_cells(),
        };
        let mut index_of = vec![None; clues.cell_ids().len()];
        for cell_id in clues.cell_ids().filter(|&cell_id| clues.is_clue(cell_id)) {
            index_of[cell_id as usize] = Some(frontier.numbers.len() as u32);
            let (need, room) = (clues.need(cell_id) as usize, clues.unknown_count(cell_id));
            frontier.numbers.push(Number { cell_id, need, room, groups: ArrayVec::new() });
            meter.spend(2).await;
        }
        meter.spend(index_of.len() as u64 / 16).await;
        for number in 0..frontier.numbers.len() {
            for cell_id in clues.unknown_around(frontier.numbers[number].cell_id) {
                if frontier.group_of[cell_id as usize].is_none() {
                    // Pushing is measurably faster here than collecting into an `ArrayVec`.
                    let mut numbers = ArrayVec::new();
                    clues.graph().for_each_link(
                        cell_id,
                        #[inline(always)]
                        |link| {
                            if let Some(number) = index_of[link.neighbour as usize] {
                                numbers.push(number);
                            }
                        },
                    );
                    frontier.group_of[cell_id as usize] = Some(frontier.add(cell_id, numbers));
                }
            }
            meter.spend(5).await;
        }
        frontier
    }

    /// Groups the cells of some numbers as if there were no others, at a cost that does not depend on the board's size.
    pub(super) async fn excerpt(clues: &Clues, cell_ids: &[CellId], meter: &Meter) -> Self {
        let number = |&cell_id: &CellId| Number {
            cell_id,
            need: clues.need(cell_id) as usize,
            room: clues.unknown_count(cell_id),
            groups: ArrayVec::new(),
        };
        let numbers = cell_ids.iter().map(number).collect();
        let mut frontier = Self { numbers, groups: Vec::new(), group_of: Vec::new(), interior: clues.unknown_cells() };
        let index_of: BTreeMap<CellId, u32> = cell_ids.iter().copied().zip(0..).collect();
        let mut grouped = BTreeSet::new();
        for &number in cell_ids {
            for cell_id in clues.unknown_around(number).filter(|&cell_id| grouped.insert(cell_id)) {
                let numbers = clues.clues_around(cell_id).filter_map(|near| index_of.get(&near).copied());
                frontier.add(cell_id, numbers.collect());
            }
            meter.spend(15).await;
        }
        frontier
    }

    /// Puts a cell into the group of those that touch these numbers, and returns the group's index.
    fn add(&mut self, cell_id: CellId, numbers: ArrayVec<u32, MAX_NEIGHBOURS>) -> u32 {
        self.interior -= 1;
        let siblings = &self.numbers[numbers[0] as usize].groups;
        if let Some(&group) = siblings.iter().find(|&&group| self.groups[group as usize].numbers == numbers) {
            self.groups[group as usize].cell_ids.push(cell_id);
            group
        } else {
            let group = self.groups.len() as u32;
            numbers.iter().for_each(|&number| self.numbers[number as usize].groups.push(group));
            self.groups.push(AlikeCells { cell_ids: ArrayVec::from_iter([cell_id]), numbers });
            group
        }
    }

    /// Splits the numbers into parts that share no cell, smallest first. The last number of a part lies at a far end of
    /// it.
    pub(super) async fn parts(&self, meter: &Meter) -> Vec<Vec<u32>> {
        let mut is_reached = vec![false; self.numbers.len()];
        let mut reach = |number: &u32| !std::mem::replace(&mut is_reached[*number as usize], true);
        let mut parts = Vec::new();
        for first in 0..self.numbers.len() as u32 {
            if !reach(&first) {
                continue;
            }
            let mut part = vec![first];
            let mut visited = 0;
            while let Some(&number) = part.get(visited) {
                for &group in self.numbers[number as usize].groups.iter() {
                    part.extend(self.groups[group as usize].numbers.iter().copied().filter(&mut reach));
                }
                visited += 1;
                meter.spend(2).await;
            }
            parts.push(part);
        }
        parts.sort_by_key(Vec::len);
        parts
    }
}
