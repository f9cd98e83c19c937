//! Scores a guess by the chance of surviving both it and the moves after it.

use super::{
    candidates::{Candidate, candidates},
    fifty_fifty::credit_defusing,
    prospect::Prospect,
    trial::Trial,
};
use crate::{
    job::Meter,
    solver::{chance::ROUNDING, clues::Spot, survey::Survey},
};

/// The bonus for each unit of [`Candidate::defusing`].
const DEFUSING: f64 = 0.8;
/// How many candidates get a closer look,
const FINALISTS: usize = 3;
/// if they score at least this much, relative to the best.
const MARGIN: f64 = 0.98;
/// A closer look passes over a number that is less likely than this,
const LEAST_LIKELIHOOD: f64 = 0.02;
/// or that leaves more safe cells than this.
const MOST_SAFE_CELLS: usize = 2;

/// The best cell that can show more than one number, among those scored before the meter passes `limit`.
pub(super) async fn best(survey: &Survey, limit: u64, meter: &Meter) -> Option<Spot> {
    let mut candidates = candidates(survey, meter).await;
    let halfway = meter.spent().midpoint(limit);
    credit_defusing(&mut candidates, survey, halfway, meter).await;
    let finalists = finalists(&candidates, survey, limit, meter).await;
    let (mut best, mut best_score) = (finalists.first()?.candidate.spot, 0.0);
    if finalists.len() == 1 {
        return Some(best);
    }
    for &Finalist { candidate, .. } in finalists.iter().take_while(|_| meter.spent() <= limit) {
        let bonus = bonus(candidate);
        if let Some(score) = closer_score(survey, candidate.spot, best_score / bonus, meter).await {
            (best, best_score) = (candidate.spot, score * bonus);
        }
    }
    Some(best)
}

struct Finalist {
    candidate: Candidate,
    score: f64,
}

/// The candidates with the best [`score`], best first.
async fn finalists(candidates: &[Candidate], survey: &Survey, limit: u64, meter: &Meter) -> Vec<Finalist> {
    let mut finalists: Vec<Finalist> = Vec::new();
    let mut rival = 0.0;
    for &candidate in candidates.iter().take_while(|_| meter.spent() <= limit) {
        meter.spend(1).await;
        let bonus = bonus(candidate);
        let Some(score) = score(survey, candidate.spot, rival / bonus, meter).await else { continue };
        let score = score * bonus;
        // Equal scores come from mirror images, and one of those is enough.
        if finalists.iter().all(|other| (other.score - score).abs() > ROUNDING) {
            finalists.insert(finalists.partition_point(|other| other.score > score), Finalist { candidate, score });
            finalists.truncate(FINALISTS);
            let least = finalists[0].score * MARGIN;
            finalists.retain(|finalist| finalist.score >= least);
            rival = finalists.get(FINALISTS - 1).map_or(least, |last| last.score);
        }
    }
    finalists
}

fn bonus(candidate: Candidate) -> f64 {
    1.0 + DEFUSING * candidate.defusing
}

/// The mean worth of what opening the cell leads to, with a mine worth 0.
/// `None` if that does not beat the `rival`, or if the cell's number is known beforehand.
async fn score(survey: &Survey, spot: Spot, rival: f64, meter: &Meter) -> Option<f64> {
    let mut trial = Trial::new(survey, spot, rival);
    while let Some(next) = trial.next(meter).await {
        trial.judge(&next, Prospect::of(&next.survey, meter).await.worth());
    }
    trial.score()
}

/// As [`score`], one move further on.
async fn closer_score(survey: &Survey, spot: Spot, rival: f64, meter: &Meter) -> Option<f64> {
    let mut trial = Trial::new(survey, spot, rival);
    while let Some(next) = trial.next(meter).await {
        let prospect = Prospect::of(&next.survey, meter).await;
        let matters = next.likelihood > LEAST_LIKELIHOOD && prospect.safe_cells <= MOST_SAFE_CELLS;
        let further = match prospect.next() {
            Some(spot) if matters => score(&next.survey, spot, 0.0, meter).await,
            _ => None,
        };
        trial.judge(&next, further.unwrap_or(prospect.worth()));
    }
    trial.score()
}
