//! Decides whether a move was proved, a needless guess or a forced one. Verdicts and reviews both rest on this.

use super::scope::QUICK_BUDGET;
use crate::{
    Cell,
    job::Meter,
    solver::{Contradiction, Deductions, Help, Pocket},
};

/// On a board of at most this many cells, a guess always gets its exact risk from a count of the whole board.
const EXACT_AREA: usize = 2500;
/// How many steps around a guess the frontier is counted, so that the safe cells beside it are known.
const NEAR_RADIUS: u16 = 4;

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
    /// The guess was needless, because a provably safe cell might have helped with it.
    None,
    NoSafeCell,
    /// Every guessed cell was in one of these pockets, and the riskiest was in the first.
    Sealed(Vec<Pocket>),
    /// No safe cell could have helped, but only a count of the whole board would list the pocket.
    OutOfReach,
    /// The position is past the budget, so the guess may have been forced or needless.
    TooHardToTell,
}

/// Assesses opening these covered cells. The whole board is counted only if there is a `whole_budget` for that.
pub(crate) async fn assess(
    opened: &[Cell],
    deductions: &mut Deductions,
    mut whole_budget: Option<u64>,
    meter: &Meter,
) -> Result<Assessment, Contradiction> {
    let mut guesses = Vec::new();
    for &cell in opened {
        guesses.push(Guessed { cell, risk: deductions.count_around(cell, meter).await?, help: Help::Undecided });
    }
    if let Some(certain) = certainty(opened, deductions) {
        return Ok(certain);
    }
    if (deductions.size().area() <= EXACT_AREA || deductions.total_may_matter())
        && let Some(budget) = whole_budget.take()
        && let Some(assessment) = assess_whole(opened, deductions, budget, meter).await?
    {
        return Ok(assessment);
    }

    let limit = meter.spent() + QUICK_BUDGET;
    for &cell in opened {
        deductions.count_near(cell, NEAR_RADIUS, limit, meter).await?;
    }
    deductions.count_until_safe(limit, meter).await?;
    if let Some(certain) = certainty(opened, deductions) {
        return Ok(certain);
    }
    guesses.retain(|guess| !deductions.is_safe(guess.cell));
    seek_help_nearby(&mut guesses, deductions, meter).await?;
    let is_exhausted = !deductions.total_may_matter() && deductions.is_all_counted();
    let nearby = certainty(opened, deductions).unwrap_or_else(|| weigh(guesses, deductions, is_exhausted));
    match (&nearby, whole_budget) {
        (Assessment::Guess { excuse: Excuse::TooHardToTell, .. }, Some(budget)) => {
            Ok(assess_whole(opened, deductions, budget, meter).await?.unwrap_or(nearby))
        }
        _ => Ok(nearby),
    }
}

/// Assesses by a count of the whole board, with exact risks and every pocket listed. Returns `None` past the `budget`.
pub(super) async fn assess_whole(
    opened: &[Cell],
    deductions: &mut Deductions,
    budget: u64,
    meter: &Meter,
) -> Result<Option<Assessment>, Contradiction> {
    let Some(whole) = deductions.count_whole(budget, meter).await? else { return Ok(None) };
    if let Some(certain) = certainty(opened, deductions) {
        return Ok(Some(certain));
    }
    let cells: Vec<Cell> = opened.iter().copied().filter(|&cell| !deductions.is_safe(cell)).collect();
    let guessed = |&cell: &Cell| Guessed { cell, risk: deductions.risk_by(&whole, cell), help: Help::Undecided };
    let mut guesses: Vec<Guessed> = cells.iter().map(guessed).collect();
    seek_help_nearby(&mut guesses, deductions, meter).await?;
    // Without a safe cell, the total would make all the covered cells one pocket, so it is not used.
    if deductions.has_safe_cell() && !is_needless(&guesses) && !is_sealed(&guesses) {
        let helps = deductions.help_anywhere(&cells, &whole, meter).await;
        for (guess, help) in guesses.iter_mut().zip(helps).filter(|(_, help)| !matches!(help, Help::Undecided)) {
            guess.help = help;
        }
    }
    Ok(Some(weigh(guesses, deductions, true)))
}

/// An opened cell that was not proved safe.
struct Guessed {
    cell: Cell,
    risk: f64,
    help: Help,
}

fn certainty(opened: &[Cell], deductions: &Deductions) -> Option<Assessment> {
    if opened.iter().any(|&cell| deductions.is_mine(cell)) {
        return Some(Assessment::Mine);
    }
    opened.iter().all(|&cell| deductions.is_safe(cell)).then_some(Assessment::Safe)
}

/// Looks for help with each guess, until one is found to be needless.
async fn seek_help_nearby(
    guesses: &mut [Guessed],
    deductions: &mut Deductions,
    meter: &Meter,
) -> Result<(), Contradiction> {
    for guess in guesses {
        // The search for one cell counts more of the frontier, which may prove the next.
        if deductions.is_safe(guess.cell) || deductions.is_mine(guess.cell) {
            continue;
        }
        guess.help = deductions.help_nearby(guess.cell, meter).await?;
        match &guess.help {
            Help::Possible => break,
            Help::SealedIn(pocket) => guess.risk = pocket.risk(guess.cell).unwrap_or(guess.risk),
            Help::OutOfReach | Help::Undecided => {}
        }
    }
    Ok(())
}

fn is_needless(guesses: &[Guessed]) -> bool {
    guesses.iter().any(|guess| matches!(guess.help, Help::Possible))
}

fn is_sealed(guesses: &[Guessed]) -> bool {
    guesses.iter().all(|guess| matches!(guess.help, Help::SealedIn(_)))
}

/// Assesses the guesses of one move together. The deductions are exhausted if they know every provably safe cell.
fn weigh(mut guesses: Vec<Guessed>, deductions: &mut Deductions, is_exhausted: bool) -> Assessment {
    guesses.retain(|guess| !deductions.is_safe(guess.cell));
    guesses.sort_by(|one, other| other.risk.total_cmp(&one.risk));
    let risk = guesses.first().map_or(0.0, |riskiest| riskiest.risk);
    let pocket = |guess: Guessed| if let Help::SealedIn(pocket) = guess.help { Some(pocket) } else { None };
    let excuse = match deductions.has_safe_cell() {
        _ if is_sealed(&guesses) => Excuse::Sealed(guesses.into_iter().filter_map(pocket).collect()),
        false if is_exhausted => Excuse::NoSafeCell,
        false => Excuse::TooHardToTell,
        true if is_needless(&guesses) => Excuse::None,
        true if guesses.iter().any(|guess| matches!(guess.help, Help::Undecided)) => Excuse::TooHardToTell,
        true => Excuse::OutOfReach,
    };
    Assessment::Guess { risk, excuse }
}
