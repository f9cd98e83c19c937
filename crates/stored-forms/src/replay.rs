//! The stored form of a finished game's replay.

use serde_json::Value;

use super::{
    format::{StoredValue, VersionedForm},
    log::StoredLog,
};

const FORMAT: VersionedForm = VersionedForm { upgrades: &[] };

/// The replay of one game.
#[derive(Clone, PartialEq)]
pub struct StoredReplay {
    /// The id of the game.
    pub game: u64,
    /// What is stored.
    pub form: ReplayForm,
}

/// What is stored for a replay.
#[derive(Clone, PartialEq)]
pub enum ReplayForm {
    /// The game's log.
    Log(StoredLog),
    /// A later release wrote this JSON, which names its version.
    Later(String),
}

impl StoredReplay {
    /// A replay in today's form.
    pub fn new(game: u64, log: StoredLog) -> Self {
        Self { game, form: ReplayForm::Log(log) }
    }

    /// Takes a log in Base64, by itself or with its version. Returns `None` if the replay is damaged.
    pub fn from_json(game: u64, json: Value) -> Option<Self> {
        let form = match if json.is_string() { StoredValue::Value(json) } else { FORMAT.open(json) } {
            StoredValue::Value(Value::String(text)) => ReplayForm::Log(text.try_into().ok()?),
            StoredValue::Newer(envelope) => ReplayForm::Later(envelope.to_string()),
            _ => return None,
        };
        Some(Self { game, form })
    }

    /// Returns `None` if a later release wrote the replay.
    pub fn into_log(self) -> Option<StoredLog> {
        match self.form {
            ReplayForm::Log(log) => Some(log),
            ReplayForm::Later(_) => None,
        }
    }

    /// The bytes that a database keeps.
    pub fn bytes(&self) -> &[u8] {
        match &self.form {
            ReplayForm::Log(log) => &log.0,
            ReplayForm::Later(json) => json.as_bytes(),
        }
    }
}
