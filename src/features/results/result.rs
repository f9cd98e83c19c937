//! What the history knows of a game.

use std::sync::Arc;

use bevy::prelude::*;
use jiff::{Timestamp, civil::Date};
use minefield::{Millis, Rules, Size, replay::Standing};

use super::training::TrainingEntry;
use crate::{
    board::{GameId, Outcome},
    features::modes::{Mode, Ranking},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GameResult {
    pub id: GameId,
    pub size: Size,
    pub rules: Rules,
    pub mode: Mode,
    pub outcome: Outcome,
    pub time: Millis,
    pub ended: Timestamp,
    pub paused: bool,
    pub practice: bool,
    /// A backup may leave the tally out.
    pub tally: Option<Tally>,
}

/// The board's 3BV, how much of it was solved, and the clicks by kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tally {
    pub bbbv: u32,
    pub solved_bbbv: u32,
    pub left: u32,
    pub right: u32,
    pub double: u32,
}

impl Tally {
    pub(crate) fn numbers(self) -> [u32; 5] {
        [self.bbbv, self.solved_bbbv, self.left, self.right, self.double]
    }

    /// The 3BV that was solved with each click.
    pub(crate) fn ioe(self) -> Option<f64> {
        let clicks: f64 = [self.left, self.right, self.double].map(f64::from).iter().sum();
        (clicks > 0.0).then(|| f64::from(self.solved_bbbv) / clicks)
    }
}

impl GameResult {
    /// The 3BV that was solved in a second.
    pub(crate) fn speed(&self) -> Option<f64> {
        self.tally.filter(|_| self.time > 0).map(|tally| 1000.0 * f64::from(tally.solved_bbbv) / self.time as f64)
    }

    /// Whether the game could be in a list of best times, now or after a reset of faster ones.
    pub(crate) fn competes(&self) -> bool {
        !self.practice
            && match self.mode.ranking() {
                Ranking::ByTime => self.outcome == Outcome::Won,
                Ranking::FirstTry(_) => true,
            }
    }

    /// How an export labels this game: standard, no-guess or a known board.
    pub(crate) fn standing(&self) -> Standing {
        if self.practice { Standing::Known } else { self.mode.standing() }
    }
}

/// An addition to the player's history, which is never edited. Trigger it to add it.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum HistoryEntry {
    Game(GameResult),
    /// This is noted at the first open, so that closing the game is no way to a second try.
    DailyBegun {
        date: Date,
        game: GameId,
    },
    /// These games hold no best time, on any device. The dates of games and of resets play no part.
    RecordsErased {
        id: u64,
        games: Arc<[GameId]>,
    },
    Training(Arc<TrainingEntry>),
}
