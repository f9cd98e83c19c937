//! The stored form of a finished game's replay.

use serde_json::Value;

use super::{
    format::{StoredValue, VersionedForm},
    log::StoredLog,
};

const FORMAT: VersionedForm = VersionedForm { upgrades: &[] };

#[derive(Clone, PartialEq)]
pub(crate) struct StoredReplay {
    pub game: u64,
    pub form: ReplayForm,
}

#[derive(Clone, PartialEq)]
pub(crate) enum ReplayForm {
    Log(StoredLog),
    /// A later release wrote this JSON, which names its version.
    Later(String),
}

impl StoredReplay {
    pub(crate) fn new(game: u64, log: StoredLog) -> Self {
        Self { game, form: ReplayForm::Log(log) }
    }

    /// Takes a log in Base64, by itself or with its version. Returns `None` if the replay is damaged.
    pub(crate) fn from_json(game: u64, json: Value) -> Option<Self> {
        let form = match if json.is_string() { StoredValue::Value(json) } else { FORMAT.open(json) } {
            StoredValue::Value(Value::String(text)) => ReplayForm::Log(text.try_into().ok()?),
            StoredValue::Newer(envelope) => ReplayForm::Later(envelope.to_string()),
            _ => return None,
        };
        Some(Self { game, form })
    }

    /// Returns `None` if a later release wrote the replay.
    pub(crate) fn into_log(self) -> Option<StoredLog> {
        match self.form {
            ReplayForm::Log(log) => Some(log),
            ReplayForm::Later(_) => None,
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn bytes(&self) -> &[u8] {
        match &self.form {
            ReplayForm::Log(log) => &log.0,
            ReplayForm::Later(json) => json.as_bytes(),
        }
    }
}
