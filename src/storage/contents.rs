//! Reads an open store, and writes changes into it.

use std::collections::HashSet;

use bevy_pkv::{GetError, PkvStore, RemoveError, SetError};
use serde_json::Value;

use super::{
    history::{PAGE_LENGTH, Page, StoredEntry, page_key},
    settings::{self, Setting},
    versioned::{self, Found},
};
use crate::{
    records::{HistoryEntry, Records},
    settings::Settings,
    texts::Phrase,
};

#[derive(Clone)]
pub(super) enum Change {
    Setting(Setting),
    History(HistoryEntry),
}

/// How a round of saving went.
pub(super) struct Report {
    /// Of every window, with this one's unsaved wins.
    pub records: Records,
    pub has_newer: bool,
    /// Tells where damaged data was put.
    pub set_aside: Option<Phrase>,
    /// Why nothing could be written.
    pub failure: Option<Phrase>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum StoreError {
    #[error("{0:?}")]
    Get(#[from] GetError),
    #[error("{0:?}")]
    Set(#[from] SetError),
    #[error("{0:?}")]
    Remove(#[from] RemoveError),
}

#[derive(Clone, Default)]
pub(super) struct Contents {
    pub settings: Settings,
    pub records: Records,
    /// The ids of the games that had a result when the store was read.
    pub ended: HashSet<u64>,
    pub has_newer: bool,
    /// The keys whose values could not be read.
    pub damaged: Vec<String>,
    last_page: usize,
}

impl Contents {
    pub(super) fn read(store: &PkvStore) -> Result<Self, StoreError> {
        let mut contents = Self::default();
        for default in settings::all(contents.settings) {
            let key = default.key();
            let found = versioned::read::<Value>(store, &key)?;
            let current = contents.settings;
            if let Some(changed) = contents.accept(key, found, |value| Setting { value, ..default }.applied_to(current))
            {
                contents.settings = changed;
            }
        }
        for number in 0.. {
            let found = versioned::read::<Page>(store, &page_key(number))?;
            if matches!(found, Found::Nothing) {
                break;
            }
            contents.last_page = number;
            let load = |page: Page| page.iter().map(StoredEntry::load).collect::<Option<Vec<_>>>();
            for entry in contents.accept(page_key(number), found, load).unwrap_or_default() {
                contents.records.add(entry);
                if let HistoryEntry::Game(result) = entry {
                    contents.ended.insert(result.id);
                }
            }
        }
        Ok(contents)
    }

    /// The value in the game's own terms. Notes why, if there is one and it cannot be used.
    fn accept<T, U>(&mut self, key: String, found: Found<T>, load: impl FnOnce(T) -> Option<U>) -> Option<U> {
        let loaded = match found {
            Found::Nothing => return None,
            Found::Newer => {
                self.has_newer = true;
                return None;
            }
            Found::Value(value) => load(value),
            Found::Damaged => None,
        };
        self.damaged.extend(loaded.is_none().then_some(key));
        loaded
    }

    /// Empties the damaged keys, of which the caller has kept a copy. Pages stay, since a gap ends the history.
    pub(super) fn drop_damaged(&self, store: &mut PkvStore) -> Result<(), StoreError> {
        for key in &self.damaged {
            if (0..=self.last_page).any(|number| page_key(number) == *key) {
                versioned::write(store, key, &Page::new())?;
            } else {
                store.remove(key)?;
            }
        }
        Ok(())
    }

    /// Each change is one write of one key, so a crash leaves it either whole or absent.
    pub(super) fn write(&mut self, store: &mut PkvStore, change: &Change) -> Result<(), StoreError> {
        match change {
            Change::Setting(setting) => match versioned::read::<Value>(store, &setting.key())? {
                Found::Newer => self.has_newer = true,
                _ => versioned::write(store, &setting.key(), &setting.value)?,
            },
            Change::History(entry) => {
                let mut page = self.page_with_room(store)?;
                page.push((*entry).into());
                versioned::write(store, &page_key(self.last_page), &page)?;
                self.records.add(*entry);
            }
        }
        Ok(())
    }

    /// Read afresh, for another window may have added to it.
    fn page_with_room(&mut self, store: &PkvStore) -> Result<Page, StoreError> {
        loop {
            match versioned::read::<Page>(store, &page_key(self.last_page))? {
                Found::Nothing => return Ok(Page::new()),
                Found::Value(page) if page.len() < PAGE_LENGTH => return Ok(page),
                _ => self.last_page += 1,
            }
        }
    }

    pub(super) fn report<'a>(&self, unsaved: impl IntoIterator<Item = &'a Change>) -> Report {
        let mut records = self.records.clone();
        for change in unsaved {
            if let Change::History(entry) = change {
                records.add(*entry);
            }
        }
        Report { records, has_newer: self.has_newer, set_aside: None, failure: None }
    }
}
