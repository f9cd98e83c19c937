//! Reads an open store, and writes changes into it.

use bevy_pkv::{GetError, PkvStore, RemoveError, SetError};
use serde_json::Value;

use super::{
    forms::{
        history::{PAGE_LENGTH, Page, StoredEntry, page_key},
        log::StoredLog,
        settings::{self, Setting},
    },
    replays,
    versioned::{self, Found},
};
use crate::{records::HistoryEntry, settings::Settings, texts::Phrase};

#[derive(Clone)]
pub(super) enum Change {
    Setting(Setting),
    History(Vec<HistoryEntry>),
    Replay { game: u64, log: StoredLog },
}

/// How a round of saving went.
pub(super) struct Report {
    /// The stored history, if it had to be read again.
    pub entries: Vec<HistoryEntry>,
    pub has_newer: bool,
    /// Tells where damaged data was put, or that replays were dropped.
    pub notice: Option<Phrase>,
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
    /// What has been read and not yet reported.
    pub entries: Vec<HistoryEntry>,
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
            let entries = contents.accept(page_key(number), found, load);
            contents.entries.extend(entries.unwrap_or_default());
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

    /// Each write is of one key, so a crash leaves an entry either whole or absent. After a failure, `change` has what is left.
    pub(super) fn write(&mut self, store: &mut PkvStore, change: &mut Change) -> Result<(), StoreError> {
        match change {
            Change::Setting(setting) => match versioned::read::<Value>(store, &setting.key())? {
                Found::Newer => self.has_newer = true,
                _ => versioned::write(store, &setting.key(), &setting.value)?,
            },
            Change::History(entries) => {
                while !entries.is_empty() {
                    let mut page = self.page_with_room(store)?;
                    let count = entries.len().min(PAGE_LENGTH - page.len());
                    page.extend(entries[..count].iter().map(|&entry| StoredEntry::from(entry)));
                    versioned::write(store, &page_key(self.last_page), &page)?;
                    entries.drain(..count);
                }
            }
            Change::Replay { game, log } => versioned::write(store, &replays::key(*game), log)?,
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

    pub(super) fn report(&mut self) -> Report {
        Report { entries: std::mem::take(&mut self.entries), has_newer: self.has_newer, notice: None, failure: None }
    }
}
