//! What some clues prove, put as a step.

use std::collections::BTreeSet;

use super::{
    Step, cases, counting,
    finding::{Certain, Finding, sorted},
    knowledge::Knowledge,
    layouts::Layouts,
    puzzle::{Clues, Puzzle},
};
use crate::{Cell, job::Meter};

/// The cells of which any one is to be proved.
pub(super) type Goal = BTreeSet<Cell>;

/// A step, with its clues in the order that is quick to work through.
#[derive(Clone)]
pub(super) struct Argument {
    pub(super) clues: Clues,
    pub(super) step: Step,
}

impl Argument {
    /// Argues for a cell of the goal, or else for a mine, if the clues prove one.
    pub(super) async fn new(clues: &Clues, knowledge: &Knowledge<'_>, goal: &Goal, meter: &Meter) -> Option<Self> {
        let puzzle = Puzzle::new(clues, knowledge, meter).await;
        let useful = useful_groups(&puzzle, goal, meter).await;
        let &first = useful.first()?;
        let is_useful = |proved: &Certain| useful.iter().any(|certain| certain.group == proved.group);
        let counts = counting::findings(&puzzle, clues, knowledge, meter).await;
        let Finding { proved, reason } = match counts.into_iter().find(|count| count.proved.iter().any(is_useful)) {
            Some(count) => count,
            None => cases::refute(&puzzle, clues, first, meter).await,
        };

        let cells = |is_mined: bool| {
            let groups = proved.iter().filter(|certain| certain.is_mined == is_mined);
            sorted(groups.flat_map(|certain| puzzle.groups[certain.group].cells.iter().copied()))
        };
        let known_mines = if clues.total {
            knowledge.mines().iter().copied().collect()
        } else {
            sorted(clues.numbers.iter().flat_map(|&number| knowledge.mines_around(number)))
        };
        let numbers = sorted(clues.numbers.iter().copied());
        let step = Step { numbers, total: clues.total, safe: cells(false), mines: cells(true), known_mines, reason };
        Some(Self { clues: clues.clone(), step })
    }

    /// A cell of the goal that this proves.
    pub(super) fn reached(&self, goal: &Goal) -> Option<Cell> {
        self.step.safe.iter().chain(&self.step.mines).copied().find(|cell| goal.contains(cell))
    }
}

/// Whether [`Argument::new`] would succeed, at less cost.
pub(super) async fn is_possible(clues: &Clues, knowledge: &Knowledge<'_>, goal: &Goal, meter: &Meter) -> bool {
    !useful_groups(&Puzzle::new(clues, knowledge, meter).await, goal, meter).await.is_empty()
}

/// The certain groups with a cell of the goal or, failing those, the groups of mines.
async fn useful_groups(puzzle: &Puzzle, goal: &Goal, meter: &Meter) -> Vec<Certain> {
    let Some(layouts) = Layouts::of(puzzle, meter).await else { return Vec::new() };
    let certain = puzzle.groups.iter().enumerate().filter_map(|(index, group)| {
        let held = layouts.held_by(index)?;
        (held.most == 0 || held.least == group.len()).then_some(Certain { group: index, is_mined: held.most > 0 })
    });
    let (in_goal, others): (Vec<_>, Vec<_>) =
        certain.partition(|certain| puzzle.groups[certain.group].cells.iter().any(|cell| goal.contains(cell)));
    if in_goal.is_empty() { others.into_iter().filter(|certain| certain.is_mined).collect() } else { in_goal }
}
