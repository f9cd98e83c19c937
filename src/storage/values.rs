//! An open store, as both platforms have it: JSON values under keys.

use std::io;

use serde_json::Value;

use super::forms::{Format, Found};

/// An error means that the store itself cannot be read or written.
pub(super) trait Values {
    /// Returns what the key holds, still in its envelope.
    fn get(&self, key: &str) -> io::Result<Found>;

    fn set(&mut self, key: &str, envelope: &Value) -> io::Result<()>;

    fn remove(&mut self, key: &str) -> io::Result<()>;

    /// Returns what follows `prefix` in each key that starts with it.
    fn names_after(&self, prefix: &str) -> io::Result<Vec<String>>;

    fn read(&self, key: &str, format: &Format) -> io::Result<Found> {
        Ok(match self.get(key)? {
            Found::Value(envelope) => format.open(envelope),
            other => other,
        })
    }

    fn write(&mut self, key: &str, format: &Format, value: Value) -> io::Result<()> {
        self.set(key, &format.wrap(value))
    }
}
