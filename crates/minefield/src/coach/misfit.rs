//! Says what is wrong with a position that no layout fits.

use super::{
    knowledge::Knowledge,
    mine_ranges::MineRanges,
    numbers,
    step::sorted,
    subproblem::{ClueSet, Subproblem},
};
use crate::{
    Cell, Job, VisibleBoard,
    job::Meter,
    solver::{self, Contradiction},
};

/// The most numbers that are searched for a conflict.
const MAX_NUMBERS: usize = 256;
/// The units of work after which no further number is dropped from a conflict.
const BUDGET: u64 = 10_000_000;

/// What to point at in a position that no layout fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// This number is greater than the count of covered cells around it.
    TooGreat(Cell),
    /// These numbers, which are sorted, cannot all be right. Without any one of them the others could be.
    ///
    /// Where the conflict is too wide to narrow down, the list has spare numbers, or only the one at which it showed.
    Conflict(Vec<Cell>),
    /// The numbers need more mines than the total.
    TooFewMines {
        /// The least total that fits.
        least: u32,
    },
    /// The numbers leave no room for so many mines.
    TooManyMines {
        /// The greatest total that fits.
        most: u32,
    },
    /// The total is wrong in some other way, as when only an even one fits.
    Total,
}

/// Finds why no layout fits a position. Returns `None` if one does, or if the position is past the solver's budget and
/// shows no fault.
pub fn misfit(position: &VisibleBoard) -> Job<Option<Misfit>> {
    let position = position.clone();
    Job::new(|meter| async move {
        let mut contradiction = solver::analyse_with(&position, &meter).await.err()?;
        if contradiction == Contradiction::Total {
            let total = position.size().mines();
            match solver::fitting_totals(&position, &meter).await {
                Ok(Some(fit)) if total < *fit.start() => return Some(Misfit::TooFewMines { least: *fit.start() }),
                Ok(Some(fit)) if total > *fit.end() => return Some(Misfit::TooManyMines { most: *fit.end() }),
                Ok(_) => {}
                // The total is checked first, but no total would mend numbers that conflict.
                Err(conflict) => contradiction = conflict,
            }
        }
        Some(match contradiction {
            Contradiction::Number(number) => Misfit::TooGreat(number),
            Contradiction::Conflict(number) => {
                Misfit::Conflict(narrow_down(number, &Knowledge::new(&position), &meter).await)
            }
            Contradiction::Total => Misfit::Total,
        })
    })
}

/// Takes ever more numbers around `start` until they conflict, and then drops those that have no part in it.
async fn narrow_down(start: Cell, knowledge: &Knowledge<'_>, meter: &Meter) -> Vec<Cell> {
    let linked = numbers::linked_to(&[start], MAX_NUMBERS, knowledge, meter).await;
    let deadline = meter.spent() + BUDGET;
    for count in (1..=linked.len().next_power_of_two().ilog2()).map(|power| 1 << power) {
        let mut clues = ClueSet { numbers: linked.iter().copied().take(count).collect(), total: false };
        if !is_impossible(&clues, knowledge, meter).await {
            continue;
        }
        for index in (0..clues.numbers.len()).rev().take_while(|_| meter.spent() <= deadline) {
            let number = clues.numbers.remove(index);
            if !is_impossible(&clues, knowledge, meter).await {
                clues.numbers.insert(index, number);
            }
        }
        return sorted(clues.numbers.into_iter());
    }
    vec![start]
}

async fn is_impossible(clues: &ClueSet, knowledge: &Knowledge<'_>, meter: &Meter) -> bool {
    let subproblem = Subproblem::new(clues, knowledge, meter).await;
    MineRanges::of(&subproblem, meter).await.is_some_and(|mine_ranges| !mine_ranges.has_layout())
}
