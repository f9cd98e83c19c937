//! Decides whether a move was proved, a needless guess or a forced one. Verdicts and reviews both rest on this.

use super::scope::QUICK_BUDGET;
use crate::{
    Cell,
    job::Meter,
    solver::{Contradiction, Deductions, Pocket, WholeCount},
};

/// On a board of at most this many cells, a guess always gets its exact risk from a count of the whole board.
const EXACT_AREA: usize = 2500;
/// How far around a guess the frontier is counted, so that the mines which wall in a pocket are known.
const WALL_RADIUS: u16 = 4;

/// What could be known about the cells that a move opened.
pub(crate) enum Assessment {
    /// All were provably safe.
    Safe,
    /// One was provably a mine.
    Mine,
    /// Some were undecided, and the worst had this risk.
    Guess { risk: f64, excuse: Excuse },
}

/// Why a guess had to be made.
pub(crate) enum Excuse {
    /// The guess was needless, because a safe cell was provable.
    None,
    NoSafeCell,
    /// Every guessed cell was in a pocket, and the riskiest was in this one.
    Sealed(Pocket),
    /// The position is past the budget.
    TooHardToTell,
}

/// Whether [`assess`] would count the whole board before it calls a move a guess.
pub(crate) fn calls_for_whole_count(deductions: &Deductions) -> bool {
    deductions.size().area() <= EXACT_AREA || deductions.total_may_matter() || deductions.total_may_seal()
}

/// Assesses opening these covered cells. The whole board is counted only if there is a `whole_budget` for that.
pub(crate) async fn assess(
    opened: &[Cell],
    deductions: &mut Deductions,
    whole_budget: Option<u64>,
    meter: &Meter,
) -> Result<Assessment, Contradiction> {
    let (mut risks, mut is_counted) = (Vec::new(), true);
    for &cell in opened {
        let local = deductions.count_around(cell, meter).await?;
        risks.push(local.risk);
        is_counted &= local.is_complete;
    }
    if let Some(certain) = certainty(opened, deductions) {
        return Ok(certain);
    }
    let whole = match whole_budget.filter(|_| calls_for_whole_count(deductions)) {
        Some(budget) => deductions.count_whole(budget, meter).await?,
        None => None,
    };
    if whole.is_none() {
        let limit = meter.spent() + QUICK_BUDGET;
        for &cell in opened {
            deductions.count_near(cell, WALL_RADIUS, limit, meter).await?;
        }
        deductions.count_until_safe(limit, meter).await?;
    }
    if let Some(certain) = certainty(opened, deductions) {
        return Ok(certain);
    }

    let has_safe_cell = deductions.has_safe_cell();
    let is_exhausted = whole.is_some() || (!deductions.total_may_matter() && deductions.is_all_counted());
    let guessed = opened.iter().copied().zip(risks).filter(|&(cell, _)| !deductions.is_safe(cell));
    let (cells, risks): (Vec<Cell>, Vec<f64>) = guessed
        .map(|(cell, local)| (cell, whole.as_ref().map_or(local, |whole| deductions.risk_by(whole, cell))))
        .unzip();
    // Without a safe cell, the total would make all the covered cells one pocket, so it is not used.
    if let Some(sealed) = sealed(&cells, deductions, whole.as_ref().filter(|_| has_safe_cell), meter).await {
        return Ok(sealed);
    }
    let excuse = match has_safe_cell {
        true if is_counted || whole.is_some() => Excuse::None,
        false if is_exhausted => Excuse::NoSafeCell,
        _ => Excuse::TooHardToTell,
    };
    Ok(Assessment::Guess { risk: risks.into_iter().fold(0.0, f64::max), excuse })
}

fn certainty(opened: &[Cell], deductions: &Deductions) -> Option<Assessment> {
    if opened.iter().any(|&cell| deductions.is_mine(cell)) {
        return Some(Assessment::Mine);
    }
    opened.iter().all(|&cell| deductions.is_safe(cell)).then_some(Assessment::Safe)
}

/// The assessment of guessed cells that are all in pockets.
async fn sealed(
    cells: &[Cell],
    deductions: &Deductions,
    whole: Option<&WholeCount>,
    meter: &Meter,
) -> Option<Assessment> {
    let mut pockets = Vec::new();
    for &cell in cells {
        let pocket = deductions.pocket_of(cell, whole, meter).await?;
        pockets.push((pocket.risk(cell)?, pocket));
    }
    let (risk, pocket) = pockets.into_iter().max_by(|(one, _), (other, _)| one.total_cmp(other))?;
    Some(Assessment::Guess { risk, excuse: Excuse::Sealed(pocket) })
}
