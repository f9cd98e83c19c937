//! Every finished game, and the records that follow from them.

use std::collections::HashSet;

use bevy::prelude::*;
use jiff::civil::Date;

use super::{
    records::Records,
    result::{GameResult, HistoryEntry},
};
use crate::storage::{EntriesRead, StorableEntry};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<History>().init_resource::<Records>().add_observer(add_entry).add_observer(merge_stored);
}

/// The history's entries, in the order in which this window learnt of them.
#[derive(Resource, Default)]
pub(crate) struct History {
    entries: Vec<HistoryEntry>,
    keys: HashSet<EntryKey>,
}

/// What identifies an entry, so that merging never adds it twice.
#[derive(PartialEq, Eq, Hash)]
enum EntryKey {
    Game(u64),
    DailyBegun(Date, u64),
    Reset(i64),
}

impl EntryKey {
    fn of(entry: &HistoryEntry) -> Self {
        match *entry {
            HistoryEntry::Game(result) => Self::Game(result.id),
            HistoryEntry::DailyBegun { date, game } => Self::DailyBegun(date, game),
            HistoryEntry::RecordsReset(moment) => Self::Reset(moment.as_millisecond()),
        }
    }
}

impl History {
    pub(crate) fn entries(&self) -> &[HistoryEntry] {
        &self.entries
    }

    pub(crate) fn games(&self) -> impl DoubleEndedIterator<Item = &GameResult> {
        self.entries.iter().filter_map(|entry| if let HistoryEntry::Game(result) = entry { Some(result) } else { None })
    }

    pub(crate) fn has(&self, entry: &HistoryEntry) -> bool {
        self.keys.contains(&EntryKey::of(entry))
    }

    pub(crate) fn has_game(&self, id: u64) -> bool {
        self.keys.contains(&EntryKey::Game(id))
    }

    /// Adds the entries that the history lacks, brings the records up to date, and returns the added entries.
    pub(crate) fn merge(
        &mut self,
        entries: impl IntoIterator<Item = HistoryEntry>,
        records: &mut Records,
    ) -> &[HistoryEntry] {
        let first_new = self.entries.len();
        self.entries.extend(entries.into_iter().filter(|entry| self.keys.insert(EntryKey::of(entry))));
        let is_reset = |entry: &&HistoryEntry| matches!(entry, HistoryEntry::RecordsReset(_));
        if self.entries[first_new..].iter().any(|entry| is_reset(&entry)) {
            // The records are rebuilt, because a reset can bring back wins that had dropped off a list.
            *records = Records::default();
            let others = self.entries.iter().filter(|entry| !is_reset(entry));
            self.entries.iter().filter(is_reset).chain(others).for_each(|&entry| records.add(entry));
        } else {
            self.entries[first_new..].iter().for_each(|&entry| records.add(entry));
        }
        &self.entries[first_new..]
    }
}

impl StorableEntry for HistoryEntry {
    /// A replay is spare if its game is in no list of best times.
    #[cfg(target_arch = "wasm32")]
    fn spare_replays(entries: Vec<Self>) -> Vec<crate::board::GameId> {
        let (mut history, mut records) = (History::default(), Records::default());
        history.merge(entries, &mut records);
        let is_listed = |game: &&GameResult| {
            records.best(super::records::Kind::new(game.size, game.mode, game.rules)).contains(game)
        };
        let mut games: Vec<_> = history.games().filter(|game| !is_listed(game)).collect();
        games.sort_by_key(|game| game.ended);
        games.iter().rev().map(|game| game.id).collect()
    }
}

fn merge_stored(stored: On<EntriesRead<HistoryEntry>>, mut history: ResMut<History>, mut records: ResMut<Records>) {
    history.merge(stored.0.iter().copied(), &mut records);
}

fn add_entry(
    entry: On<HistoryEntry>,
    mut history: ResMut<History>,
    mut records: ResMut<Records>,
    mut to_store: MessageWriter<HistoryEntry>,
) {
    to_store.write_batch(history.merge([*entry], &mut records).iter().copied());
}
