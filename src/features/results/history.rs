//! Every finished game, and the records that follow from them.

use std::collections::HashSet;

use bevy::prelude::*;

use super::{
    records::Records,
    result::{GameResult, HistoryEntry},
    stored::EntryKey,
    training::{TrainingEntry, TrainingEvent},
};
use crate::{
    board::random_number,
    storage::{EntriesRead, SaveEntry, StorableEntry},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<History>().init_resource::<Records>().add_observer(add_entry).add_observer(merge_stored);
}

/// The history's entries, in the order in which this window learnt of them.
#[derive(Resource, Default)]
pub(crate) struct History {
    entries: Vec<HistoryEntry>,
    keys: HashSet<EntryKey>,
    has_imported_games: bool,
}

impl History {
    pub(crate) fn entries(&self) -> &[HistoryEntry] {
        &self.entries
    }

    pub(crate) fn games(&self) -> impl DoubleEndedIterator<Item = &GameResult> {
        self.entries.iter().filter_map(|entry| if let HistoryEntry::Game(result) = entry { Some(result) } else { None })
    }

    pub(crate) fn has_imported_games(&self) -> bool {
        self.has_imported_games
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
        self.entries.extend(entries.into_iter().filter(|entry| self.keys.insert(entry.key())));
        let is_imported = |entry| matches!(entry, &HistoryEntry::Game(GameResult { imported: Some(_), .. }));
        self.has_imported_games |= self.entries[first_new..].iter().any(is_imported);
        let is_about_games =
            |entry: &&HistoryEntry| matches!(entry, HistoryEntry::RecordsErased { .. } | HistoryEntry::Claim(_));
        if self.entries[first_new..].iter().any(|entry| is_about_games(&entry)) {
            // The records are rebuilt, because a reset or a claim can bring in wins that were on no list.
            *records = Records::default();
            let others = self.entries.iter().filter(|entry| !is_about_games(entry));
            self.entries.iter().filter(is_about_games).chain(others).for_each(|entry| records.add(entry));
        } else {
            self.entries[first_new..].iter().for_each(|entry| records.add(entry));
        }
        &self.entries[first_new..]
    }
}

impl From<TrainingEvent> for HistoryEntry {
    /// Makes the entry of something that has just happened.
    fn from(event: TrainingEvent) -> Self {
        Self::Training(TrainingEntry { id: random_number(), at: jiff::Timestamp::now(), event }.into())
    }
}

fn merge_stored(stored: On<EntriesRead<HistoryEntry>>, mut history: ResMut<History>, mut records: ResMut<Records>) {
    history.merge(stored.0.iter().cloned(), &mut records);
}

fn add_entry(
    entry: On<HistoryEntry>,
    mut history: ResMut<History>,
    mut records: ResMut<Records>,
    mut to_store: MessageWriter<SaveEntry<HistoryEntry>>,
) {
    to_store.write_batch(history.merge([entry.clone()], &mut records).iter().cloned().map(SaveEntry));
}
