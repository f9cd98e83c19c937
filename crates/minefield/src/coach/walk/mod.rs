//! Turns the arguments that the search has found into lines that a beginner can follow.

mod back_propagation;
mod diagram;
mod group;
mod inference;
mod layouts;
mod limits;
mod line;
mod narration;
mod prover;
mod settling;

use std::collections::BTreeSet;

pub use group::{Group, GroupFact, GroupLetter, Holds};
pub use line::{Claim, Line, Supposition, Walk};

use self::{
    diagram::{Decided, Diagram},
    prover::Prover,
};
use super::{
    Step,
    argument::Argument,
    knowledge::Knowledge,
    pattern::{self, Wall},
    subproblem::ClueSet,
};
use crate::{Cell, job::Meter};

/// The most thoughts in the walk of one argument, reductions included. A thought may take two or three lines.
const MAX_THOUGHTS: usize = 16;

/// Makes a step of an argument whose known mines are all in `knowledge`.
pub(super) async fn step(argument: Argument, knowledge: &Knowledge<'_>, meter: &Meter) -> Step {
    step_with_premises(&[], argument, knowledge, meter).await
}

/// Makes a step whose walk begins with the `premises`, which prove the known mines that `knowledge` lacks.
pub(super) async fn step_with_premises(
    premises: &[Argument],
    argument: Argument,
    knowledge: &Knowledge<'_>,
    meter: &Meter,
) -> Step {
    let mut walker = Walker { knowledge: knowledge.clone(), known_safe: BTreeSet::new(), meter };
    let mut lines = Vec::new();
    for premise in premises {
        let (before, start) = (walker.knowledge.clone(), lines.len());
        lines.extend(walker.walk(premise, None).await);
        // A premise's lines may show the safe cells in passing. Then nothing is left to prove, and the walk ends there.
        if argument.proved().all(|cell| walker.known_safe.contains(&cell)) {
            let pattern = pattern::name(premise, &lines[start..], &before);
            let last = Argument { safe: argument.safe, ..premise.clone() };
            return last.into_step(Walk::new(pattern, lines, start));
        }
    }
    let wall = Wall::around(&argument, &walker.knowledge);
    let before = walker.knowledge.clone();
    let main = walker.walk(&argument, wall.as_ref()).await;
    let pattern = wall.map_or_else(|| pattern::name(&argument, &main, &before), |wall| wall.pattern);
    let premises = lines.len();
    lines.extend(main);
    argument.into_step(Walk::new(pattern, lines, premises))
}

/// What the lines so far have shown.
struct Walker<'a> {
    knowledge: Knowledge<'a>,
    known_safe: BTreeSet<Cell>,
    meter: &'a Meter,
}

impl Walker<'_> {
    /// Walks an argument, and on through the whole of the wall pattern that it is part of.
    async fn walk(&mut self, argument: &Argument, wall: Option<&Wall>) -> Vec<Line> {
        let argument = &self.without_known_safe(argument);
        let clues = match wall {
            Some(wall) => &ClueSet { numbers: wall.numbers.clone(), total: false },
            None => &argument.clues,
        };
        self.meter.spend(if clues.total { self.knowledge.size().area() as u64 } else { 50 }).await;
        let first = argument.proved().next();
        let diagram = first.and_then(|first| Diagram::new(clues, &self.knowledge, &self.known_safe, first));
        let short = match &diagram {
            Some(diagram) => self.short_walk(argument, diagram, wall).await,
            None => None,
        };
        let lines = match short {
            Some(lines) => lines,
            None => layouts::lines(argument, diagram.as_ref(), self.meter).await,
        };
        self.knowledge.learn(&argument.mines);
        self.known_safe.extend(lines.iter().filter(|line| line.supposition.is_none()).flat_map(|line| &line.safe));
        lines
    }

    /// Leaves out the safe cells that earlier lines have shown.
    fn without_known_safe(&self, argument: &Argument) -> Argument {
        let safe = argument.safe.iter().copied().filter(|cell| !self.known_safe.contains(cell)).collect();
        Argument { safe, ..argument.clone() }
    }

    async fn short_walk(&self, argument: &Argument, diagram: &Diagram, wall: Option<&Wall>) -> Option<Vec<Line>> {
        let mask_of = |cells: &[Cell]| diagram.mask_of(cells.iter().copied());
        let goal = Decided { safe: mask_of(&argument.safe), mines: mask_of(&argument.mines) };
        let also = wall.map_or(0, |_| diagram.touched());
        let drafts = Prover::new(diagram, self.meter).prove(goal, also).await?;
        let thoughts = inference::length(&drafts);
        let lines = narration::lines(drafts, diagram, &self.knowledge);
        let reductions = lines.iter().filter(|line| matches!(line.claim, Claim::Reduced { .. })).count();
        (thoughts + reductions <= MAX_THOUGHTS).then_some(lines)
    }
}
