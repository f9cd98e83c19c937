//! Explains a position by the steps that lead to a safe cell.

use super::{
    Step,
    knowledge::Knowledge,
    scope::{self, Preference},
    walk,
};
use crate::{
    Cell, Job, Position,
    solver::{self, Contradiction, Deductions},
};

/// Returns the steps that lead to a safe cell, simplest first, or none if no cell is proved safe.
///
/// Only the last step proves safe cells, and it needs all the others. Flags count as covered cells. The walks have no
/// premises, since the earlier steps prove the mines that a step counts.
pub fn explain(position: &Position) -> Job<Result<Vec<Step>, Contradiction>> {
    let position = position.clone();
    Job::new(|meter| async move {
        let analysis = solver::analyse_with(&position, &meter).await?;
        let mut deductions = Deductions::read(&position, &meter).await?;
        deductions.learn_from(&analysis, &meter).await?;
        let (mut knowledge, safe) = (Knowledge::new(&position), analysis.safe().to_vec());
        let proof = scope::prove_one_of(safe, Cell::new(0, 0), Preference::Simplest, &knowledge, &deductions, &meter);
        let Some(proof) = proof.await else { return Ok(Vec::new()) };
        let mut steps = Vec::new();
        for argument in proof.earlier.into_iter().chain([proof.last]) {
            let step = walk::step(argument, &knowledge, &meter).await;
            knowledge.learn(&step.mines);
            steps.push(step);
        }
        Ok(steps)
    })
}
