//! Notes are the texts under keys that a store has beside the history: the games in play, and the analysis board.
//! Unlike an entry or a replay, a note can change, and no backup has it.

use std::collections::{BTreeMap, BTreeSet};

pub(super) type StoredNotes = BTreeMap<String, String>;

/// The removals come first. All of it is written in one transaction.
#[derive(Clone, Default)]
pub(super) struct NoteChanges {
    /// Each of these keys goes, and so does every key that continues it after a slash.
    pub removed: BTreeSet<String>,
    pub written: StoredNotes,
}

impl NoteChanges {
    pub(super) fn writing(written: StoredNotes) -> Self {
        Self { removed: BTreeSet::new(), written }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.removed.is_empty() && self.written.is_empty()
    }

    pub(super) fn remove(&mut self, key: String) {
        self.written.retain(|other, _| !is_under(other, &key));
        self.removed.insert(key);
    }

    pub(super) fn extend(&mut self, later: Self) {
        later.removed.into_iter().for_each(|key| self.remove(key));
        self.written.extend(later.written);
    }
}

/// Whether `key` is `parent`, or continues it after a slash.
pub(super) fn is_under(key: &str, parent: &str) -> bool {
    key.strip_prefix(parent).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}
