//! Judges whether a lost game could have been saved.

use super::{Step, knowledge::Knowledge, search};
use crate::{
    Cell, Job, Position,
    solver::{self, Contradiction, Guess},
};

/// What the player could have known before the fatal move.
///
/// A `risk` is the chance, from 0 to 1, that the opened cell was a mine. If several cells were opened, it is the
/// greatest of their chances. The known mines of a `step` are provable, but may be unflagged.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// The mine was provable.
    Provable {
        /// One of the mines that were opened.
        mine: Cell,
        /// A proof that has this mine among its mines.
        step: Step,
    },
    /// The move was a guess, while another cell was provably safe.
    Needless {
        /// The risk that was taken.
        risk: f64,
        /// A proof of a safe cell.
        step: Step,
    },
    /// No cell was provably safe.
    Forced {
        /// The risk that was taken.
        risk: f64,
        /// The best guess that was available.
        best: Guess,
    },
    /// The position is past the solver's budget, and no proof was found.
    Unknown {
        /// An estimate of the risk that was taken.
        risk: f64,
    },
}

/// Judges the move that opened the mines `hit` (a chord can open several) in the position `before` it.
pub fn verdict(before: &Position, hit: &[Cell]) -> Job<Result<Verdict, Contradiction>> {
    let position = before.clone();
    let hit: Vec<Cell> = hit.iter().copied().filter(|&cell| position.size().contains(cell)).collect();
    Job::new(|meter| async move {
        let analysis = solver::analyse_with(&position, &meter).await?;
        let mut knowledge = Knowledge::with_proved_flags(&position, &analysis);
        knowledge.forget(&hit);

        let provable: Vec<Cell> = analysis.mines().iter().copied().filter(|mine| hit.contains(mine)).collect();
        if let Some(proof) = search::prove_any(&provable, &knowledge, &analysis, &meter).await {
            return Ok(Verdict::Provable { mine: proof.cell, step: proof.last.step });
        }
        let risk = hit.iter().filter_map(|&cell| analysis.probability(cell)).fold(0.0, f64::max);
        if let Some(proof) = search::prove_any(analysis.safe(), &knowledge, &analysis, &meter).await {
            return Ok(Verdict::Needless { risk, step: proof.last.step });
        }
        if !analysis.is_exact() {
            return Ok(Verdict::Unknown { risk });
        }
        let best = solver::best_guess_with(&position, &analysis, &meter).await;
        Ok(best.map_or(Verdict::Unknown { risk }, |best| Verdict::Forced { risk, best }))
    })
}
