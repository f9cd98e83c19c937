//! Backups. The game's own files are built in, since the whole game under the fuzzer's flags means all of Bevy.

#![no_main]
#![allow(dead_code, reason = "it needs only the reader")]

#[path = "../../src/storage/forms/mod.rs"]
mod forms;
#[path = "../../src/keymap.rs"]
mod keymap;
#[path = "../../src/records.rs"]
mod records;
#[path = "../../src/settings.rs"]
mod settings;

use forms::backup::Backup;
use records::{HistoryEntry, Records};
use settings::Settings;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(backup) = Backup::read(bytes) else { return };
    let (settings, mut records) = (backup.merged_into(Settings::default()), Records::default());
    for &entry in &backup.entries {
        records.add(entry);
        if let HistoryEntry::Game(game) = entry {
            backup.replays.get(&game.id).map(|log| log.load(game.size));
        }
    }
    let again = Backup::read(&Backup::new(settings, backup.entries.clone(), backup.replays).write()).unwrap();
    assert_eq!((again.merged_into(Settings::default()), again.entries), (settings, backup.entries));
});
