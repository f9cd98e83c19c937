//! Reads the fatal move out of a lost game.

use super::step::sorted;
use crate::{Cell, Cover, Game, Grid, Phase, Seen, VisibleBoard};

/// The move that lost a game. Pass `before` and `hit` to [`judge`](super::judge).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    /// What the player saw before the move. The safe cells that a fatal chord opened are covered in it.
    pub before: VisibleBoard,
    /// The mines that the move opened.
    pub hit: Vec<Cell>,
    /// If the move was a chord, the flags around its number that had no mine under them, sorted.
    pub wrong_flags: Vec<Cell>,
}

impl Loss {
    /// Describes the last move of a game that was played on this grid, or returns `None` unless the game is lost.
    pub fn of(game: &Game, grid: &impl Grid) -> Option<Self> {
        let fatal = game.log().last().filter(|_| game.phase() == Phase::Lost)?;
        let mut before = VisibleBoard::of(game.size(), grid);
        for change in game.last_move().iter().rev() {
            before.set(change.cell, if change.before == Cover::Flag { Seen::Flag } else { Seen::Covered });
        }
        let changed = game.last_move().iter().map(|change| change.cell);
        let hit = sorted(changed.filter(|&cell| grid.cover(cell) == Cover::Open && grid.is_mine(cell)));

        let aimed_at = fatal.event.chorded_numbers(game.size());
        // A move that was aimed at an open number and yet opened a mine beside it was a chord.
        let is_chorded = |&number: &Cell| {
            hit.iter().any(|mine| game.size().touches(*mine, number))
                && game.size().contains(number)
                && grid.cover(number) == Cover::Open
                && !grid.is_mine(number)
        };
        let around = aimed_at.into_iter().filter(is_chorded).flat_map(|number| game.size().neighbours(number));
        let wrong_flags = sorted(around.filter(|&cell| grid.cover(cell) == Cover::Flag && !grid.is_mine(cell)));
        Some(Self { before, hit, wrong_flags })
    }
}
