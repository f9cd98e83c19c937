//! The way to a safe cell, without the steps that it does not need.

use std::collections::BTreeSet;

use super::{
    Step,
    argument::{Argument, Goal},
    knowledge::Knowledge,
    search::{self, Proof},
};
use crate::{
    Job, Position,
    job::Meter,
    solver::{self, Analysis, Contradiction},
};

/// The work after which the remaining steps are kept without a trial.
const PRUNING_BUDGET: u64 = 10_000_000;

/// The steps to a safe cell, simplest first, or none if no cell is proved safe.
///
/// Only the last step proves safe cells, and it needs all the others. Flags count as covered cells.
pub fn explain(position: &Position) -> Job<Result<Vec<Step>, Contradiction>> {
    let position = position.clone();
    Job::new(|meter| async move {
        let analysis = solver::analyse_with(&position, &meter).await?;
        Ok(shortest_way(&Knowledge::new(&position), &analysis, &meter).await)
    })
}

pub(super) async fn shortest_way(knowledge: &Knowledge<'_>, analysis: &Analysis, meter: &Meter) -> Vec<Step> {
    let Some(proof) = search::prove_any(analysis.safe(), knowledge, analysis, meter).await else { return Vec::new() };
    let goal = analysis.safe().iter().copied().collect();
    let mut way = steps_referred_to(proof);
    let deadline = meter.spent() + PRUNING_BUDGET;
    // An argument counts every known mine that it touches, but may hold without some of them.
    for index in (0..way.len() - 1).rev() {
        let mut before = knowledge.clone();
        way[..index].iter().for_each(|argument| before.learn(&argument.step.mines));
        meter.spend(before.mines().len() as u64).await;
        if let Some(rest) = argue_again(&way[index + 1..], before, &goal, meter).await {
            way.splice(index.., rest);
        }
        if meter.spent() > deadline {
            break;
        }
    }
    way.into_iter().map(|argument| argument.step).collect()
}

/// The last step, and those whose mines it counts, directly or not.
fn steps_referred_to(proof: Proof) -> Vec<Argument> {
    let mut counted: BTreeSet<_> = proof.last.step.known_mines.iter().copied().collect();
    let mut way = vec![proof.last];
    for argument in proof.earlier.into_iter().rev() {
        if argument.step.mines.iter().any(|mine| counted.contains(mine)) {
            counted.extend(&argument.step.known_mines);
            way.push(argument);
        }
    }
    way.reverse();
    way
}

/// The same clues argued from other knowledge, if they still lead to the goal.
async fn argue_again(way: &[Argument], mut known: Knowledge<'_>, goal: &Goal, meter: &Meter) -> Option<Vec<Argument>> {
    let mut again = Vec::new();
    for Argument { clues, .. } in way {
        let Some(argument) = Argument::new(clues, &known, goal, meter).await else { continue };
        known.learn(&argument.step.mines);
        let has_arrived = argument.reached(goal).is_some();
        again.push(argument);
        if has_arrived {
            return Some(again);
        }
    }
    None
}
