//! The site's `localStorage`, opened through `bevy_pkv`. It has the settings, and whatever an older release stored.

use bevy_pkv::{GetError, PkvStore};

use crate::{
    app::{Msg, SettingForms, page},
    storage::{
        changes::SettingChanges,
        forms::StoredValue,
        old_layout::{self, OldValues, SETTING_PREFIX},
    },
};

/// `bevy_pkv` puts this and a dot before each key.
const PREFIX: &str = "minesweeper";
/// Release 0.2.0 copied a damaged value to a key that has this in it.
const DAMAGED_MARK: &str = ".damaged-";

pub(super) struct LocalStorage(PkvStore);

impl LocalStorage {
    /// Opens the store if the browser has storage turned on. Otherwise `PkvStore` would panic at its first use.
    pub(super) fn open() -> Result<Self, Msg> {
        page::has_storage().then(|| Self(PkvStore::new(PREFIX, ""))).ok_or(Msg::WebStorageOff)
    }

    /// Each setting has a key of its own, so tabs keep each other's changes.
    pub(super) fn change_settings(&mut self, changes: &SettingChanges, forms: &SettingForms) -> Result<(), Msg> {
        if changes.is_empty() {
            return Ok(());
        }
        let changed = old_layout::read_settings(self).changed_by(changes, forms);
        let written =
            changed.0.iter().try_for_each(|(name, value)| self.0.set(format!("{SETTING_PREFIX}{name}"), value));
        written.map_err(|_| Msg::WebStorageFull)
    }

    /// The number of characters in the values whose keys start so.
    pub(super) fn length_of_values(&self, prefix: &str) -> usize {
        page::length_of_items(&format!("{PREFIX}.{prefix}"))
    }
}

impl OldValues for LocalStorage {
    fn get(&self, key: &str) -> StoredValue {
        match self.0.get(key) {
            Ok(envelope) => StoredValue::Value(envelope),
            Err(GetError::NotFound) => StoredValue::Nothing,
            Err(GetError::Json(_) | GetError::GetItem(_)) => StoredValue::Damaged,
        }
    }

    fn names_after(&self, prefix: &str) -> Vec<String> {
        let names = page::names_of_items(&format!("{PREFIX}.{prefix}"));
        names.into_iter().filter(|name| !name.contains(DAMAGED_MARK)).collect()
    }
}
