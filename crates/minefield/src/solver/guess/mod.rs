//! Chooses the cell to open next, which is not always the safest.

mod candidates;
mod cell_mask;
mod end_game;
mod fifty_fifty;
mod layout_list;
mod look_ahead;
mod position_value;
mod scorer;
mod swap;

use super::{
    Analysis, Contradiction, analyse_with,
    chance::ROUNDING_ERROR,
    clues::{CellId, Fact},
    evaluation::Evaluation,
    probabilities::COUNTING_BUDGET,
};
use crate::{Cell, Job, Seen, VisibleBoard, job::Meter};

/// The work that looking ahead may take on other shapes, whose frontiers cost far more to count again and again.
const BUDGET_ON_OTHER_SHAPES: u64 = 1_500_000;

/// A cell to open, with its odds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    /// The cell to open. It may carry a flag.
    pub cell: Cell,
    /// Its mine probability.
    pub risk: f64,
    /// The mine probability of the safest cell.
    pub least_risk: f64,
    /// The reason why this cell was chosen.
    pub reason: GuessReason,
}

/// Why a [`Guess`] is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessReason {
    /// No cell is safer.
    Safest,
    /// The cell is part of a 50/50 that nothing can ever decide, and its number may help elsewhere.
    FiftyFifty,
    /// It is not the safest cell, but it makes the moves after it safer.
    LookAhead,
    /// It is not the safest cell, but it wins the most of the layouts that are left.
    EndGame,
}

/// Returns the best cell to open. That is a proved safe cell if there is any, and `None` if only mines are left.
pub fn best_guess(position: &VisibleBoard) -> Job<Result<Option<Guess>, Contradiction>> {
    let position = position.clone();
    Job::new(|meter| async move {
        let analysis = analyse_with(&position, &meter).await?;
        Ok(best_guess_with(&position, &analysis, &meter).await)
    })
}

/// Does the same as [`best_guess`] within another job, given the position's analysis.
pub(crate) async fn best_guess_with(position: &VisibleBoard, analysis: &Analysis, meter: &Meter) -> Option<Guess> {
    match analysis.safe().iter().min_by_key(|&&cell| position.get(cell) == Seen::Flag) {
        Some(&cell) => Some(Guess { cell, risk: 0.0, least_risk: 0.0, reason: GuessReason::Safest }),
        None => guess(analysis, meter).await,
    }
}

/// Returns the best cell in a position where none is proved safe.
pub(super) async fn guess(analysis: &Analysis, meter: &Meter) -> Option<Guess> {
    let evaluation = &analysis.evaluation;
    let safest = safest(evaluation, meter).await?;
    let Choice { cell_id, reason } =
        better_than_safest(analysis, meter).await.unwrap_or(Choice { cell_id: safest, reason: GuessReason::Safest });
    let (cell, risk, least_risk) = (evaluation.clues.cell(cell_id), evaluation.risk(cell_id), evaluation.risk(safest));
    Some(if risk - least_risk < ROUNDING_ERROR && reason != GuessReason::FiftyFifty {
        Guess { cell, risk, least_risk: risk, reason: GuessReason::Safest }
    } else {
        Guess { cell, risk, least_risk, reason }
    })
}

struct Choice {
    cell_id: CellId,
    reason: GuessReason,
}

async fn safest(evaluation: &Evaluation, meter: &Meter) -> Option<CellId> {
    let (mut safest, mut least_risk) = (None, 1.0);
    for cell_id in evaluation.clues.cell_ids().filter(|&cell_id| evaluation.clues.fact(cell_id) == Fact::Unknown) {
        if evaluation.risk(cell_id) < least_risk {
            (safest, least_risk) = (Some(cell_id), evaluation.risk(cell_id));
        }
        meter.spend(1).await;
    }
    safest
}

/// Tries the ways to do better than the safest cell, surest first. All of them need exact counts.
async fn better_than_safest(analysis: &Analysis, meter: &Meter) -> Option<Choice> {
    analysis.evaluation.probabilities.layouts?;
    let is_plain = analysis.evaluation.clues.size().is_plain();
    // Once the proved mines are entered, every unknown cell is really uncertain.
    let clues = analysis.proved(meter).await.ok()?;
    let evaluation = &Evaluation::of(clues, COUNTING_BUDGET, meter).await.ok().filter(Evaluation::is_exact)?;
    let limit = meter.spent() + if is_plain { COUNTING_BUDGET / 2 } else { BUDGET_ON_OTHER_SHAPES };
    if let Some(cell_id) = fifty_fifty::unavoidable(evaluation, limit, meter).await {
        let is_even = super::is_even(evaluation.risk(cell_id));
        return Some(Choice {
            cell_id,
            reason: if is_even { GuessReason::FiftyFifty } else { GuessReason::LookAhead },
        });
    }
    if let Some(cell_id) = end_game::best(evaluation, meter).await {
        return Some(Choice { cell_id, reason: GuessReason::EndGame });
    }
    Some(Choice { cell_id: look_ahead::best(evaluation, limit, meter).await?, reason: GuessReason::LookAhead })
}
