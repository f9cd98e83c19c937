//! Fuzzes the reader of backups. It includes the game's source files directly, because depending on the game would
//! compile all of Bevy with the fuzzer's flags.
//!
//! The modules below stand in the same places as in the game, so that those files find what they import.

#![no_main]
#![allow(dead_code, unused_imports, reason = "it needs only the reader")]

#[path = "../../src/storage/forms/mod.rs"]
mod storage;

#[path = "../../src/app"]
mod app {
    mod phrase;
    pub(crate) use phrase::Msg;
}

#[path = "../../src/board"]
mod board {
    mod outcome;
    pub(crate) use outcome::{GameId, Outcome};
}

#[path = "../../src/features"]
mod features {
    pub(crate) mod modes {
        mod mode;
        mod stored;
        pub(crate) use {mode::*, stored::*};
    }

    pub(crate) mod rules {
        mod stored;
        pub(crate) use stored::*;
    }

    pub(crate) mod results {
        mod records;
        mod result;
        mod stored;
        pub(crate) use {records::*, result::*};
    }
}

use features::results::{HistoryEntry, Records};
use storage::Backup;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(backup) = Backup::<HistoryEntry>::read(bytes) else { return };
    let (entries, mut records) = (backup.entries.clone(), Records::default());
    for &entry in &entries {
        records.add(entry);
        if let HistoryEntry::Game(game) = entry {
            backup.replays.get(&game.id).map(|log| log.load(game.size));
        }
    }
    assert_eq!(Backup::<HistoryEntry>::read(&backup.write()).unwrap().entries, entries);
});
