//! Reads and writes a closed store as `docs/developers/storage.md` describes it, without the game's help.

use std::{collections::BTreeMap, fs, path::Path};

use bevy_pkv::PkvStore;
use minefield::{Entry, Size, formats::log};
use rusqlite::{Connection, OptionalExtension};
use serde_json::Value;

pub struct StoredGame {
    pub result: Value,
    pub size: Size,
    pub log: Option<Vec<Entry>>,
}

fn open(folder: &Path) -> Connection {
    Connection::open(folder.join("games.sqlite")).unwrap()
}

pub fn stored_games(folder: &Path) -> Vec<StoredGame> {
    let database = open(folder);
    let mut entries = database.prepare("SELECT entry FROM entries ORDER BY number").unwrap();
    let entries = entries.query_map([], |row| row.get(0)).unwrap().map(|text| text.unwrap());
    let game = |result: Value| {
        let size = result["size"].as_str().unwrap().parse().unwrap();
        let id = u64::from_str_radix(result["id"].as_str().unwrap(), 16).unwrap().cast_signed();
        let bytes: Option<Vec<u8>> =
            database.query_row("SELECT log FROM replays WHERE game = ?", [id], |row| row.get(0)).optional().unwrap();
        StoredGame { result, size, log: bytes.map(|bytes| log::read(size, &bytes).unwrap()) }
    };
    entries
        .filter_map(|text: String| serde_json::from_str::<Value>(&text).unwrap().get("game").cloned())
        .map(game)
        .collect()
}

pub fn stored_notes(folder: &Path) -> BTreeMap<String, String> {
    let database = open(folder);
    let mut notes = database.prepare("SELECT key, note FROM notes").unwrap();
    notes.query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect()
}

/// Writes the note to both files, with its checksum.
pub fn store_note(folder: &Path, key: &str, note: &str) {
    let checksum = crc32fast::hash(format!("{key}\0{note}").as_bytes());
    for file in ["games.sqlite", "games-copy.sqlite"] {
        Connection::open(folder.join(file))
            .unwrap()
            .execute("REPLACE INTO notes VALUES (?, ?, ?)", (key, checksum, note))
            .unwrap();
    }
}

/// Each setting with its version.
pub fn stored_settings(folder: &Path) -> BTreeMap<String, Value> {
    PkvStore::new_in_dir_with_filename(folder, "settings.redb").get("settings").unwrap_or_default()
}

pub fn store_setting(folder: &Path, name: &str, with_version: Value) {
    let mut settings = stored_settings(folder);
    settings.insert(name.into(), with_version);
    PkvStore::new_in_dir_with_filename(folder, "settings.redb").set("settings", &settings).unwrap();
}

/// Every file under the folder, by its path from there.
pub fn files_under(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            files.extend(files_under(&entry.path()).into_iter().map(|(path, bytes)| (format!("{name}/{path}"), bytes)));
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

pub fn copy_folder(from: &Path, to: &Path) {
    for (name, bytes) in files_under(from) {
        fs::create_dir_all(to.join(&name).parent().unwrap()).unwrap();
        fs::write(to.join(name), bytes).unwrap();
    }
}
