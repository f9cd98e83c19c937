//! The cell to open next, which is not always the safest.

mod bits;
mod candidates;
mod end_game;
mod fifty_fifty;
mod layouts;
mod look_ahead;
mod prospect;
mod swap;
mod trial;

use super::{
    Analysis, Contradiction, analyse_with,
    chance::ROUNDING,
    clues::{Fact, Spot},
    odds::BUDGET,
    survey::Survey,
};
use crate::{Cell, Job, Position, Seen, job::Meter};

/// A cell to open, with its odds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guess {
    /// The cell. It may carry a flag.
    pub cell: Cell,
    /// Its mine probability.
    pub risk: f64,
    /// The mine probability of the safest cell.
    pub least_risk: f64,
    /// Why this cell.
    pub reason: GuessReason,
}

/// Why a [`Guess`] is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GuessReason {
    /// No cell is safer.
    Safest,
    /// Nothing can ever decide this coin toss, and its number may help elsewhere.
    FiftyFifty,
    /// It is not the safest cell, but it makes the moves after it safer.
    LookAhead,
    /// It is not the safest cell, but it wins the most of the layouts that are left.
    EndGame,
}

/// The best cell to open: one that is proved safe if there is any, and `None` if only mines are left.
pub fn best_guess(position: &Position) -> Job<Result<Option<Guess>, Contradiction>> {
    let position = position.clone();
    Job::new(|meter| async move {
        let analysis = analyse_with(&position, &meter).await?;
        Ok(best_guess_with(&position, &analysis, &meter).await)
    })
}

/// [`best_guess`] as a part of other work, given the position's analysis.
pub(crate) async fn best_guess_with(position: &Position, analysis: &Analysis, meter: &Meter) -> Option<Guess> {
    match analysis.safe().iter().min_by_key(|&&cell| position.get(cell) == Seen::Flag) {
        Some(&cell) => Some(Guess { cell, risk: 0.0, least_risk: 0.0, reason: GuessReason::Safest }),
        None => guess(analysis, meter).await,
    }
}

/// The best cell where none is proved safe.
pub(super) async fn guess(analysis: &Analysis, meter: &Meter) -> Option<Guess> {
    let survey = &analysis.survey;
    let safest = safest(survey, meter).await?;
    let Choice { spot, reason } =
        weigh(analysis, meter).await.unwrap_or(Choice { spot: safest, reason: GuessReason::Safest });
    let (cell, risk, least_risk) = (survey.clues.cell(spot), survey.risk(spot), survey.risk(safest));
    Some(if risk - least_risk < ROUNDING && reason != GuessReason::FiftyFifty {
        Guess { cell, risk, least_risk: risk, reason: GuessReason::Safest }
    } else {
        Guess { cell, risk, least_risk, reason }
    })
}

struct Choice {
    spot: Spot,
    reason: GuessReason,
}

async fn safest(survey: &Survey, meter: &Meter) -> Option<Spot> {
    let (mut safest, mut least_risk) = (None, 1.0);
    for spot in survey.clues.spots().filter(|&spot| survey.clues.fact(spot) == Fact::Unknown) {
        if survey.risk(spot) < least_risk {
            (safest, least_risk) = (Some(spot), survey.risk(spot));
        }
        meter.spend(1).await;
    }
    safest
}

/// Tries the ways to do better than the safest cell, surest first. All of them need exact counts.
async fn weigh(analysis: &Analysis, meter: &Meter) -> Option<Choice> {
    analysis.survey.odds.layouts?;
    // With the proved mines entered, every unknown cell is a true gamble.
    let clues = analysis.proved(meter).await.ok()?;
    let survey = &Survey::of(clues, BUDGET, meter).await.ok().filter(Survey::is_exact)?;
    let limit = meter.spent() + BUDGET / 2;
    if let Some(spot) = fifty_fifty::unavoidable(survey, limit, meter).await {
        let is_even = (survey.risk(spot) - 0.5).abs() < ROUNDING;
        return Some(Choice { spot, reason: if is_even { GuessReason::FiftyFifty } else { GuessReason::LookAhead } });
    }
    if let Some(spot) = end_game::best(survey, meter).await {
        return Some(Choice { spot, reason: GuessReason::EndGame });
    }
    Some(Choice { spot: look_ahead::best(survey, limit, meter).await?, reason: GuessReason::LookAhead })
}
