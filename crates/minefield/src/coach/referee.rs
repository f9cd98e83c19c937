//! Rules on a move before it is played, and draws the covered cells again where the game's fairness calls for that.

use super::assessment::{Assessment, Excuse, assess};
use crate::{
    Cell, Job, Layout, Position,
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

/// What a player could know about the cells that a move opens. Verdicts and reviews draw the same lines.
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
        let (condition, otherwise) = match kind {
            MoveKind::ForcedGuess if hits_mine => (Condition::AllSafe(opened), MoveKind::Mine),
            MoveKind::NeedlessGuess if !hits_mine && fairness == Fairness::Strict => {
                (Condition::SomeMine(opened), MoveKind::Safe)
            }
            _ => return Ok(Ruling { kind, redrawn: None }),
        };
        match solver::draw_with(&position, &condition, seed, &meter).await {
            Ok(layout) => Ok(Ruling { kind, redrawn: Some(layout) }),
            Err(DrawError::Unmet) => Ok(Ruling { kind: otherwise, redrawn: None }),
            Err(DrawError::TooHard) => Ok(Ruling { kind: MoveKind::TooHardToTell, redrawn: None }),
            Err(DrawError::Contradiction(cause)) => Err(cause),
        }
    })
}
