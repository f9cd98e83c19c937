//! Adds entries and replays to the store without a window. It shares the store as one more window would.

use std::path::PathBuf;

use super::shared_store::SharedStore;
use crate::{
    app::{Phrase, SettingForms},
    storage::{
        SaveReplay,
        contents::Changes,
        forms::{StorableEntry, StoredEntry},
        replays::StoredReplay,
    },
};

pub(crate) struct StoreWriter<E: StorableEntry>(SharedStore<E>);

impl<E: StorableEntry> StoreWriter<E> {
    pub(crate) fn new(folder: PathBuf, forms: SettingForms) -> Self {
        Self(SharedStore::new(Ok(folder), forms))
    }

    /// Returns once they are on the disk. The result has a notice for each damaged store that was set aside.
    pub(crate) fn add(&mut self, entries: Vec<E>, replays: Vec<SaveReplay>) -> Result<Vec<Phrase>, Phrase> {
        let report = self.0.save(Changes {
            entries: entries.into_iter().map(StoredEntry::of).collect(),
            replays: replays.into_iter().map(|replay| StoredReplay::new(replay.game, replay.log)).collect(),
            ..Changes::default()
        });
        report.failure.map_or(Ok(report.notices), Err)
    }
}
