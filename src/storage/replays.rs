//! Finds the replays of finished games.

use bevy_pkv::{GetError, PkvStore};

use super::{
    forms::{StoredLog, write_game_id},
    versioned::{self, Found},
};

pub(super) fn key(game: u64) -> String {
    format!("replay/{}", write_game_id(game))
}

pub(super) fn read(store: &PkvStore, games: &[u64]) -> Result<Vec<Option<StoredLog>>, GetError> {
    let read_one =
        |&game| Ok(if let Found::Value(log) = versioned::read(store, &key(game))? { Some(log) } else { None });
    games.iter().map(read_one).collect()
}
