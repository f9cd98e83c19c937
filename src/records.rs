//! Results of games, and the best times derived from them.

use std::collections::BTreeMap;

use bevy::prelude::*;
use jiff::Timestamp;
use minefield::{FirstClick, Millis, Rules, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won,
    Lost,
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GameResult {
    pub id: u64,
    pub size: Size,
    pub rules: Rules,
    pub outcome: Outcome,
    pub time: Millis,
    pub ended: Timestamp,
    pub paused: bool,
    pub practice: bool,
}

/// The games that compete with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Kind {
    pub size: Size,
    pub first_click: FirstClick,
}

/// An addition to the player's history, which is never edited.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum HistoryEntry {
    Game(GameResult),
    /// Games before this entry hold no best time.
    RecordsReset(Timestamp),
}

/// For each kind, the ten fastest wins and the record, fastest first.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Records(BTreeMap<Kind, Vec<GameResult>>);

impl Records {
    pub(crate) const LISTED: usize = 10;

    pub(crate) fn add(&mut self, entry: HistoryEntry) {
        match entry {
            HistoryEntry::Game(result) if result.outcome == Outcome::Won && !result.practice => self.add_win(result),
            HistoryEntry::Game(_) => {}
            HistoryEntry::RecordsReset(_) => self.0.clear(),
        }
    }

    fn add_win(&mut self, win: GameResult) {
        let wins = self.0.entry(Kind { size: win.size, first_click: win.rules.first_click }).or_default();
        wins.insert(wins.partition_point(|other| other.time <= win.time), win);
        if wins.len() > Self::LISTED {
            // Ten faster paused wins must not push the record off the list.
            let last_is_record = record_among(wins) == wins.last();
            wins.remove(Self::LISTED - usize::from(last_is_record));
        }
    }

    pub(crate) fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.0.keys().copied()
    }

    pub(crate) fn best(&self, kind: Kind) -> &[GameResult] {
        self.0.get(&kind).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn is_record(&self, result: &GameResult) -> bool {
        let wins = self.best(Kind { size: result.size, first_click: result.rules.first_click });
        record_among(wins).is_some_and(|record| record.id == result.id)
    }
}

/// A paused win holds the record only while there is no other.
fn record_among(wins: &[GameResult]) -> Option<&GameResult> {
    wins.iter().find(|win| !win.paused).or(wins.first())
}

#[cfg(test)]
mod tests {
    use super::*;

    const KIND: Kind = Kind { size: Size::BEGINNER, first_click: FirstClick::Opening };

    /// Adds a win, and tells whether it is a new record.
    fn win(records: &mut Records, time: Millis, paused: bool) -> bool {
        let result = GameResult {
            id: records.best(KIND).iter().map(|win| win.id + 1).max().unwrap_or(0),
            size: KIND.size,
            rules: Rules::default(),
            outcome: Outcome::Won,
            time,
            ended: Timestamp::UNIX_EPOCH,
            paused,
            practice: false,
        };
        records.add(HistoryEntry::Game(result));
        records.is_record(&result)
    }

    fn times(records: &Records) -> Vec<Millis> {
        records.best(KIND).iter().map(|win| win.time).collect()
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
