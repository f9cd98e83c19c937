//! Hints, which tell the player the next move and the reason for it.

use super::{Step, explain::shortest_explanation, knowledge::Knowledge, search};
use crate::{
    Cell, Job, Position,
    solver::{self, Contradiction, Guess},
};

/// The next move. Making each hint's move wins any board that needs no guess.
#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// The numbers disprove a flag. The move is to take it off.
    WrongFlag {
        /// The flagged cell.
        flag: Cell,
        /// A proof with the flag among its safe cells. Its known mines may be unflagged.
        step: Step,
    },
    /// The next step of the simplest proof of a safe cell. The move is to open its safe cells and flag its mines, none
    /// of which has a flag yet. Its known mines all have one.
    Step(Step),
    /// No cell is proved safe.
    Guess {
        /// The best cell to try. It may be under a flag that nothing proves.
        guess: Guess,
        /// Whether the odds are exact. Past the solver's budget they are estimates, and a safe cell may be missed.
        is_exact: bool,
    },
}

/// Returns the hint for a position, or `None` if only mines are covered.
pub fn hint(position: &Position) -> Job<Result<Option<Hint>, Contradiction>> {
    let position = position.clone();
    Job::new(|meter| async move {
        let analysis = solver::analyse_with(&position, &meter).await?;
        if analysis.safe().is_empty() {
            let guess = solver::best_guess_with(&position, &analysis, &meter).await;
            return Ok(guess.map(|guess| Hint::Guess { guess, is_exact: analysis.is_exact() }));
        }
        let knowledge = Knowledge::with_proved_flags(&position, &analysis);
        let wrong_flags: Vec<Cell> =
            analysis.safe().iter().copied().filter(|&cell| knowledge.is_flagged(cell)).collect();
        if let Some(proof) = search::prove_any(&wrong_flags, &knowledge, &analysis, &meter).await {
            return Ok(Some(Hint::WrongFlag { flag: proof.cell, step: proof.last.step }));
        }
        Ok(shortest_explanation(&knowledge, &analysis, &meter).await.into_iter().next().map(Hint::Step))
    })
}
