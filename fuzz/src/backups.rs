//! Fuzzes the reader of backups. It includes the game's source files directly, because depending on the game would
//! compile all of Bevy with the fuzzer's flags.
//!
//! The modules below stand in the same places as in the game, so that those files find what they import.

#![no_main]
#![allow(dead_code, unused_imports, reason = "it needs only the reader")]

use phrasebook::phrase as app;
use stored_forms as storage;

#[path = "../../src/board"]
mod board {
    mod outcome;
    pub(crate) use outcome::{GameId, Outcome};
}

#[path = "../../src/game"]
mod game {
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
        mod daily_streak;
        mod daily_tries;
        mod feats;
        mod reconciling;
        mod records;
        mod result;
        mod standings;
        mod stored;
        mod training;
        pub(crate) use {records::*, result::*};
    }
}

use game::results::{HistoryEntry, Records};
use storage::{BackupError, BackupPart, BackupReader, BackupWriter, StorableEntry, StoredEntry, StoredReplay};

fn read(bytes: &[u8]) -> Result<Vec<BackupPart>, BackupError> {
    let mut reader = BackupReader::new(bytes);
    std::iter::from_fn(|| reader.next_part().transpose()).collect()
}

fn entries_of(parts: &[BackupPart]) -> Vec<StoredEntry<HistoryEntry>> {
    let texts = parts.iter().filter_map(|part| if let BackupPart::Entry(text) = part { Some(text) } else { None });
    texts.map(|text| StoredEntry::read(text.clone())).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(parts) = read(bytes) else { return };
    let entries = entries_of(&parts);
    let understood: Vec<HistoryEntry> = entries.iter().flat_map(|entry| entry.understood.clone()).collect();
    let (ours, theirs) = understood.split_at(understood.len() / 2);
    HistoryEntry::reconcile(&Vec::from_iter(ours), &Vec::from_iter(theirs));
    Records::of(&understood);
    for part in &parts {
        if let BackupPart::Replay { game, json } = part {
            StoredReplay::from_json(*game, json.clone())
                .and_then(|replay| replay.into_log()?.load(minefield::Size::EXPERT));
        }
    }

    let mut copy = Vec::new();
    let mut writer = BackupWriter::begin(&mut copy, Default::default()).unwrap();
    entries.iter().for_each(|entry| writer.add_entry(&entry.text).unwrap());
    writer.begin_replays().and_then(|()| writer.end(None)).unwrap();
    let again = entries_of(&read(&copy).unwrap());
    assert!(
        again
            .iter()
            .map(|entry| (&entry.text, &entry.understood))
            .eq(entries.iter().map(|entry| (&entry.text, &entry.understood)))
    );
});
