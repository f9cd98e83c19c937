//! Arguments that only count: some clues need mines, and the others limit how many fit in the cells that they share.

use super::subproblem::{CellGroup, ClueSet, ProvedGroup, Subproblem};
use crate::job::Meter;

/// Every split into two sides is tried for up to this many numbers.
const MAX_SPLIT_NUMBERS: usize = 8;

/// Whether a clue is used for the mines that it needs, or for the limit that it sets on them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Needing,
    Limiting,
}

/// A subproblem whose clues are each assigned to a side.
struct ClueSplit<'a> {
    subproblem: &'a Subproblem,
    sides: Vec<Side>,
}

/// Finds every way in which counting proves something from all of the clues, and returns the groups that each proves.
pub(super) async fn proofs(subproblem: &Subproblem, clues: &ClueSet, meter: &Meter) -> Vec<Vec<ProvedGroup>> {
    let mut proofs = Vec::new();
    for sides in ways_to_split(clues) {
        let split = ClueSplit { subproblem, sides };
        if split.is_tight() {
            proofs.push(split.proved());
        }
        meter.spend(subproblem.groups.len() as u64).await;
    }
    proofs
}

fn ways_to_split(clues: &ClueSet) -> Vec<Vec<Side>> {
    use Side::{Limiting, Needing};
    let count = clues.numbers.len();
    if clues.total {
        // The total counts every cell, so it is alone on its side.
        vec![[vec![Needing; count], vec![Limiting]].concat(), [vec![Limiting; count], vec![Needing]].concat()]
    } else if count <= MAX_SPLIT_NUMBERS {
        let sides = |bits: u32| (0..count).map(|clue| if bits >> clue & 1 == 1 { Needing } else { Limiting }).collect();
        (0..1 << count).map(sides).collect()
    } else {
        Vec::new()
    }
}

impl ClueSplit<'_> {
    /// Whether the needing side is met only by using up the limiting side and filling every cell of its own.
    fn is_tight(&self) -> bool {
        let groups = || self.subproblem.groups.iter();
        let own_cells: u32 =
            groups().filter(|group| self.touches(group, Side::Limiting) == 0).map(CellGroup::len).sum();
        // A mine that two needing clues share would be counted twice.
        groups().all(|group| self.touches(group, Side::Needing) <= 1)
            && self.mines(Side::Needing) == self.mines(Side::Limiting) + own_cells
    }

    fn proved(&self) -> Vec<ProvedGroup> {
        let groups = self.subproblem.groups.iter().enumerate().filter(|(_, group)| !self.is_shared(group));
        groups
            .map(|(index, group)| ProvedGroup { group: index, is_mined: self.touches(group, Side::Needing) > 0 })
            .collect()
    }

    /// The mines that the clues of one side need between them.
    fn mines(&self, side: Side) -> u32 {
        self.sides.iter().zip(&self.subproblem.needs).filter(|&(&own, _)| own == side).map(|(_, needs)| needs).sum()
    }

    /// Counts the clues of one side that touch the group.
    fn touches(&self, group: &CellGroup, side: Side) -> usize {
        group.clues.iter().filter(|&&clue| self.sides[clue] == side).count()
    }

    fn is_shared(&self, group: &CellGroup) -> bool {
        self.touches(group, Side::Needing) > 0 && self.touches(group, Side::Limiting) > 0
    }
}
