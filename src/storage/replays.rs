//! Finds the replays of finished games.

use bevy_pkv::{GetError, PkvStore};

use super::{
    forms::{game_id, log::StoredLog},
    versioned::{self, Found},
};

pub(super) fn key(game: u64) -> String {
    format!("replay/{}", game_id::write(game))
}

pub(super) fn read(store: &PkvStore, games: &[u64]) -> Result<Vec<Option<StoredLog>>, GetError> {
    let read_one =
        |&game| Ok(if let Found::Value(log) = versioned::read(store, &key(game))? { Some(log) } else { None });
    games.iter().map(read_one).collect()
}
