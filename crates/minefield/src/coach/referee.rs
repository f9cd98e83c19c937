//! Rules on a move before it is played, and draws the covered cells again where the game's fairness calls for that.

use super::assessment::{Assessment, Excuse, assess};
use crate::{
    Cell, Cover, Grid, Job, Layout, Position, Size,
    solver::{self, COUNTING_BUDGET, Condition, Contradiction, Deductions, DrawError},
};

/// What becomes of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fairness {
    /// A forced guess never hits a mine.
    Fair,
    /// A forced guess never hits a mine, and a needless one always does.
    Strict,
}

/// What a move was, and the mines that it must be played on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ruling {
    /// What the player could know.
    pub kind: MoveKind,
    /// The layout that replaces the old one. It is `None` if the old one already gives the outcome that is due.
    pub redrawn: Option<Layout>,
}

/// What a player could know about the cells that a move opens. Verdicts and reviews classify moves in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveKind {
    /// All are provably safe.
    Safe,
    /// One is provably a mine, or they cannot all be safe.
    Mine,
    /// The move is a guess that nothing else could help with.
    ForcedGuess,
    /// The move is a guess, while a provably safe cell might have helped.
    NeedlessGuess,
    /// The position is past the solver's budget, so the mines stay as they are.
    TooHardToTell,
}

/// Rules on opening these cells together, in the position `before` the move, whose mines are `layout`.
///
/// A new layout is drawn uniformly among those that fit every open number and the total, and give the due outcome.
pub fn rule(
    before: &Position,
    layout: &Layout,
    opened: &[Cell],
    fairness: Fairness,
    seed: u64,
) -> Job<Result<Ruling, Contradiction>> {
    let opened: Vec<Cell> = opened.iter().copied().filter(|&cell| before.is_covered(cell)).collect();
    let (position, hits_mine) = (before.clone(), opened.iter().any(|&cell| layout.is_mine(cell)));
    Job::new(move |meter| async move {
        let mut deductions = Deductions::read(&position, &meter).await?;
        let kind = match assess(&opened, &mut deductions, Some(COUNTING_BUDGET), &meter).await? {
            Assessment::Safe => MoveKind::Safe,
            Assessment::Mine => MoveKind::Mine,
            Assessment::Guess { excuse: Excuse::NoSafeCell | Excuse::Sealed(_), .. } => MoveKind::ForcedGuess,
            Assessment::Guess { excuse: Excuse::None, .. } => MoveKind::NeedlessGuess,
            Assessment::Guess { excuse: Excuse::TooHardToTell, .. } => MoveKind::TooHardToTell,
        };
        // If no layout meets the condition, the move was no guess after all.
        let (condition, otherwise, is_due) = match kind {
            // The draw is made even for a safe cell, so that the time it takes does not tell what the cell held.
            MoveKind::ForcedGuess => (Condition::AllSafe(opened), MoveKind::Mine, hits_mine),
            MoveKind::NeedlessGuess if !hits_mine && fairness == Fairness::Strict => {
                (Condition::SomeMine(opened), MoveKind::Safe, true)
            }
            _ => return Ok(Ruling { kind, redrawn: None }),
        };
        match solver::draw_with(&position, &condition, seed, &meter).await {
            Ok(layout) => Ok(Ruling { kind, redrawn: is_due.then_some(layout) }),
            Err(DrawError::Unmet) => Ok(Ruling { kind: otherwise, redrawn: None }),
            Err(DrawError::TooHard) => Ok(Ruling { kind: MoveKind::TooHardToTell, redrawn: None }),
            Err(DrawError::Contradiction(cause)) => Err(cause),
        }
    })
}

/// Whether two numbers nearby show that a covered cell is safe. Such a cell needs no [`rule`], which reads the whole
/// board. Most clicks of a game are of this kind.
pub fn is_plainly_safe(cell: Cell, size: Size, grid: &impl Grid) -> bool {
    let numbers_around = |cell| size.neighbours(cell).filter(|&near| grid.cover(near) == Cover::Open);
    let covered_around = |number| size.neighbours(number).filter(|&near| grid.cover(near) != Cover::Open);
    let has_only_mines = |number| covered_around(number).count() == usize::from(grid.adjacent(number));
    let is_other_mine = |&near: &Cell| near != cell && numbers_around(near).any(has_only_mines);
    numbers_around(cell)
        .any(|number| covered_around(number).filter(is_other_mine).count() == usize::from(grid.adjacent(number)))
}

/// The seed for [`rule`] in a game that has a seed. Each cell gets its own, far from the seeds of the next games.
pub fn seed_for_guess(game_seed: u64, guessed: Cell, size: Size) -> u64 {
    game_seed ^ (size.index(guessed) as u64 + 1) << 40
}
