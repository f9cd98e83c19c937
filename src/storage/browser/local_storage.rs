//! The site's `localStorage`, opened through `bevy_pkv`.

use std::io;

use bevy_pkv::{GetError, PkvStore};
use serde_json::Value;

use crate::{
    app::{Msg, page},
    storage::{forms::Found, values::Values},
};

/// `bevy_pkv` puts this and a dot before each key.
const PREFIX: &str = "minesweeper";
/// A damaged value is copied to a key that has this in it.
const DAMAGED_MARK: &str = ".damaged-";

pub(super) struct LocalStorage(PkvStore);

impl LocalStorage {
    /// Opens the store if the browser has storage turned on. Otherwise `PkvStore` would panic at its first use.
    pub(super) fn open() -> Result<Self, Msg> {
        page::has_storage().then(|| Self(PkvStore::new(PREFIX, ""))).ok_or(Msg::WebStorageOff)
    }

    /// Copies a damaged value, unchanged, to a new key. Returns that key, or `None` if there is no space.
    pub(super) fn set_aside(&self, key: &str) -> Option<String> {
        page::set_aside(&format!("{PREFIX}.{key}"))
    }

    /// The number of characters in the values whose keys start so.
    pub(super) fn length_of_values(&self, prefix: &str) -> usize {
        page::length_of_items(&format!("{PREFIX}.{prefix}"))
    }
}

impl Values for LocalStorage {
    fn get(&self, key: &str) -> io::Result<Found> {
        match self.0.get(key) {
            Ok(envelope) => Ok(Found::Value(envelope)),
            Err(GetError::NotFound) => Ok(Found::Nothing),
            Err(GetError::Json(_)) => Ok(Found::Damaged),
            Err(GetError::GetItem(_)) => Err(io::ErrorKind::PermissionDenied.into()),
        }
    }

    fn set(&mut self, key: &str, envelope: &Value) -> io::Result<()> {
        self.0.set(key, envelope).map_err(|_| io::ErrorKind::StorageFull.into())
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.0.remove(key).map_err(|_| io::ErrorKind::PermissionDenied.into())
    }

    fn names_after(&self, prefix: &str) -> io::Result<Vec<String>> {
        let names = page::names_of_items(&format!("{PREFIX}.{prefix}"));
        Ok(names.into_iter().filter(|name| !name.contains(DAMAGED_MARK)).collect())
    }
}

/// Storage that is turned off reads as empty, so that a backup can still save what the tab has in memory.
impl Values for Option<LocalStorage> {
    fn get(&self, key: &str) -> io::Result<Found> {
        self.as_ref().map_or(Ok(Found::Nothing), |storage| storage.get(key))
    }

    fn set(&mut self, key: &str, envelope: &Value) -> io::Result<()> {
        self.as_mut().ok_or(io::ErrorKind::PermissionDenied)?.set(key, envelope)
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.as_mut().ok_or(io::ErrorKind::PermissionDenied)?.remove(key)
    }

    fn names_after(&self, prefix: &str) -> io::Result<Vec<String>> {
        self.as_ref().map_or(Ok(Vec::new()), |storage| storage.names_after(prefix))
    }
}
