//! Reads a closed store as `docs/developers/storage.md` describes it, without the game's help.

use std::path::Path;

use base64::{Engine, prelude::BASE64_STANDARD};
use bevy_pkv::PkvStore;
use minefield::{Entry, Size, formats::log};
use serde_json::Value;

pub struct StoredGame {
    pub result: Value,
    pub size: Size,
    pub log: Option<Vec<Entry>>,
}

pub fn stored_games(folder: &Path) -> Vec<StoredGame> {
    let (main, replays) = (PkvStore::new_in_dir(folder), PkvStore::new_in_dir(folder.join("replays")));
    let main = &main;
    let series = |name: &'static str| (0..).map_while(move |number| main.get::<Value>(format!("{name}/{number}")).ok());
    let pages = series("history").chain(series("entries"));
    let entries = pages.flat_map(|page| page["value"].as_array().unwrap().clone());
    let game = |result: Value| {
        let size = result["size"].as_str().unwrap().parse().unwrap();
        let stored = replays.get::<Value>(format!("replay/{}", result["id"].as_str().unwrap())).ok();
        let bytes = stored.map(|stored| BASE64_STANDARD.decode(stored["value"].as_str().unwrap()).unwrap());
        StoredGame { result, size, log: bytes.map(|bytes| log::read(size, &bytes).unwrap()) }
    };
    entries.filter_map(|entry| entry.get("game").cloned()).map(game).collect()
}
