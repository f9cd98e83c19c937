//! The tries at one day's board. Each device notes its own first, and of those the earliest counts.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::result::GameResult;
use crate::board::GameId;

/// It comes out the same in whatever order the beginnings and the results are added.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct DailyTries {
    /// When each device's first try began, in Unix milliseconds, if that is known.
    begun: BTreeMap<GameId, Option<i64>>,
    results: BTreeMap<GameId, GameResult>,
}

impl DailyTries {
    pub(super) fn add_beginning(&mut self, game: GameId, at: Option<Timestamp>) {
        let known = self.begun.entry(game).or_default();
        *known = at.map(Timestamp::as_millisecond).max(*known);
    }

    pub(super) fn add_result(&mut self, result: GameResult) {
        self.results.insert(result.id, result);
    }

    /// Where an older release did not store the moment, the result tells it. A try that has neither comes last.
    pub(super) fn first(&self) -> Option<GameId> {
        let by_result = |game| self.results.get(game).map(GameResult::started);
        let (&first, _) =
            self.begun.iter().min_by_key(|(game, at)| at.or_else(|| by_result(*game)).unwrap_or(i64::MAX))?;
        Some(first)
    }

    pub(super) fn first_result(&self) -> Option<&GameResult> {
        self.results.get(&self.first()?)
    }
}
