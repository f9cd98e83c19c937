//! The entries of the history. Each keeps the text in which it came, so that a field of a later release is not lost.

use serde_json::Value;

pub(crate) trait StorableEntry: Clone + Send + Sync + 'static {
    fn to_form(&self) -> Value;

    /// Returns `None` if the entry comes from a later release, or makes no sense.
    fn from_text(text: &str) -> Option<Self>;

    fn subject(&self) -> Option<Subject>;

    /// Returns the entries to add when two histories are merged, so that neither loses a best time to the other.
    fn reconcile(ours: &[&Self], theirs: &[&Self]) -> Vec<Self>;
}

/// What a player would miss if an entry were gone. Two entries may tell of the same thing in different words.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    Game(u64),
    Training(u64),
}

#[derive(Clone)]
pub(crate) struct StoredEntry<E> {
    /// One line of JSON with sorted keys, so that equal entries have equal texts.
    pub text: String,
    pub understood: Option<E>,
}

impl<E: StorableEntry> StoredEntry<E> {
    pub(crate) fn of(entry: E) -> Self {
        Self { text: entry.to_form().to_string(), understood: Some(entry) }
    }

    pub(crate) fn read(text: String) -> Self {
        Self { understood: E::from_text(&text), text }
    }

    pub(crate) fn subject(&self) -> Option<Subject> {
        self.understood.as_ref()?.subject()
    }
}
