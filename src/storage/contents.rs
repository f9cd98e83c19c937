//! Reads an open store, and writes changes into it.

use std::collections::BTreeMap;

use bevy::prelude::Message;
use bevy_pkv::{GetError, PkvStore, RemoveError, SetError};
use serde_json::Value;

use super::{
    forms::{Stored, StoredLog},
    replays,
    versioned::{self, Found},
};
use crate::{
    app::{Phrase, SettingForms},
    board::GameId,
};

/// The history is stored in pages of this many entries, which bounds what one save rewrites.
const PAGE_LENGTH: usize = 64;

fn page_key(number: usize) -> String {
    format!("history/{number}")
}

fn setting_key(name: &str) -> String {
    format!("setting/{name}")
}

/// An entry of the history.
pub(crate) trait StorableEntry: Stored + Message {
    /// The games whose replays may be dropped when a browser runs out of space, the newest first.
    #[cfg(target_arch = "wasm32")]
    fn spare_replays(history: Vec<Self>) -> Vec<GameId>;
}

pub(crate) enum StoreChange<E> {
    Setting(StoredSetting),
    History(Vec<E>),
    Replay { game: GameId, log: StoredLog },
}

pub(crate) struct StoredSetting {
    pub key: &'static str,
    pub value: Value,
}

/// The outcome of one attempt to save.
pub(super) struct Report<E> {
    /// The stored history, if it had to be read again.
    pub entries: Vec<E>,
    /// Whether the store holds a value that a later release wrote.
    pub has_newer: bool,
    /// A message for the player, which says where damaged data was put or that replays were dropped.
    pub notice: Option<Phrase>,
    /// The reason why the save failed, if it did.
    pub failure: Option<Phrase>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum StoreError {
    #[error(transparent)]
    Get(#[from] GetError),
    #[error(transparent)]
    Set(#[from] SetError),
    #[error(transparent)]
    Remove(#[from] RemoveError),
}

/// The settings and the history, as they were read from the store.
#[derive(Clone)]
pub(super) struct Contents<E> {
    pub settings: BTreeMap<&'static str, Value>,
    /// The entries that have been read and not yet reported.
    pub entries: Vec<E>,
    /// Whether the store holds a value that a later release wrote.
    pub has_newer: bool,
    /// The keys whose values could not be read.
    pub damaged: Vec<String>,
    last_page: usize,
}

impl<E> Default for Contents<E> {
    fn default() -> Self {
        Self { settings: BTreeMap::new(), entries: Vec::new(), has_newer: false, damaged: Vec::new(), last_page: 0 }
    }
}

impl<E: StorableEntry> Contents<E> {
    pub(super) fn read(store: &PkvStore, settings: &SettingForms) -> Result<Self, StoreError> {
        let mut contents = Self::default();
        for form in settings.iter() {
            let found = versioned::read::<Value>(store, &setting_key(form.key))?;
            let value = contents.load_value(setting_key(form.key), found, |value| Some(value).filter(form.accepts));
            contents.settings.extend(value.map(|value| (form.key, value)));
        }
        for number in 0.. {
            let found = versioned::read::<Vec<E::Form>>(store, &page_key(number))?;
            if matches!(found, Found::Nothing) {
                break;
            }
            contents.last_page = number;
            let load = |page: Vec<E::Form>| page.into_iter().map(E::from_form).collect::<Option<Vec<_>>>();
            let entries = contents.load_value(page_key(number), found, load);
            contents.entries.extend(entries.unwrap_or_default());
        }
        Ok(contents)
    }

    /// Converts a stored value with `load`. A value that cannot be used is noted in `has_newer` or `damaged`.
    fn load_value<T, U>(&mut self, key: String, found: Found<T>, load: impl FnOnce(T) -> Option<U>) -> Option<U> {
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

    /// Clears the damaged keys, of which the caller has kept a copy. A damaged page is emptied and not
    /// removed, because a missing page ends the history.
    pub(super) fn drop_damaged(&self, store: &mut PkvStore) -> Result<(), StoreError> {
        for key in &self.damaged {
            if (0..=self.last_page).any(|number| page_key(number) == *key) {
                versioned::write(store, key, &Vec::<E::Form>::new())?;
            } else {
                store.remove(key)?;
            }
        }
        Ok(())
    }

    /// Writes a change one key at a time, so a crash leaves an entry either whole or absent. After a failure,
    /// `change` holds what is left to write.
    pub(super) fn write(&mut self, store: &mut PkvStore, change: &mut StoreChange<E>) -> Result<(), StoreError> {
        match change {
            StoreChange::Setting(setting) => match versioned::read::<Value>(store, &setting_key(setting.key))? {
                Found::Newer => self.has_newer = true,
                _ => versioned::write(store, &setting_key(setting.key), &setting.value)?,
            },
            StoreChange::History(entries) => {
                while !entries.is_empty() {
                    let mut page = self.page_with_room(store)?;
                    let count = entries.len().min(PAGE_LENGTH - page.len());
                    page.extend(entries[..count].iter().map(E::to_form));
                    versioned::write(store, &page_key(self.last_page), &page)?;
                    entries.drain(..count);
                }
            }
            StoreChange::Replay { game, log } => versioned::write(store, &replays::key(*game), log)?,
        }
        Ok(())
    }

    /// Returns the page to append to. It is read again, because another window may have added to it.
    fn page_with_room(&mut self, store: &PkvStore) -> Result<Vec<E::Form>, StoreError> {
        loop {
            match versioned::read::<Vec<E::Form>>(store, &page_key(self.last_page))? {
                Found::Nothing => return Ok(Vec::new()),
                Found::Value(page) if page.len() < PAGE_LENGTH => return Ok(page),
                _ => self.last_page += 1,
            }
        }
    }

    pub(super) fn report(&mut self) -> Report<E> {
        Report { entries: std::mem::take(&mut self.entries), has_newer: self.has_newer, notice: None, failure: None }
    }
}
