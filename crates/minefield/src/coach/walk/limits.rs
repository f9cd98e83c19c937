//! Hands limits from number to number until one decides a cell or cannot be met.
//!
//! There is one rule. A clue has so many mines among its cells. If some groups of them surely hold that many safe cells
//! or mines, the rest can hold only what remains. The rule is the same for mines and for safe cells, and "at most 1 mine
//! in these 3 cells" from one number is "at least 2 safe cells" to the next.

use std::{cmp::Reverse, collections::BTreeMap};

use super::diagram::{CellValue, Decided, Diagram, Mask};

/// The most numbers that a limit is handed through.
const MAX_ROUNDS: usize = 8;
/// No further round starts once there are this many limits.
const MAX_LIMITS: usize = 300;
/// The most groups that one number is weighed against.
const MAX_SUPPORTS: usize = 4;
/// The most sets of cells for which the best groups are computed, when weighing the total.
const MAX_PACKINGS: usize = 3000;

/// The finding that `cells` hold at most `most` cells of one value.
#[derive(Clone)]
pub(super) struct Limit {
    /// The index of the clue that sets the limit.
    pub(super) clue: usize,
    pub(super) value: CellValue,
    /// The clue's undecided cells outside its supports.
    pub(super) cells: Mask,
    /// It is negative if the clue cannot be met.
    pub(super) most: i32,
    pub(super) supports: Vec<Support>,
    /// A bit for each clue that the limit rests on, its own included.
    pub(super) clues: u64,
    /// The number of lines that it takes to explain.
    cost: u32,
}

/// A group of a clue's cells, and the limit on the opposite value that another clue sets there.
#[derive(Clone, Copy)]
pub(super) struct Support {
    /// An index into [`Limits::all`].
    pub(super) limit: usize,
    pub(super) cells: Mask,
}

pub(super) struct Limits<'a> {
    pub(super) diagram: &'a Diagram,
    pub(super) decided: Decided,
    pub(super) all: Vec<Limit>,
    /// The units of work done so far.
    pub(super) work: u64,
}

/// The best choice of supports within a set of cells.
#[derive(Clone, Copy, Default)]
struct Packing {
    gain: i32,
    cost: u32,
    /// The support that covers the set's lowest cell, if any does.
    first: Option<Support>,
}

impl<'a> Limits<'a> {
    /// Starts with the limits that each clue sets by itself.
    pub(super) fn new(diagram: &'a Diagram, decided: Decided) -> Self {
        let mut limits = Self { diagram, decided, all: Vec::new(), work: 4 * diagram.clues.len() as u64 };
        limits.all = (0..diagram.clues.len())
            .flat_map(|clue| CellValue::BOTH.map(|value| limits.own_limit(clue, value)))
            .collect();
        limits
    }

    /// Finds the simplest limit that is broken or decides cells. Among equals it prefers one that decides `wanted` cells.
    pub(super) fn find_decisive(&mut self, wanted: Mask) -> Option<Limit> {
        for _ in 0..MAX_ROUNDS {
            let decisive = self.all.iter().filter(|limit| limit.is_broken() || (limit.most == 0 && limit.cells != 0));
            let rank = |limit: &&Limit| {
                (!limit.is_broken(), limit.cells & wanted == 0, limit.cost, limit.value == CellValue::Mine)
            };
            if let Some(limit) = decisive.min_by_key(rank) {
                return Some(limit.clone());
            }
            let known = self.all.len();
            if known > MAX_LIMITS {
                break;
            }
            for clue in 0..self.diagram.clues.len() {
                CellValue::BOTH.into_iter().for_each(|value| self.weigh(clue, value, known));
            }
            if self.all.len() == known {
                break;
            }
        }
        None
    }

    /// The mines in a support if it just reaches its limit.
    pub(super) fn mines_at_bound(&self, support: Support) -> u32 {
        let limit = &self.all[support.limit];
        match limit.value {
            CellValue::Mine => limit.most as u32,
            CellValue::Safe => self.gain(support) as u32,
        }
    }

    fn own_limit(&self, index: usize, value: CellValue) -> Limit {
        let clue = &self.diagram.clues[index];
        let (cells, most) = (clue.cells & !self.decided.all(), self.diagram.needs(clue, value, self.decided));
        Limit { clue: index, value, cells, most, supports: Vec::new(), clues: 1 << index, cost: 1 }
    }

    /// Weighs a clue against the first `known` limits.
    fn weigh(&mut self, clue: usize, value: CellValue, known: usize) {
        let own = self.own_limit(clue, value);
        let can_support = |&index: &usize| {
            let limit = &self.all[index];
            limit.value != value
                && limit.clues & own.clues == 0
                && self.diagram.clues[limit.clue].number.is_some()
                && self.support(index, own.cells).is_some()
        };
        let mut candidates: Vec<usize> = (0..known).filter(can_support).collect();
        // Of the limits on the same shared cells, only the tightest and then the simplest is worth trying.
        let shared = |index: usize| self.all[index].cells & own.cells;
        candidates.sort_by_key(|&index| (shared(index), self.all[index].most, self.all[index].cost));
        candidates.dedup_by_key(|index| shared(*index));
        self.work += known as u64 / 2;
        match self.diagram.clues[clue].number {
            Some(_) => self.try_each_choice(&own, &candidates),
            None => self.try_best_choice(own, &candidates),
        }
    }

    /// The part of a limit that lies `within` some cells, unless it says nothing there.
    fn support(&self, limit: usize, within: Mask) -> Option<Support> {
        Some(Support { limit, cells: self.all[limit].cells & within }).filter(|&support| self.gain(support) > 0)
    }

    /// How many cells of a support surely lack the value that its limit is on.
    fn gain(&self, support: Support) -> i32 {
        self.diagram.count(support.cells) - self.all[support.limit].most
    }

    fn supported(&self, mut limit: Limit, support: Support) -> Limit {
        limit.cells &= !support.cells;
        limit.most -= self.gain(support);
        limit.clues |= self.all[support.limit].clues;
        limit.cost += self.all[support.limit].cost;
        limit.supports.push(support);
        limit
    }

    fn try_each_choice(&mut self, limit: &Limit, candidates: &[usize]) {
        for (place, &candidate) in candidates.iter().enumerate() {
            let Some(support) = self.support(candidate, limit.cells) else { continue };
            let tighter = self.supported(limit.clone(), support);
            if tighter.supports.len() < MAX_SUPPORTS && tighter.most >= 0 {
                self.try_each_choice(&tighter, &candidates[place + 1..]);
            }
            self.keep_if_new(tighter);
        }
    }

    /// The total has too many choices of supports to keep them all, so it takes the one that gains most.
    fn try_best_choice(&mut self, mut limit: Limit, candidates: &[usize]) {
        let mut packings = BTreeMap::new();
        let mut rest = limit.cells & self.diagram.touched();
        self.pack(rest, candidates, &mut packings);
        self.work += (packings.len() * (8 + candidates.len() / 2)) as u64;
        while let Some(packing) = packings.get(&rest) {
            rest &= rest - 1;
            if let Some(support) = packing.first {
                rest &= !support.cells;
                limit = self.supported(limit, support);
            }
        }
        self.keep_if_new(limit);
    }

    fn pack(&self, cells: Mask, candidates: &[usize], packings: &mut BTreeMap<Mask, Packing>) -> Packing {
        if let Some(&packing) = packings.get(&cells) {
            return packing;
        }
        if cells == 0 || packings.len() > MAX_PACKINGS {
            return Packing::default();
        }
        let others = cells & (cells - 1);
        let mut best = Packing { first: None, ..self.pack(others, candidates, packings) };
        let supports = candidates.iter().filter_map(|&candidate| self.support(candidate, cells));
        for support in supports.filter(|support| support.cells & !others != 0) {
            let rest = self.pack(cells & !support.cells, candidates, packings);
            let (gain, cost) = (rest.gain + self.gain(support), rest.cost + self.all[support.limit].cost);
            if (gain, Reverse(cost)) > (best.gain, Reverse(best.cost)) {
                best = Packing { gain, cost, first: Some(support) };
            }
        }
        packings.insert(cells, best);
        best
    }

    fn keep_if_new(&mut self, new: Limit) {
        self.work += 4 + self.all.len() as u64 / 8;
        let implies_new = |old: &Limit| {
            (old.clue, old.value) == (new.clue, new.value)
                && old.clues & !new.clues == 0
                && old.most + self.diagram.count(new.cells & !old.cells) <= new.most
        };
        if new.most < self.diagram.count(new.cells) && !self.all.iter().any(implies_new) {
            self.all.push(new);
        }
    }
}

impl Limit {
    pub(super) fn is_broken(&self) -> bool {
        self.most < 0
    }
}
