//! What all the layouts that fit a puzzle have in common.
//!
//! Mines are placed group by group, and partial layouts that give every clue the same count are merged.

use std::collections::BTreeMap;

use super::puzzle::{Puzzle, Span};
use crate::job::Meter;

/// The work after which one puzzle counts as too hard.
const BUDGET: u64 = 1_000_000;

/// From the mines that each clue gets, to the mines that each group holds in such layouts.
pub(super) struct Layouts(BTreeMap<Vec<u32>, Vec<Span>>);

impl Layouts {
    /// `None` if the puzzle is too hard.
    pub(super) async fn of(puzzle: &Puzzle, meter: &Meter) -> Option<Self> {
        let deadline = meter.spent() + BUDGET;
        let cost = 5 + (puzzle.needs.len() + puzzle.groups.len()) as u64 / 12;
        // For each clue, its cells in the groups that are still to come.
        let mut room = vec![0; puzzle.needs.len()];
        for group in &puzzle.groups {
            group.clues.iter().for_each(|&clue| room[clue] += group.len());
        }

        let mut layouts = Self(BTreeMap::from([(vec![0; puzzle.needs.len()], Vec::new())]));
        for group in &puzzle.groups {
            group.clues.iter().for_each(|&clue| room[clue] -= group.len());
            for (counts, held) in std::mem::take(&mut layouts.0) {
                let fitting = group.clues.iter().fold(group.holds, |span, &clue| Span {
                    least: span.least.max(puzzle.needs[clue].least.saturating_sub(counts[clue] + room[clue])),
                    most: span.most.min(puzzle.needs[clue].most - counts[clue]),
                });
                for mines in fitting.least..=fitting.most {
                    let mut counts = counts.clone();
                    group.clues.iter().for_each(|&clue| counts[clue] += mines);
                    layouts.merge(counts, [&held[..], &[Span::exactly(mines)]].concat());
                    meter.spend(cost).await;
                    if meter.spent() > deadline {
                        return None;
                    }
                }
            }
        }
        Some(layouts)
    }

    /// The mines that a group can hold, or `None` if no layout fits.
    pub(super) fn held_by(&self, group: usize) -> Option<Span> {
        self.0.values().map(|held| held[group]).reduce(Span::join)
    }

    /// The mines that a clue can get, or `None` if no layout fits.
    pub(super) fn counted_by(&self, clue: usize) -> Option<Span> {
        self.0.keys().map(|counts| Span::exactly(counts[clue])).reduce(Span::join)
    }

    fn merge(&mut self, counts: Vec<u32>, held: Vec<Span>) {
        self.0
            .entry(counts)
            .and_modify(|spans| spans.iter_mut().zip(&held).for_each(|(span, &other)| *span = span.join(other)))
            .or_insert(held);
    }
}
