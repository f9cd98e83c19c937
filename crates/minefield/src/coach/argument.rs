//! Turns what a set of clues proves into a step of an explanation.

use std::collections::BTreeSet;

use super::{
    Reason, Step, Walk, cases, counting,
    finding::{Finding, ProvedGroup, sorted},
    knowledge::Knowledge,
    mine_ranges::MineRanges,
    subproblem::{ClueSet, Subproblem},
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
    pub(super) reason: Reason,
}

impl Argument {
    /// Builds a step that proves a cell of the goal, or else a mine. Returns `None` if the clues prove neither.
    pub(super) async fn new(clues: &ClueSet, knowledge: &Knowledge<'_>, goal: &Goal, meter: &Meter) -> Option<Self> {
        let subproblem = Subproblem::new(clues, knowledge, meter).await;
        let useful = useful_groups(&subproblem, goal, meter).await;
        let &first = useful.first()?;
        let is_useful = |proved: &ProvedGroup| useful.iter().any(|certain| certain.group == proved.group);
        let counts = counting::findings(&subproblem, clues, knowledge, meter).await;
        let Finding { proved, reason } = match counts.into_iter().find(|count| count.proved.iter().any(is_useful)) {
            Some(count) => count,
            None => cases::refute(&subproblem, clues, first, meter).await,
        };

        let cells = |is_mined: bool| {
            let groups = proved.iter().filter(|certain| certain.is_mined == is_mined);
            sorted(groups.flat_map(|certain| subproblem.groups[certain.group].cells.iter().copied()))
        };
        let known_mines = if clues.total {
            sorted(knowledge.mines())
        } else {
            sorted(clues.numbers.iter().flat_map(|&number| knowledge.mines_around(number)))
        };
        Some(Self { clues: clues.clone(), safe: cells(false), mines: cells(true), known_mines, reason })
    }

    pub(super) fn into_step(self, walk: Walk) -> Step {
        let Self { clues, safe, mines, known_mines, reason } = self;
        Step { numbers: sorted(clues.numbers.into_iter()), total: clues.total, safe, mines, known_mines, reason, walk }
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
