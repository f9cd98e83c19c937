//! Scores a guess by the chance of surviving both it and the moves after it.

use super::{
    candidates::{Candidate, candidates},
    fifty_fifty::credit_candidates,
    position_value::PositionValue,
    scorer::GuessScorer,
};
use crate::{
    job::Meter,
    solver::{chance::ROUNDING_ERROR, clues::CellId, evaluation::Evaluation},
};

/// The bonus for each unit of [`Candidate::fifty_fifty_credit`].
const FIFTY_FIFTY_BONUS: f64 = 0.8;
/// The number of candidates that get a deeper search.
const FINALISTS: usize = 3;
/// A finalist must score at least this share of the best score.
const MARGIN: f64 = 0.98;
/// The deeper search skips a number that is less likely than this.
const MIN_LIKELIHOOD: f64 = 0.02;
/// The deeper search also skips a number that leaves more safe cells than this.
const MAX_SAFE_CELLS: usize = 2;

/// Returns the best cell that can show more than one number, among those scored before the meter passes `limit`.
pub(super) async fn best(evaluation: &Evaluation, limit: u64, meter: &Meter) -> Option<CellId> {
    let mut candidates = candidates(evaluation, meter).await;
    let halfway = meter.spent().midpoint(limit);
    credit_candidates(&mut candidates, evaluation, halfway, meter).await;
    let finalists = finalists(&candidates, evaluation, limit, meter).await;
    let (mut best, mut best_score) = (finalists.first()?.candidate.cell_id, 0.0);
    if finalists.len() == 1 {
        return Some(best);
    }
    for &Finalist { candidate, .. } in finalists.iter().take_while(|_| meter.spent() <= limit) {
        let bonus = bonus(candidate);
        if let Some(score) = deeper_score(evaluation, candidate.cell_id, best_score / bonus, meter).await {
            (best, best_score) = (candidate.cell_id, score * bonus);
        }
    }
    Some(best)
}

struct Finalist {
    candidate: Candidate,
    score: f64,
}

/// Returns the candidates with the best [`score`], best first.
async fn finalists(candidates: &[Candidate], evaluation: &Evaluation, limit: u64, meter: &Meter) -> Vec<Finalist> {
    let mut finalists: Vec<Finalist> = Vec::new();
    let mut score_to_beat = 0.0;
    for &candidate in candidates.iter().take_while(|_| meter.spent() <= limit) {
        meter.spend(1).await;
        let bonus = bonus(candidate);
        let Some(score) = score(evaluation, candidate.cell_id, score_to_beat / bonus, meter).await else { continue };
        let score = score * bonus;
        // Equal scores come from mirror images, and one of those is enough.
        if finalists.iter().all(|other| (other.score - score).abs() > ROUNDING_ERROR) {
            finalists.insert(finalists.partition_point(|other| other.score > score), Finalist { candidate, score });
            finalists.truncate(FINALISTS);
            let least = finalists[0].score * MARGIN;
            finalists.retain(|finalist| finalist.score >= least);
            score_to_beat = finalists.get(FINALISTS - 1).map_or(least, |last| last.score);
        }
    }
    finalists
}

fn bonus(candidate: Candidate) -> f64 {
    1.0 + FIFTY_FIFTY_BONUS * candidate.fifty_fifty_credit
}

/// Returns the mean worth of the positions that opening the cell leads to, where a mine is worth 0. Returns `None` if
/// that does not exceed `score_to_beat`, or if the cell's number is known beforehand.
async fn score(evaluation: &Evaluation, cell_id: CellId, score_to_beat: f64, meter: &Meter) -> Option<f64> {
    let mut scorer = GuessScorer::new(evaluation, cell_id, score_to_beat);
    while let Some(next) = scorer.next(meter).await {
        scorer.add_outcome(&next, PositionValue::of(&next.evaluation, meter).await.worth());
    }
    scorer.score()
}

/// Scores a cell as [`score`] does, but looks one move further.
async fn deeper_score(evaluation: &Evaluation, cell_id: CellId, score_to_beat: f64, meter: &Meter) -> Option<f64> {
    let mut scorer = GuessScorer::new(evaluation, cell_id, score_to_beat);
    while let Some(next) = scorer.next(meter).await {
        let position_value = PositionValue::of(&next.evaluation, meter).await;
        let matters = next.likelihood > MIN_LIKELIHOOD && position_value.safe_cells <= MAX_SAFE_CELLS;
        let further = match position_value.next() {
            Some(cell_id) if matters => score(&next.evaluation, cell_id, 0.0, meter).await,
            _ => None,
        };
        scorer.add_outcome(&next, further.unwrap_or(position_value.worth()));
    }
    scorer.score()
}
