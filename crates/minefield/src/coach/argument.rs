//! Turns what a set of clues proves into a step of an explanation.

use std::collections::BTreeSet;

use super::{
    Step, Walk, counting,
    knowledge::Knowledge,
    mine_ranges::MineRanges,
    step::sorted,
    subproblem::{ClueSet, ProvedGroup, Subproblem},
};
use crate::{Cell, job::Meter};

/// The cells that a search tries to prove. Proving any one of them is enough.
pub(super) type Goal = BTreeSet<Cell>;

/// A [`Step`] that is not walked yet. Its clues are kept in the order that is quickest to work through.
#[derive(Clone)]
pub(super) struct Argument {
    pub(super) clues: ClueSet,
    pub(super) safe: Vec<Cell>,
    pub(super) mines: Vec<Cell>,
    pub(super) known_mines: Vec<Cell>,
    /// Whether counting alone does not prove the cells, so that the opposite must be supposed and refuted.
    pub(super) is_by_cases: bool,
}

impl Argument {
    /// Builds a step that proves a cell of the goal, or else a mine. Returns `None` if the clues prove neither.
    pub(super) async fn new(clues: &ClueSet, knowledge: &Knowledge<'_>, goal: &Goal, meter: &Meter) -> Option<Self> {
        let subproblem = Subproblem::new(clues, knowledge, meter).await;
        let useful = useful_groups(&subproblem, goal, meter).await;
        let &first = useful.first()?;
        let is_useful = |proved: &ProvedGroup| useful.iter().any(|certain| certain.group == proved.group);
        let counts = counting::proofs(&subproblem, clues, meter).await;
        let counted = counts.into_iter().find(|proved| proved.iter().any(is_useful));
        let is_by_cases = counted.is_none();
        // Each group would take cases of its own, so a proof by cases proves only one.
        let proved = counted.unwrap_or_else(|| vec![first]);

        let cells = |is_mined: bool| {
            let groups = proved.iter().filter(|certain| certain.is_mined == is_mined);
            sorted(groups.flat_map(|certain| subproblem.groups[certain.group].cells.iter().copied()))
        };
        let known_mines = if clues.total {
            sorted(knowledge.mines())
        } else {
            sorted(clues.numbers.iter().flat_map(|&number| knowledge.mines_around(number)))
        };
        Some(Self { clues: clues.clone(), safe: cells(false), mines: cells(true), known_mines, is_by_cases })
    }

    pub(super) fn into_step(self, walk: Walk) -> Step {
        let Self { clues, safe, mines, known_mines, .. } = self;
        Step { numbers: sorted(clues.numbers.into_iter()), total: clues.total, safe, mines, known_mines, walk }
    }

    /// Whether it only counts the mines around so many numbers, with no cases and no mine total.
    pub(super) fn only_counts(&self, numbers: usize) -> bool {
        !self.is_by_cases && !self.clues.total && self.clues.numbers.len() == numbers
    }

    /// Every cell that the argument proves.
    pub(super) fn proved(&self) -> impl Iterator<Item = Cell> {
        self.safe.iter().chain(&self.mines).copied()
    }

    /// Returns a cell of the goal that this argument proves, if there is one.
    pub(super) fn reached(&self, goal: &Goal) -> Option<Cell> {
        self.proved().find(|cell| goal.contains(cell))
    }
}

/// Whether [`Argument::new`] would succeed. This is cheaper than calling it.
pub(super) async fn is_possible(clues: &ClueSet, knowledge: &Knowledge<'_>, goal: &Goal, meter: &Meter) -> bool {
    !useful_groups(&Subproblem::new(clues, knowledge, meter).await, goal, meter).await.is_empty()
}

/// Returns the proved groups that hold a cell of the goal or, if there are none, the groups proved to be mines.
async fn useful_groups(subproblem: &Subproblem, goal: &Goal, meter: &Meter) -> Vec<ProvedGroup> {
    let Some(mine_ranges) = MineRanges::of(subproblem, meter).await else { return Vec::new() };
    let certain = subproblem.groups.iter().enumerate().filter_map(|(index, group)| {
        let held = mine_ranges.held_by(index)?;
        (held.most == 0 || held.least == group.len()).then_some(ProvedGroup { group: index, is_mined: held.most > 0 })
    });
    let (in_goal, others): (Vec<_>, Vec<_>) =
        certain.partition(|certain| subproblem.groups[certain.group].cells.iter().any(|cell| goal.contains(cell)));
    if in_goal.is_empty() { others.into_iter().filter(|certain| certain.is_mined).collect() } else { in_goal }
}
