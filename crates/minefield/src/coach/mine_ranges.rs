//! Finds how many mines each group of a subproblem can have, over all the layouts that fit it.
//!
//! Mines are placed group by group, and partial layouts that give every clue the same count are merged.

use std::collections::BTreeMap;

use super::subproblem::Subproblem;
use crate::job::Meter;

/// The units of work after which a subproblem counts as too hard.
const BUDGET: u64 = 1_000_000;

/// The mine counts from `least` to `most`, inclusive.
#[derive(Clone, Copy)]
pub(super) struct MineRange {
    pub(super) least: u32,
    pub(super) most: u32,
}

impl MineRange {
    /// The smallest range that covers both.
    fn join(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.max(other.most) }
    }
}

/// A map from the mine count of each clue to the range of mines that each group holds in layouts with those counts.
pub(super) struct MineRanges(BTreeMap<Vec<u32>, Vec<MineRange>>);

impl MineRanges {
    /// Computes the ranges. Returns `None` if the subproblem is too hard.
    pub(super) async fn of(subproblem: &Subproblem, meter: &Meter) -> Option<Self> {
        let deadline = meter.spent() + BUDGET;
        let cost = 5 + (subproblem.needs.len() + subproblem.groups.len()) as u64 / 12;
        // This holds, for each clue, the number of its cells in the groups that are still to come.
        let mut room = vec![0; subproblem.needs.len()];
        for group in &subproblem.groups {
            group.clues.iter().for_each(|&clue| room[clue] += group.len());
        }

        let mut mine_ranges = Self(BTreeMap::from([(vec![0; subproblem.needs.len()], Vec::new())]));
        for group in &subproblem.groups {
            group.clues.iter().for_each(|&clue| room[clue] -= group.len());
            for (counts, held) in std::mem::take(&mut mine_ranges.0) {
                let any = MineRange { least: 0, most: group.len() };
                let fitting = group.clues.iter().fold(any, |range, &clue| MineRange {
                    least: range.least.max(subproblem.needs[clue].saturating_sub(counts[clue] + room[clue])),
                    most: range.most.min(subproblem.needs[clue] - counts[clue]),
                });
                for mines in fitting.least..=fitting.most {
                    let mut counts = counts.clone();
                    group.clues.iter().for_each(|&clue| counts[clue] += mines);
                    mine_ranges.merge(counts, [&held[..], &[MineRange { least: mines, most: mines }]].concat());
                    meter.spend(cost).await;
                    if meter.spent() > deadline {
                        return None;
                    }
                }
            }
        }
        Some(mine_ranges)
    }

    pub(super) fn has_layout(&self) -> bool {
        !self.0.is_empty()
    }

    /// The range of mines that a group can hold, or `None` if no layout fits.
    pub(super) fn held_by(&self, group: usize) -> Option<MineRange> {
        self.0.values().map(|held| held[group]).reduce(MineRange::join)
    }

    fn merge(&mut self, counts: Vec<u32>, held: Vec<MineRange>) {
        self.0
            .entry(counts)
            .and_modify(|ranges| ranges.iter_mut().zip(&held).for_each(|(range, &other)| *range = range.join(other)))
            .or_insert(held);
    }
}
