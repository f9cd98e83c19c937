//! Finds the steps that lead to a safe cell, and drops those that are not needed.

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

/// The units of work after which the remaining steps are kept without testing whether they are needed.
const PRUNING_BUDGET: u64 = 10_000_000;

/// Returns the steps that lead to a safe cell, simplest first, or none if no cell is proved safe.
///
/// Only the last step proves safe cells, and it needs all the others. Flags count as covered cells.
pub fn explain(position: &Position) -> Job<Result<Vec<Step>, Contradiction>> {
    let position = position.clone();
    Job::new(|meter| async move {
        let analysis = solver::analyse_with(&position, &meter).await?;
        Ok(shortest_explanation(&Knowledge::new(&position), &analysis, &meter).await)
    })
}

pub(super) async fn shortest_explanation(knowledge: &Knowledge<'_>, analysis: &Analysis, meter: &Meter) -> Vec<Step> {
    let Some(proof) = search::prove_any(analysis.safe(), knowledge, analysis, meter).await else { return Vec::new() };
    let goal = analysis.safe().iter().copied().collect();
    let mut arguments = steps_referred_to(proof);
    let deadline = meter.spent() + PRUNING_BUDGET;
    // An argument counts every known mine that it touches, but may hold without some of them.
    for index in (0..arguments.len() - 1).rev() {
        let mut before = knowledge.clone();
        arguments[..index].iter().for_each(|argument| before.learn(&argument.step.mines));
        meter.spend(before.mines().len() as u64).await;
        if let Some(rest) = argue_again(&arguments[index + 1..], before, &goal, meter).await {
            arguments.splice(index.., rest);
        }
        if meter.spent() > deadline {
            break;
        }
    }
    arguments.into_iter().map(|argument| argument.step).collect()
}

/// Keeps the last step, and the earlier steps whose mines it relies on, directly or not.
fn steps_referred_to(proof: Proof) -> Vec<Argument> {
    let mut counted: BTreeSet<_> = proof.last.step.known_mines.iter().copied().collect();
    let mut arguments = vec![proof.last];
    for argument in proof.earlier.into_iter().rev() {
        if argument.step.mines.iter().any(|mine| counted.contains(mine)) {
            counted.extend(&argument.step.known_mines);
            arguments.push(argument);
        }
    }
    arguments.reverse();
    arguments
}

/// Rebuilds the arguments from the same clues and other known mines. Returns `None` if they no longer reach the goal.
async fn argue_again(
    arguments: &[Argument],
    mut known: Knowledge<'_>,
    goal: &Goal,
    meter: &Meter,
) -> Option<Vec<Argument>> {
    let mut again = Vec::new();
    for Argument { clues, .. } in arguments {
        let Some(argument) = Argument::new(clues, &known, goal, meter).await else { continue };
        known.learn(&argument.step.mines);
        let reaches_goal = argument.reached(goal).is_some();
        again.push(argument);
        if reaches_goal {
            return Some(again);
        }
    }
    None
}
