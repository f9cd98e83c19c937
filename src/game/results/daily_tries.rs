//! The tries at one day's board. Each device notes its own first, and of those the earliest counts.

use std::collections::BTreeMap;

use jiff::{Timestamp, civil::Date, tz::TimeZone};

use super::result::GameResult;
use crate::board::{GameId, Outcome};

/// The date of a moment in UTC, by which the daily boards go.
pub(crate) fn utc_date(moment: Timestamp) -> Date {
    TimeZone::UTC.to_datetime(moment).date()
}

/// How far the player has come with one day's board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DayStanding {
    Untried,
    /// No try has cleared it.
    Tried,
    /// Only a late try has cleared it.
    ClearedLate,
    /// It was cleared on its day, but not at the first try or not without help.
    Cleared,
    /// It was cleared on its day, at the first try and without help.
    ClearedAtOnce,
}

impl DayStanding {
    pub(crate) fn keeps_streak(self) -> bool {
        matches!(self, Self::Cleared | Self::ClearedAtOnce)
    }
}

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

    /// A try is on time if it began on the board's day, and ended by the end of the next. So midnight spoils no game.
    pub(super) fn is_late(&self, result: &GameResult, date: Date) -> bool {
        let began = self.begun.get(&result.id).copied().flatten().unwrap_or(result.started());
        let began = Timestamp::from_millisecond(began).unwrap_or(result.ended);
        utc_date(began) > date || utc_date(result.ended).yesterday().is_ok_and(|eve| eve > date)
    }

    /// The game that speaks for the day: the earliest win, and one on time before any other, or else the first try.
    pub(super) fn telling_result(&self, date: Date) -> Option<&GameResult> {
        let wins = self.results.values().filter(|result| result.outcome == Outcome::Won);
        let first = self.first();
        wins.min_by_key(|win| (self.is_late(win, date), Some(win.id) != first, win.order())).or(self.first_result())
    }

    pub(super) fn standing(&self, date: Date) -> DayStanding {
        match self.telling_result(date).filter(|result| result.outcome == Outcome::Won) {
            None => DayStanding::Tried,
            Some(win) if self.is_late(win, date) => DayStanding::ClearedLate,
            Some(win) if win.practice || self.first() != Some(win.id) => DayStanding::Cleared,
            Some(_) => DayStanding::ClearedAtOnce,
        }
    }
}
