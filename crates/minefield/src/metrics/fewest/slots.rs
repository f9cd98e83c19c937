//! Gives a bit of a mask to each item on the front, which lies between the decided candidates and the others.

use super::problem::{Item, ItemRole, Problem};
pub(super) use crate::bit_masks::bits;

/// A set of the items on the front.
pub(super) type FrontItems = u64;
pub(super) const SLOTS: usize = FrontItems::BITS as usize;

/// What the decision on one candidate does to the front.
#[derive(Default)]
pub(super) struct Transition {
    /// The mines that the chord needs flagged.
    pub mines: FrontItems,
    /// The lone numbers and hubs that the chord opens.
    pub units: FrontItems,
    /// The chord joins every group that reaches one of these: its own cell and its hubs.
    pub joins: FrontItems,
    /// The undecided candidates and the hubs that the chord reaches.
    pub reach: FrontItems,
    /// The items that leave the front after this candidate.
    pub retired: FrontItems,
    /// The items through which no later chord can join a group.
    pub closed: FrontItems,
    /// Whether an item found no slot, so that the chord cannot be accounted for.
    pub is_overfull: bool,
}

/// The state of a sweep that is the same for every choice of chords.
pub(super) struct SweepFront<'a> {
    problem: &'a Problem,
    /// The bit of each item, or 0 while it is off the front.
    bit_of: Vec<FrontItems>,
    item_in: [usize; SLOTS],
    used: FrontItems,
    is_decided: Vec<bool>,
    /// For each item, how many undecided candidates touch it.
    waiting: Vec<u32>,
}

impl<'a> SweepFront<'a> {
    pub(super) fn new(problem: &'a Problem) -> Self {
        Self {
            problem,
            bit_of: vec![0; problem.items.len()],
            item_in: [0; SLOTS],
            used: 0,
            is_decided: vec![false; problem.candidates.len()],
            waiting: problem.items.iter().map(|item| item.toucher_count).collect(),
        }
    }

    /// Moves the front past a candidate.
    pub(super) fn advance(&mut self, index: usize) -> Transition {
        let (problem, mut transition) = (self.problem, Transition::default());
        let candidate = &problem.candidates[index];
        self.is_decided[index] = true;
        for &item in &candidate.items {
            let kind = problem.items[item].kind;
            let is_link = problem.link(candidate, item).is_some_and(|other| !self.is_decided[other]);
            if self.bit_of[item] == 0 && (is_link || kind != ItemRole::Settled) {
                transition.is_overfull |= !self.admit(item);
            }
            let bit = self.bit_of[item];
            match kind {
                ItemRole::Mine => transition.mines |= bit,
                ItemRole::Lone | ItemRole::Hub => transition.units |= bit,
                ItemRole::Settled => {}
            }
            if is_link || kind == ItemRole::Hub {
                transition.reach |= bit;
            }
            if item == candidate.own || kind == ItemRole::Hub {
                transition.joins |= bit;
            }
            if item == candidate.own {
                transition.closed |= bit;
            }
            self.waiting[item] -= 1;
            if self.waiting[item] == 0 || (kind == ItemRole::Settled && item == candidate.own) {
                transition.retired |= bit;
                self.bit_of[item] = 0;
            }
        }
        transition.closed |= transition.retired;
        self.used &= !transition.retired;
        transition
    }

    /// Gives the item a slot, and returns whether one was free.
    fn admit(&mut self, item: usize) -> bool {
        let Some(slot) = bits(!self.used).next() else { return false };
        (self.bit_of[item], self.item_in[slot]) = (1 << slot, item);
        self.used |= 1 << slot;
        true
    }

    /// The slots that hold an item.
    pub(super) fn slots(&self) -> impl Iterator<Item = usize> {
        bits(self.used)
    }

    pub(super) fn item_in(&self, slot: usize) -> &Item {
        &self.problem.items[self.item_in[slot]]
    }

    /// The items on the front that the candidate touches, or `None` if it has been decided.
    pub(super) fn block_if_undecided(&self, candidate: usize) -> Option<FrontItems> {
        let items = &self.problem.candidates[candidate].items;
        (!self.is_decided[candidate]).then(|| items.iter().fold(0, |mask, &item| mask | self.bit_of[item]))
    }
}
