//! The order in which counting visits the groups. It keeps few numbers half done, which keeps the count small.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::frontier::Frontier;
use crate::board::MAX_NEIGHBOURS;

/// The mines that the half-done numbers still need, in a slot of four bits each. A finished number leaves its slot at
/// 0.
pub(super) type Needs = u128;

const SLOT_BITS: u32 = 4;
const _: () = assert!(MAX_NEIGHBOURS < 1 << SLOT_BITS, "a slot must hold any number");

/// The visit to one group.
pub(super) struct Visit {
    pub(super) group: u32,
    pub(super) cells: usize,
    /// The needs of the numbers whose first group this is.
    begun: Needs,
    /// A 1 in the slot of each of the group's numbers.
    ones: Needs,
    limits: ArrayVec<NumberLimit, MAX_NEIGHBOURS>,
}

/// The limit that one number puts on the mines of a visited group.
#[derive(Clone, Copy)]
struct NumberLimit {
    /// The position of the number's slot in [`Needs`], in bits.
    shift: u8,
    /// The count of the number's cells that later visits cover.
    room: u8,
}

impl Visit {
    /// How many mines the group can take, so that each of its numbers can still be met.
    pub(super) fn choices(&self, needs: Needs) -> RangeInclusive<u8> {
        let (mut least, mut most) = (0, self.cells as u8);
        for limit in self.limits.iter() {
            let need = ((needs + self.begun) >> limit.shift) as u8 & 0xf;
            least = least.max(need.saturating_sub(limit.room));
            most = most.min(need);
        }
        least..=most
    }

    pub(super) fn after(&self, needs: Needs, mines: u8) -> Needs {
        needs + self.begun - self.ones * Needs::from(mines)
    }
}

/// Finds the order of visits, for one part of the frontier after another.
pub(super) struct VisitOrder<'a> {
    frontier: &'a Frontier,
    is_visited: Vec<bool>,
    /// The limit of each number that has been begun.
    limits: Vec<Option<NumberLimit>>,
    half_done: Vec<u32>,
    /// A bit for each slot in use.
    slots: u32,
    /// The number whose groups are being visited.
    current: u32,
}

/// More numbers are half done at once than [`Needs`] has slots.
pub(super) struct TooWide;

impl<'a> VisitOrder<'a> {
    pub(super) fn new(frontier: &'a Frontier) -> Self {
        let (is_visited, limits) = (vec![false; frontier.groups.len()], vec![None; frontier.numbers.len()]);
        Self { frontier, is_visited, limits, half_done: Vec::new(), slots: 0, current: 0 }
    }

    /// Leaves the current part, and starts on the part that has this number.
    pub(super) fn start_at(&mut self, number: u32) {
        self.half_done.clear();
        self.slots = 0;
        self.current = number;
    }

    /// Returns the next visit, or `None` at the end of the part.
    pub(super) fn next_visit(&mut self) -> Result<Option<Visit>, TooWide> {
        if self.unvisited(self.current).next().is_none() {
            let cheapest = self.half_done.iter().copied().min_by_key(|&number| self.would_begin(number));
            self.current = cheapest.unwrap_or(self.current);
        }
        let group = self.unvisited(self.current).next();
        group.map(|group| self.visit(group)).transpose()
    }

    fn unvisited(&self, number: u32) -> impl Iterator<Item = u32> {
        self.frontier.numbers[number as usize].groups.iter().copied().filter(|&group| !self.is_visited[group as usize])
    }

    /// Estimates how many other numbers must be begun in order to finish this one.
    fn would_begin(&self, number: u32) -> usize {
        let touched = self.unvisited(number).flat_map(|group| self.frontier.groups[group as usize].numbers.iter());
        touched.filter(|&&other| self.limits[other as usize].is_none()).count()
    }

    fn visit(&mut self, index: u32) -> Result<Visit, TooWide> {
        self.is_visited[index as usize] = true;
        let group = &self.frontier.groups[index as usize];
        let mut visit = Visit { group: index, cells: group.cell_ids.len(), begun: 0, ones: 0, limits: ArrayVec::new() };
        for &number in group.numbers.iter() {
            let mut limit = match self.limits[number as usize] {
                Some(limit) => limit,
                None => self.begin(number, &mut visit)?,
            };
            limit.room -= visit.cells as u8;
            self.limits[number as usize] = Some(limit);
            visit.ones |= 1 << limit.shift;
            visit.limits.push(limit);
        }
        for (&number, limit) in group.numbers.iter().zip(visit.limits.iter()).filter(|(_, limit)| limit.room == 0) {
            self.slots &= !(1 << (u32::from(limit.shift) / SLOT_BITS));
            self.half_done.retain(|&other| other != number);
        }
        Ok(visit)
    }

    fn begin(&mut self, index: u32, visit: &mut Visit) -> Result<NumberLimit, TooWide> {
        let slot = self.slots.trailing_ones();
        self.slots |= 1_u32.checked_shl(slot).ok_or(TooWide)?;
        self.half_done.push(index);
        let number = &self.frontier.numbers[index as usize];
        visit.begun |= (number.need as Needs) << (slot * SLOT_BITS);
        Ok(NumberLimit { shift: (slot * SLOT_BITS) as u8, room: number.room as u8 })
    }
}
