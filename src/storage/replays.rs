//! The stored form of a finished game's log. Its size and the rest are in the game's result.

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};
use bevy_pkv::PkvStore;
use minefield::{Entry, Size, formats::log};
use serde::{Deserialize, Serialize};

use super::{
    game_id,
    versioned::{self, Found},
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct StoredLog(pub String);

impl StoredLog {
    pub(super) fn new(size: Size, entries: &[Entry]) -> Self {
        Self(BASE64.encode(log::write(size, entries)))
    }

    pub(super) fn load(&self, size: Size) -> Option<Vec<Entry>> {
        log::read(size, &BASE64.decode(&self.0).ok()?)
    }
}

pub(super) fn key(game: u64) -> String {
    format!("replay/{}", game_id::write(game))
}

pub(super) fn read(store: &PkvStore, games: &[u64]) -> Vec<Option<StoredLog>> {
    let read_one = |&game| match versioned::read(store, &key(game)) {
        Ok(Found::Value(log)) => Some(log),
        _ => None,
    };
    games.iter().map(read_one).collect()
}
