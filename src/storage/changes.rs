//! What a window sends to its store, and what it gets back.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{
    forms::{StoredEntry, StoredReplay},
    notes::{NoteChanges, StoredNotes},
    settings::StoredSettings,
};
use crate::app::Phrase;

/// What is to be written. Writing it a second time changes nothing, so a save that failed can simply be repeated.
pub(super) struct Changes<E> {
    pub settings: SettingChanges,
    pub entries: Vec<StoredEntry<E>>,
    pub replays: Vec<StoredReplay>,
    pub notes: NoteChanges,
}

#[derive(Default)]
pub(super) struct SettingChanges {
    pub chosen: BTreeMap<String, Value>,
    /// These come from a backup, and are written only where the player has made no choice.
    pub offered: BTreeMap<String, Value>,
}

impl SettingChanges {
    pub(super) fn is_empty(&self) -> bool {
        self.chosen.is_empty() && self.offered.is_empty()
    }
}

impl<E> Default for Changes<E> {
    fn default() -> Self {
        Self { settings: Default::default(), entries: Vec::new(), replays: Vec::new(), notes: Default::default() }
    }
}

impl<E> Changes<E> {
    pub(super) fn is_empty(&self) -> bool {
        self.settings.is_empty() && self.entries.is_empty() && self.replays.is_empty() && self.notes.is_empty()
    }

    pub(super) fn extend(&mut self, later: Self) {
        self.settings.chosen.extend(later.settings.chosen);
        self.settings.offered.extend(later.settings.offered);
        self.entries.extend(later.entries);
        self.replays.extend(later.replays);
        self.notes.extend(later.notes);
    }
}

/// The outcome of one attempt to save.
pub(super) struct SaveReport<E> {
    /// The entries that have been read or written since the last report.
    pub entries: Vec<E>,
    /// The number of entries in the store that are not understood.
    pub unknown_entries: usize,
    /// These tell the player of damage.
    pub notices: Vec<Phrase>,
    /// The reason why the save failed, if it did.
    pub failure: Option<Phrase>,
}

/// What a window starts with. These entries are in no later report.
pub(crate) struct StoredState<E> {
    pub settings: StoredSettings,
    pub entries: Vec<E>,
    pub(super) notes: StoredNotes,
}

impl<E> Default for StoredState<E> {
    fn default() -> Self {
        Self { settings: StoredSettings::default(), entries: Vec::new(), notes: StoredNotes::new() }
    }
}
