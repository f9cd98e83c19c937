//! The streaks, the win rate and the best time of one kind of game. The result card and the history both show these.

use super::{
    history::History,
    records::{RecordKind, Records},
    result::GameResult,
};
use crate::board::Outcome;

/// Every list has the oldest game first.
pub(crate) struct TrackRecord<'a> {
    pub kind: RecordKind,
    /// They include the player's own imported wins.
    pub wins: Vec<&'a GameResult>,
    /// The games that were won or lost here. Players keep the replays of their wins, so imports would inflate the rate.
    pub decided: Vec<&'a GameResult>,
    pub restarts: usize,
    pub best: Option<&'a GameResult>,
    /// The games that extend or end a run of wins.
    in_runs: Vec<&'a GameResult>,
}

impl<'a> TrackRecord<'a> {
    pub(crate) fn of(kind: RecordKind, history: &'a History, records: &'a Records) -> Self {
        let kind = kind.on_any_day();
        let is_counted = |game: &&GameResult| RecordKind::of(game).on_any_day() == kind && records.is_in_figures(game);
        let mut games: Vec<&GameResult> = history.games().filter(is_counted).collect();
        games.sort_by_key(|game| game.order());
        let wins: Vec<&GameResult> = games.iter().copied().filter(|game| game.outcome == Outcome::Won).collect();
        games.retain(|game| game.imported.is_none());
        let decided = Vec::from_iter(games.iter().copied().filter(|game| game.outcome != Outcome::Abandoned));
        let restarts = games.len() - decided.len();
        games.retain(|game| !game.is_false_start());
        // Daily boards have no list of best times, since each day's board is another.
        let fastest_daily =
            || wins.iter().copied().filter(|win| records.counts(win)).min_by_key(|win| (win.paused, win.time));
        let best = if kind.mode.date().is_some() { fastest_daily() } else { records.fastest(kind) };
        Self { kind, wins, decided, restarts, best, in_runs: games }
    }

    /// How many of the [`Self::decided`] games were won.
    pub(crate) fn wins_here(&self) -> usize {
        self.runs().sum()
    }

    pub(crate) fn streak(&self) -> usize {
        self.runs().next_back().unwrap_or(0)
    }

    pub(crate) fn best_streak(&self) -> usize {
        self.runs().max().unwrap_or(0)
    }

    /// The wins in a row that this game has ended.
    pub(crate) fn streak_before(&self, game: &GameResult) -> usize {
        let earlier = self.in_runs.iter().rev().skip_while(|other| other.id != game.id).skip(1);
        earlier.take_while(|other| other.outcome == Outcome::Won).count()
    }

    fn runs(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.in_runs.split(|game| game.outcome != Outcome::Won).map(<[_]>::len)
    }
}
