//! Every stored value carries the version of its format.

use bevy_pkv::{GetError, PkvStore, SetError};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    value: T,
}

/// What a key holds.
pub(super) enum Found<T> {
    Nothing,
    Value(T),
    /// A later release wrote the value, so it must stay as it is.
    Newer,
    Damaged,
}

/// Reads the value of a key. An error means that the store itself is unreadable.
pub(super) fn read<T: DeserializeOwned>(store: &PkvStore, key: &str) -> Result<Found<T>, GetError> {
    #[derive(Deserialize)]
    struct VersionOnly {
        version: u64,
    }
    let decoded = store.get::<VersionOnly>(key).and_then(|found| match found.version {
        VERSION => store.get::<Envelope<T>>(key).map(|envelope| Found::Value(envelope.value)),
        0 => Ok(Found::Damaged),
        _ => Ok(Found::Newer),
    });
    match decoded {
        Err(GetError::NotFound) => Ok(Found::Nothing),
        #[cfg(not(target_arch = "wasm32"))]
        Err(GetError::MessagePack(_)) => Ok(Found::Damaged),
        #[cfg(target_arch = "wasm32")]
        Err(GetError::Json(_)) => Ok(Found::Damaged),
        other => other,
    }
}

pub(super) fn write(store: &mut PkvStore, key: &str, value: &impl Serialize) -> Result<(), SetError> {
    store.set(key, &Envelope { version: VERSION, value })
}
