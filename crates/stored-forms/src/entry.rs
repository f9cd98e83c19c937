//! The entries of the history. Each keeps the text in which it came, so that a field of a later release is not lost.

use serde_json::Value;

/// An entry of the history, as the game understands it.
pub trait StorableEntry: Clone + Send + Sync + 'static {
    /// The JSON that is stored.
    fn to_form(&self) -> Value;

    /// Returns `None` if the entry comes from a later release, or makes no sense.
    fn from_text(text: &str) -> Option<Self>;

    /// What the entry tells of, if a player would miss it.
    fn subject(&self) -> Option<Subject>;

    /// Returns the entries to add when two histories are merged, so that neither loses a best time to the other.
    fn reconcile(ours: &[&Self], theirs: &[&Self]) -> Vec<Self>;
}

/// What a player would miss if an entry were gone. Two entries may tell of the same thing in different words.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    /// A game, by its id.
    Game(u64),
    /// A piece of training, by its id.
    Training(u64),
}

/// An entry together with the text that is stored for it.
#[derive(Clone)]
pub struct StoredEntry<E> {
    /// One line of JSON with sorted keys, so that equal entries have equal texts.
    pub text: String,
    /// What the text means, unless a later release wrote it.
    pub understood: Option<E>,
}

impl<E: StorableEntry> StoredEntry<E> {
    /// Works out the text of a new entry.
    pub fn of(entry: E) -> Self {
        Self { text: entry.to_form().to_string(), understood: Some(entry) }
    }

    /// Works out the meaning of a stored text.
    pub fn read(text: String) -> Self {
        Self { understood: E::from_text(&text), text }
    }

    /// See [`StorableEntry::subject`].
    pub fn subject(&self) -> Option<Subject> {
        self.understood.as_ref()?.subject()
    }
}
