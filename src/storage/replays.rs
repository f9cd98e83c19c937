//! The stored form of a finished game's replay.

use std::io;

use serde_json::Value;

use super::{
    forms::{Format, Found, StoredLog, write_game_id},
    values::Values,
};
use crate::board::GameId;

pub(super) const KEY_PREFIX: &str = "replay/";
const FORMAT: Format = Format { upgrades: &[] };

/// A replay that is intact.
#[derive(Clone)]
pub(super) struct StoredReplay {
    pub game: GameId,
    /// This is the log as text or, if a later release wrote the replay, its whole envelope. A backup has the same.
    pub form: Value,
}

pub(super) fn key(game: GameId) -> String {
    format!("{KEY_PREFIX}{}", write_game_id(game))
}

impl StoredReplay {
    pub(super) fn new(game: GameId, log: StoredLog) -> Self {
        Self { game, form: log.0.into() }
    }

    /// Returns `None` if the replay is damaged.
    pub(super) fn from_envelope(game: GameId, envelope: Value) -> Option<Self> {
        match FORMAT.open(envelope) {
            Found::Value(form) if form.as_str().is_some_and(StoredLog::is_intact) => Some(Self { game, form }),
            Found::Newer(form) => Some(Self { game, form }),
            _ => None,
        }
    }

    /// Returns `None` if the replay is damaged.
    pub(super) fn from_backup(game: GameId, form: Value) -> Option<Self> {
        Self::from_envelope(game, envelope_of(form))
    }

    /// Returns `None` if the replay is missing or damaged.
    pub(super) fn read(values: &impl Values, game: GameId) -> io::Result<Option<Self>> {
        Ok(if let Found::Value(envelope) = values.get(&key(game))? {
            Self::from_envelope(game, envelope)
        } else {
            None
        })
    }

    /// Writes the replay unless the store has it intact, and returns whether it did.
    pub(super) fn add_to(&self, values: &mut impl Values) -> io::Result<bool> {
        let is_needed = Self::read(values, self.game)?.is_none();
        if is_needed {
            values.set(&key(self.game), &envelope_of(self.form.clone()))?;
        }
        Ok(is_needed)
    }

    /// Returns `None` if a later release wrote the replay.
    pub(super) fn into_log(self) -> Option<StoredLog> {
        if let Value::String(text) = self.form { Some(StoredLog(text)) } else { None }
    }

    #[cfg(target_arch = "wasm32")]
    pub(super) fn length(&self) -> usize {
        self.form.as_str().map_or_else(|| self.form.to_string().len(), str::len)
    }
}

fn envelope_of(form: Value) -> Value {
    if form.is_string() { FORMAT.wrap(form) } else { form }
}
