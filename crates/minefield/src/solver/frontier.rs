//! The unknown cells beside numbers, in groups of cells that touch the same numbers.

use arrayvec::ArrayVec;

use super::clues::{Clues, MAX_NEIGHBOURS, Spot};
use crate::job::Meter;

/// A number that is not satisfied yet.
#[derive(Clone, Debug)]
pub(super) struct Number {
    pub(super) spot: Spot,
    /// The mines among its groups.
    pub(super) need: usize,
    /// The cells of its groups.
    pub(super) room: usize,
    /// Indices into [`Frontier::groups`].
    pub(super) groups: ArrayVec<u32, MAX_NEIGHBOURS>,
}

/// Cells that no number tells apart.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) spots: ArrayVec<Spot, MAX_NEIGHBOURS>,
    /// Indices into [`Frontier::numbers`].
    pub(super) numbers: ArrayVec<u32, MAX_NEIGHBOURS>,
}

#[derive(Clone, Debug)]
pub(super) struct Frontier {
    pub(super) numbers: Vec<Number>,
    pub(super) groups: Vec<Group>,
    /// By spot, an index into [`Frontier::groups`].
    pub(super) group_of: Vec<Option<u32>>,
    /// How many unknown cells touch no number.
    pub(super) interior: usize,
}

impl Frontier {
    pub(super) async fn of(clues: &Clues, meter: &Meter) -> Self {
        let mut frontier = Self {
            numbers: Vec::with_capacity(64),
            groups: Vec::with_capacity(64),
            group_of: vec![None; clues.spots().len()],
            interior: clues.unknown_cells(),
        };
        let mut index_of = vec![None; clues.spots().len()];
        for spot in clues.spots().filter(|&spot| clues.is_clue(spot)) {
            index_of[spot as usize] = Some(frontier.numbers.len() as u32);
            let (need, room) = (clues.need(spot) as usize, clues.unknown_count(spot));
            frontier.numbers.push(Number { spot, need, room, groups: ArrayVec::new() });
            meter.spend(2).await;
        }
        meter.spend(index_of.len() as u64 / 16).await;
        for number in 0..frontier.numbers.len() {
            for spot in clues.unknown_around(frontier.numbers[number].spot) {
                if frontier.group_of[spot as usize].is_none() {
                    let numbers = clues.neighbours(spot).into_iter().filter_map(|near| index_of[near as usize]);
                    frontier.add(spot, numbers.collect());
                }
            }
            meter.spend(5).await;
        }
        frontier
    }

    fn add(&mut self, spot: Spot, numbers: ArrayVec<u32, MAX_NEIGHBOURS>) {
        self.interior -= 1;
        let siblings = &self.numbers[numbers[0] as usize].groups;
        if let Some(&group) = siblings.iter().find(|&&group| self.groups[group as usize].numbers == numbers) {
            self.group_of[spot as usize] = Some(group);
            self.groups[group as usize].spots.push(spot);
        } else {
            let group = self.groups.len() as u32;
            self.group_of[spot as usize] = Some(group);
            numbers.iter().for_each(|&number| self.numbers[number as usize].groups.push(group));
            self.groups.push(Group { spots: ArrayVec::from_iter([spot]), numbers });
        }
    }

    /// Sets of numbers that share no cell with another set, smallest first. The last of a set lies at a far end of it.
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
