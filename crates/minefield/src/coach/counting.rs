//! Arguments that only count: some clues need mines, and the others limit how many fit in the cells that they share.

use super::{
    Reason,
    finding::{Certain, Finding, sorted},
    knowledge::Knowledge,
    puzzle::{Clues, Group, Puzzle},
};
use crate::job::Meter;

/// Up to this many numbers, every split into two sides is tried.
const MAX_SPLIT: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Needing,
    Limiting,
}

/// A puzzle with a side for each clue.
struct Split<'a> {
    puzzle: &'a Puzzle,
    sides: Vec<Side>,
}

/// Every way in which counting proves something from all of the clues.
pub(super) async fn findings(puzzle: &Puzzle, clues: &Clues, knowledge: &Knowledge<'_>, meter: &Meter) -> Vec<Finding> {
    let mut findings = Vec::new();
    for sides in ways_to_split(clues) {
        let split = Split { puzzle, sides };
        if split.is_tight() {
            findings.push(Finding { proved: split.proved(), reason: split.reason(clues, knowledge) });
        }
        meter.spend(puzzle.groups.len() as u64).await;
    }
    findings
}

fn ways_to_split(clues: &Clues) -> Vec<Vec<Side>> {
    use Side::{Limiting, Needing};
    let count = clues.numbers.len();
    if clues.total {
        // The total counts every cell, so it has a side to itself.
        vec![[vec![Needing; count], vec![Limiting]].concat(), [vec![Limiting; count], vec![Needing]].concat()]
    } else if count <= MAX_SPLIT {
        let sides = |bits: u32| (0..count).map(|clue| if bits >> clue & 1 == 1 { Needing } else { Limiting }).collect();
        (0..1 << count).map(sides).collect()
    } else {
        Vec::new()
    }
}

impl Split<'_> {
    /// Whether the needing side is met only by using up the limiting side and filling every cell of its own.
    fn is_tight(&self) -> bool {
        let groups = || self.puzzle.groups.iter();
        let own_cells: u32 = groups().filter(|group| self.touches(group, Side::Limiting) == 0).map(Group::len).sum();
        // A mine that two needing clues share would be counted twice.
        groups().all(|group| self.touches(group, Side::Needing) <= 1)
            && self.mines(Side::Needing) == self.mines(Side::Limiting) + own_cells
    }

    fn proved(&self) -> Vec<Certain> {
        let groups = self.puzzle.groups.iter().enumerate().filter(|(_, group)| !self.is_shared(group));
        groups
            .map(|(index, group)| Certain { group: index, is_mined: self.touches(group, Side::Needing) > 0 })
            .collect()
    }

    fn reason(&self, clues: &Clues, knowledge: &Knowledge<'_>) -> Reason {
        let (needed, allowed) = (self.mines(Side::Needing), self.mines(Side::Limiting));
        let shown = || knowledge.number(clues.numbers[0]).unwrap_or_default();
        let numbers_on = |side| sorted(self.clues_on(side).map(|clue| clues.numbers[clue]));
        let shared = self.puzzle.groups.iter().filter(|group| self.is_shared(group));
        match self.sides[..] {
            [.., Side::Limiting] if clues.total => Reason::TotalUsedUp { left: allowed },
            [.., Side::Needing] if clues.total => Reason::TotalOverflows { left: needed, allowed },
            [Side::Limiting] => Reason::Satisfied { number: shown() },
            [Side::Needing] => Reason::Filled { number: shown() },
            _ => Reason::Compared {
                needing: numbers_on(Side::Needing),
                needed,
                limiting: numbers_on(Side::Limiting),
                allowed,
                shared: sorted(shared.flat_map(|group| group.cells.iter().copied())),
            },
        }
    }

    fn clues_on(&self, side: Side) -> impl Iterator<Item = usize> {
        (0..self.sides.len()).filter(move |&clue| self.sides[clue] == side)
    }

    fn mines(&self, side: Side) -> u32 {
        self.clues_on(side).map(|clue| self.puzzle.needs[clue].most).sum()
    }

    /// How many clues of a side count the group.
    fn touches(&self, group: &Group, side: Side) -> usize {
        group.clues.iter().filter(|&&clue| self.sides[clue] == side).count()
    }

    fn is_shared(&self, group: &Group) -> bool {
        self.touches(group, Side::Needing) > 0 && self.touches(group, Side::Limiting) > 0
    }
}
