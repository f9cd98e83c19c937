//! Scores a guess by the chance of surviving both it and the move after it.

use super::{ROUNDING, candidates::candidates, fifty_fifty::sunk_risk};
use crate::{
    solver::{clues::Spot, survey::Survey},
    work::Meter,
};

/// A cell is considered if it is at least this safe, relative to the safest that can tell something.
const MARGIN: f64 = 0.9;
/// How much the second safest cell counts in a position's worth. Two ways on are better than one.
const RUNNER_UP: f64 = 0.2;
/// The bonus for a position that needs no guess.
const PROGRESS: f64 = 0.02;
/// The bonus for each unit of risk that a coin toss would force on the player later anyway.
const DEFUSING: f64 = 2.0;

/// The best cell that can show more than one number, among those scored before the meter passes `limit`.
pub(super) async fn best(survey: &Survey, limit: u64, meter: &Meter) -> Option<Spot> {
    let (mut best, mut best_score, mut least_safety) = (None, 0.0, 0.0_f64);
    for spot in candidates(survey, meter).await {
        let safety = 1.0 - survey.risk(spot);
        if safety < least_safety || meter.spent() > limit {
            break;
        }
        let bonus = 1.0 + DEFUSING * sunk_risk(survey, spot, meter).await;
        if let Some(score) = score(survey, spot, best_score / bonus, meter).await {
            (best, best_score) = (Some(spot), score * bonus);
            least_safety = least_safety.max(safety * MARGIN);
        }
    }
    best
}

/// The mean worth of what opening the cell leads to, with a mine worth 0.
/// `None` if that does not beat the `rival`, or if the cell's number is known beforehand.
async fn score(survey: &Survey, spot: Spot, rival: f64, meter: &Meter) -> Option<f64> {
    let safety = 1.0 - survey.risk(spot);
    let (mut score, mut unseen) = (0.0, safety);
    for number in survey.clues.numbers_for(spot) {
        if unseen < ROUNDING || score + unseen <= rival {
            break;
        }
        if let Some(next) = survey.suppose(|clues| clues.open(spot, number), meter).await {
            if next.likelihood > safety - ROUNDING {
                return None;
            }
            score += next.likelihood * worth(&next.survey);
            unseen -= next.likelihood;
        }
    }
    (score > rival + ROUNDING).then_some(score)
}

/// From 0 to 1, by the two safest cells.
fn worth(Survey { clues, odds }: &Survey) -> f64 {
    let groups =
        odds.frontier.groups.iter().zip(&odds.groups).map(|(group, chance)| (chance.risk(), group.spots.len()));
    let others = [(0.0, clues.safe_count()), (odds.interior.risk(), odds.frontier.interior)];
    let (mut least, mut second) = (1.0_f64, 1.0_f64);
    for risk in groups.chain(others).flat_map(|(risk, cells)| std::iter::repeat_n(risk, cells.min(2))) {
        second = second.min(least.max(risk));
        least = least.min(risk);
    }
    // Where there is no further cell to open, there is no further risk.
    let [least, second] = [least, second].map(|risk| if risk < 1.0 { risk } else { 0.0 });
    let safety = 1.0 - least * (1.0 - RUNNER_UP) - second * RUNNER_UP;
    if least > 0.0 { safety * (1.0 - PROGRESS) } else { safety }
}
