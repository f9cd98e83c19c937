//! The best times and the other records, which are derived from the history.

use std::collections::BTreeMap;

use bevy::prelude::*;
use jiff::civil::Date;
use minefield::{Assists, FirstClick, Millis, Rules, Size};

use super::{
    daily_streak::DailyStreak,
    daily_tries::{DailyTries, DayStanding},
    feats::{Feat, FeatRecord},
    result::{GameResult, HistoryEntry, ImportedName},
    standings::Standings,
};
use crate::{
    board::GameId,
    game::modes::{Boards, Mode, Ranking},
};

/// The key of a list of best times. Games of the same kind compete with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RecordKind {
    pub size: Size,
    pub mode: Mode,
    pub first_click: FirstClick,
    pub assists: Assists,
}

impl RecordKind {
    pub(crate) fn new(size: Size, mode: Mode, rules: Rules) -> Self {
        Self { size, mode, first_click: mode.first_click(rules), assists: rules.assists }
    }

    pub(crate) fn of(game: &GameResult) -> Self {
        Self::new(game.size, game.mode, game.rules)
    }

    /// The daily boards are one kind for the figures, whatever their dates.
    pub(crate) fn on_any_day(self) -> Self {
        Self { mode: self.mode.date().map_or(self.mode, |_| Boards::Daily(Date::ZERO).into()), ..self }
    }
}

/// Daily games in which assists made moves are listed apart.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DailyList {
    Unassisted,
    Assisted,
}

impl From<Assists> for DailyList {
    fn from(assists: Assists) -> Self {
        if assists.any() { Self::Assisted } else { Self::Unassisted }
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Records {
    /// For each kind, the ten fastest wins and the record, fastest first.
    wins: BTreeMap<RecordKind, Vec<GameResult>>,
    /// For each kind, the records besides the best time, sorted by feat.
    feats: BTreeMap<RecordKind, Vec<FeatRecord>>,
    dailies: BTreeMap<Date, DailyTries>,
    standings: Standings,
}

impl Records {
    pub(crate) const LISTED: usize = 10;

    /// The records come out the same in whatever order the entries are.
    pub(crate) fn of(entries: &[HistoryEntry]) -> Self {
        let mut records = Self { standings: Standings::of(entries), ..Self::default() };
        entries.iter().for_each(|entry| records.add(entry));
        records
    }

    /// Updates the records with a game or the beginning of a daily one. A reset or a claim needs [`Self::of`].
    pub(super) fn add(&mut self, entry: &HistoryEntry) {
        match *entry {
            HistoryEntry::Game(result) => match result.mode.ranking() {
                Ranking::ByTime if self.counts(&result) => self.add_win(result),
                Ranking::ByTime | Ranking::Unlisted => {}
                Ranking::FirstTry(date) => self.dailies.entry(date).or_default().add_result(result),
            },
            HistoryEntry::DailyBegun { date, game, at } => {
                self.dailies.entry(date).or_default().add_beginning(game, at)
            }
            HistoryEntry::RecordsErased { .. }
            | HistoryEntry::RecordsKept { .. }
            | HistoryEntry::Claim(_)
            | HistoryEntry::Training(_) => {}
        }
    }

    /// Whether the game competes for a best time, and no reset has covered it.
    pub(crate) fn counts(&self, result: &GameResult) -> bool {
        result.competes() && self.is_own(result) && !self.standings.is_erased(result)
    }

    /// Whether the game counts for streaks, rates and charts. A reset covers only best times.
    pub(crate) fn is_in_figures(&self, result: &GameResult) -> bool {
        !result.practice && result.mode.is_one_players() && self.is_own(result) && !self.is_later_try(result)
    }

    /// Whether the game was played here, or was imported under a name that the player has claimed.
    fn is_own(&self, result: &GameResult) -> bool {
        result.imported.is_none_or(|imported| self.is_claimed(imported.player))
    }

    pub(crate) fn is_claimed(&self, player: ImportedName) -> bool {
        self.standings.is_claimed(player)
    }

    /// The entry that makes the games under a name the player's own, or that takes this back if they are.
    pub(crate) fn toggle_claim(&self, player: ImportedName) -> HistoryEntry {
        HistoryEntry::Claim(self.standings.opposite_claim(player))
    }

    fn add_feats(&mut self, win: GameResult) {
        let records = self.feats.entry(RecordKind::of(&win)).or_default();
        for feat in Feat::open_to(&win) {
            match records.binary_search_by_key(&feat, |record| record.feat) {
                Ok(place) => {
                    let held = records[place].game;
                    let game = if feat.is_better(&win, &held) { win } else { held };
                    records[place] = FeatRecord { feat, game, has_rival: true };
                }
                Err(place) => records.insert(place, FeatRecord { feat, game: win, has_rival: false }),
            }
        }
    }

    pub(crate) fn feats(&self, kind: RecordKind) -> &[FeatRecord] {
        self.feats.get(&kind).map_or(&[], Vec::as_slice)
    }

    /// The records besides the best time that this game holds.
    pub(crate) fn held_by(&self, game: &GameResult) -> impl Iterator<Item = &FeatRecord> {
        self.feats(RecordKind::of(game)).iter().filter(move |record| record.game.id == game.id)
    }

    /// The win that has the record for time.
    pub(crate) fn fastest(&self, kind: RecordKind) -> Option<&GameResult> {
        record_among(self.best(kind))
    }

    fn add_win(&mut self, win: GameResult) {
        self.add_feats(win);
        let wins = self.wins.entry(RecordKind::of(&win)).or_default();
        wins.insert(wins.partition_point(|other| (other.time, other.order()) <= (win.time, win.order())), win);
        if wins.len() > Self::LISTED {
            // Ten faster paused wins must not push the record off the list.
            let last_is_record = record_among(wins) == wins.last();
            wins.remove(Self::LISTED - usize::from(last_is_record));
        }
    }

    pub(crate) fn kinds(&self) -> impl Iterator<Item = RecordKind> {
        self.wins.keys().copied()
    }

    pub(crate) fn best(&self, kind: RecordKind) -> &[GameResult] {
        self.wins.get(&kind).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.wins.is_empty() && self.daily_results().next().is_none()
    }

    /// The results of the first tries at daily boards, the latest first.
    pub(super) fn daily_results(&self) -> impl Iterator<Item = &GameResult> {
        self.dailies.values().rev().filter_map(DailyTries::first_result).filter(|first| self.counts(first))
    }

    pub(crate) fn daily_list(&self, list: DailyList) -> impl Iterator<Item = &GameResult> {
        self.daily_results().filter(move |result| DailyList::from(result.rules.assists) == list)
    }

    /// The game's place in its list of best times, from 1. The list of daily boards has the latest first.
    pub(crate) fn rank(&self, result: &GameResult) -> Option<usize> {
        let is_it = |listed: &GameResult| listed.id == result.id;
        let place = match result.mode.ranking() {
            Ranking::ByTime => self.best(RecordKind::of(result)).iter().position(is_it),
            Ranking::FirstTry(_) => self.daily_list(result.rules.assists.into()).take(Self::LISTED).position(is_it),
            Ranking::Unlisted => None,
        };
        place.map(|place| place + 1)
    }

    /// The game that was the first try at this date's board.
    pub(crate) fn first_try(&self, date: Date) -> Option<GameId> {
        self.dailies.get(&date)?.first()
    }

    pub(crate) fn day_standing(&self, date: Date) -> DayStanding {
        self.dailies.get(&date).map_or(DayStanding::Untried, |tries| tries.standing(date))
    }

    /// The game that speaks for a day: its earliest win, or else its first try.
    pub(crate) fn day_result(&self, date: Date) -> Option<&GameResult> {
        self.dailies.get(&date)?.telling_result(date)
    }

    /// A reset of the best times leaves it as it is.
    pub(crate) fn daily_streak(&self, today: Date) -> DailyStreak {
        let cleared = self.dailies.iter().filter(|&(&date, tries)| tries.standing(date).keeps_streak());
        DailyStreak::of(&Vec::from_iter(cleared.map(|(&date, _)| date)), today)
    }

    /// Whether the game is a try at a daily board after its day.
    pub(crate) fn is_late(&self, result: &GameResult) -> bool {
        result.mode.date().is_some_and(|date| self.dailies.get(&date).is_some_and(|tries| tries.is_late(result, date)))
    }

    /// Whether the game is a try at a daily board that another device had tried before.
    pub(crate) fn is_later_try(&self, result: &GameResult) -> bool {
        result.mode.date().and_then(|date| self.first_try(date)).is_some_and(|first| first != result.id)
    }

    /// The time of the record that this game competes with, leaving the game itself out.
    pub(crate) fn best_apart_from(&self, result: &GameResult) -> Option<Millis> {
        let wins = self.best(RecordKind::of(result));
        let others: Vec<GameResult> = wins.iter().filter(|win| win.id != result.id).copied().collect();
        record_among(&others).map(|record| record.time)
    }

    pub(crate) fn is_record(&self, result: &GameResult) -> bool {
        self.fastest(RecordKind::of(result)).is_some_and(|record| record.id == result.id)
    }
}

/// Returns the fastest win without a pause, or the fastest win of all if every one was paused.
fn record_among(wins: &[GameResult]) -> Option<&GameResult> {
    wins.iter().find(|win| !win.paused).or(wins.first())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kind() -> RecordKind {
        RecordKind::of(&GameResult::beginner_win(0, 0))
    }

    /// Adds a win, and returns whether it is a new record.
    fn win(records: &mut Records, time: Millis, paused: bool) -> bool {
        let id = records.best(kind()).iter().map(|win| win.id + 1).max().unwrap_or(0);
        let result = GameResult { paused, ..GameResult::beginner_win(id, time) };
        records.add(&HistoryEntry::Game(result));
        records.is_record(&result)
    }

    fn times(records: &Records) -> Vec<Millis> {
        records.best(kind()).iter().map(|win| win.time).collect()
    }

    #[test]
    fn only_a_strictly_faster_win_is_a_new_record() {
        let mut records = Records::default();
        assert_eq!([50, 50, 51, 49].map(|time| win(&mut records, time, false)), [true, false, false, true]);
    }

    #[test]
    fn the_ten_fastest_are_listed() {
        let mut records = Records::default();
        for time in [5, 12, 3, 9, 1, 11, 7, 2, 10, 4, 8, 6] {
            win(&mut records, time, false);
        }
        assert_eq!(times(&records), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    }

    #[test]
    fn paused_wins_neither_take_the_record_nor_push_it_off_the_list() {
        let mut records = Records::default();
        assert!(win(&mut records, 1, true));
        assert!(win(&mut records, 99, false));
        assert!((2..=12).all(|time| !win(&mut records, time, true)));
        assert_eq!(times(&records), [1, 2, 3, 4, 5, 6, 7, 8, 9, 99]);
    }
}
