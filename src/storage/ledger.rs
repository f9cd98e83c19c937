//! What a window knows to be in the stored history.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
};

use super::{
    changes::SaveReport,
    forms::{StorableEntry, StoredEntry},
};

/// A set of texts that holds only their hashes. Among a million, two share one less than once in ten million runs.
#[derive(Default)]
pub(super) struct SeenTexts {
    hasher: RandomState,
    hashes: HashSet<u64>,
}

impl SeenTexts {
    /// Returns whether the text is new.
    pub(super) fn insert(&mut self, text: &str) -> bool {
        self.hashes.insert(self.hasher.hash_one(text))
    }

    fn contains(&self, text: &str) -> bool {
        self.hashes.contains(&self.hasher.hash_one(text))
    }
}

pub(super) struct Ledger<E> {
    /// The entries that no report has had.
    entries: Vec<E>,
    texts: SeenTexts,
    unknown: usize,
}

impl<E> Default for Ledger<E> {
    fn default() -> Self {
        Self { entries: Vec::new(), texts: SeenTexts::default(), unknown: 0 }
    }
}

impl<E: StorableEntry> Ledger<E> {
    /// Notes that the store has this entry.
    pub(super) fn note(&mut self, text: &str) {
        if self.texts.insert(text) {
            match E::from_text(text) {
                Some(entry) => self.entries.push(entry),
                None => self.unknown += 1,
            }
        }
    }

    /// The texts of those entries that the store lacks, each once.
    pub(super) fn lacking(&self, entries: &[StoredEntry<E>]) -> Vec<String> {
        let mut seen = SeenTexts::default();
        let texts = entries.iter().map(|entry| entry.text.as_str());
        texts.filter(|text| !self.texts.contains(text) && seen.insert(text)).map(str::to_owned).collect()
    }

    /// Reports the entries that no earlier report had.
    pub(super) fn report(&mut self) -> SaveReport<E> {
        SaveReport {
            entries: std::mem::take(&mut self.entries),
            unknown_entries: self.unknown,
            notices: Vec::new(),
            failure: None,
        }
    }
}
