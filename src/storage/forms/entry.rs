//! The entries of the history. Each keeps the form in which it came, so that nothing of it is lost in a rewrite.

use std::hash::Hash;

use serde_json::Value;

pub(crate) trait StorableEntry: Clone + Send + Sync + 'static {
    /// What tells one entry from another, so that merging never adds it twice.
    type Key: Clone + Eq + Hash + Send;
    /// What must be known of the entries before one, in order to read it.
    type Earlier: Default + Send;

    fn key(&self) -> Self::Key;

    fn identity(&self) -> Identity<Self::Key> {
        Identity::Key(self.key())
    }

    fn to_form(&self) -> Value;

    /// Returns `None` if the form is not understood. A form whose meaning depends on the entries before it is changed
    /// into one that means the same in any history.
    fn from_form(form: &mut Value, earlier: &mut Self::Earlier) -> Option<Self>;

    /// Release 0.1.0 empties a page that has an entry which it cannot read, so such entries are kept out of its sight.
    fn is_known_to_first_release(&self) -> bool;

    /// Whether it is the result of a game.
    fn is_game(&self) -> bool;

    /// For each game, how much its replay is worth when a browser runs out of space.
    #[cfg(target_arch = "wasm32")]
    fn worth_of_replays(history: &[Self]) -> std::collections::HashMap<u64, crate::storage::ReplayWorth>;
}

#[derive(Clone)]
pub(crate) struct StoredEntry<E> {
    pub form: Value,
    /// It is `None` if the entry comes from a later release, or makes no sense.
    pub understood: Option<E>,
}

#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Identity<Key> {
    Key(Key),
    /// An entry that is not understood is known by its JSON, in which the keys are sorted.
    Text(String),
}

impl<E: StorableEntry> StoredEntry<E> {
    pub(crate) fn of(entry: E) -> Self {
        Self { form: entry.to_form(), understood: Some(entry) }
    }

    pub(crate) fn read(mut form: Value, earlier: &mut E::Earlier) -> Self {
        Self { understood: E::from_form(&mut form, earlier), form }
    }

    pub(crate) fn identity(&self) -> Identity<E::Key> {
        self.understood.as_ref().map_or_else(|| Identity::Text(self.form.to_string()), E::identity)
    }

    pub(crate) fn is_game(&self) -> bool {
        self.understood.as_ref().is_some_and(E::is_game)
    }
}
