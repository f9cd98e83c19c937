//! The site's IndexedDB. `web/database.js` is the other side. Each job there is one transaction.

use std::task::Poll;

use wasm_bindgen::prelude::*;

use crate::{
    app::{Msg, Phrase},
    storage::{
        forms::{ReplayForm, StoredLog, StoredReplay, read_game_id, write_game_id},
        notes::{NoteChanges, StoredNotes},
    },
};

/// A record of the history has up to this many entries, since each record costs the browser time.
const ENTRIES_IN_A_RECORD: usize = 1000;

#[wasm_bindgen(raw_module = "./database.js")]
extern "C" {
    /// The entries that the database had when the page was loaded, one to a line.
    #[wasm_bindgen(js_name = takeEntriesAtStart)]
    pub(super) fn take_entries_at_start() -> String;

    #[wasm_bindgen(js_name = noteKeys)]
    fn note_keys() -> Vec<String>;
    fn note(key: &str) -> String;
    /// From now on, another tab's write to this note counts as taking it over.
    #[wasm_bindgen(js_name = watchNote)]
    pub(super) fn watch_note(key: &str);
    /// This can be true only on plain HTTP, where there are no Web Locks.
    #[wasm_bindgen(js_name = isNoteTakenOver)]
    pub(super) fn is_note_taken_over(key: &str) -> bool;

    pub(super) type DatabaseTask;
    #[wasm_bindgen(method, getter, js_name = hasEnded)]
    fn has_ended(task: &DatabaseTask) -> bool;
    /// The name of the browser's error.
    #[wasm_bindgen(method, getter)]
    fn failure(task: &DatabaseTask) -> Option<String>;

    #[wasm_bindgen(extends = DatabaseTask)]
    pub(super) type EntryReading;
    #[wasm_bindgen(js_name = readAllEntries)]
    pub(super) fn read_all_entries() -> EntryReading;
    /// The entries that were read, one to a line.
    #[wasm_bindgen(method, js_name = takeEntries)]
    pub(super) fn take_entries(reading: &EntryReading) -> String;
    /// The same, after which later saves read only what has been added since.
    #[wasm_bindgen(method, js_name = takeNewEntries)]
    pub(super) fn take_new_entries(reading: &EntryReading) -> String;

    #[wasm_bindgen(extends = EntryReading, extends = DatabaseTask)]
    pub(super) type Saving;
    #[wasm_bindgen(constructor)]
    fn new() -> Saving;
    #[wasm_bindgen(method, js_name = addEntries)]
    fn add_entries(saving: &Saving, lines: &str);
    #[wasm_bindgen(method, js_name = addReplay)]
    fn add_log(saving: &Saving, game: &str, log: &[u8]);
    #[wasm_bindgen(method, js_name = addReplay)]
    fn add_later_replay(saving: &Saving, game: &str, json: &str);
    #[wasm_bindgen(method, js_name = removeNotes)]
    fn remove_notes(saving: &Saving, key: &str);
    #[wasm_bindgen(method, js_name = writeNote)]
    fn write_note(saving: &Saving, key: &str, text: &str);
    /// Writes it all, and reads the entries that any tab has added.
    #[wasm_bindgen(method)]
    fn commit(saving: &Saving);
    #[wasm_bindgen(method, js_name = commitNotes)]
    fn commit_notes(saving: &Saving);
    /// The number of the replays that the database did not have.
    #[wasm_bindgen(method, getter, js_name = addedReplays)]
    pub(super) fn added_replays(saving: &Saving) -> usize;

    #[wasm_bindgen(extends = DatabaseTask, js_name = ReplayReading)]
    pub(super) type ReplayBatch;
    #[wasm_bindgen(constructor, js_class = "ReplayReading")]
    fn new(game: &str, is_after: bool, count: usize) -> ReplayBatch;
    #[wasm_bindgen(method, getter, js_class = "ReplayReading")]
    fn games(batch: &ReplayBatch) -> Vec<String>;
    #[wasm_bindgen(method, js_class = "ReplayReading")]
    fn log(batch: &ReplayBatch, place: usize) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, js_class = "ReplayReading", js_name = laterForm)]
    fn later_form(batch: &ReplayBatch, place: usize) -> String;
}

/// The notes as this tab has last heard of them.
pub(super) fn notes() -> StoredNotes {
    note_keys().into_iter().map(|key| (key.clone(), note(&key))).collect()
}

impl DatabaseTask {
    pub(super) fn poll(&self) -> Poll<Result<(), Phrase>> {
        let explain = |name: String| match name.as_str() {
            "QuotaExceededError" => Msg::WebStorageFull.phrase(),
            "SecurityError" | "ReferenceError" | "TypeError" => Msg::WebStorageOff.phrase(),
            _ => Msg::WebStorageFailed.phrase().text("cause", name),
        };
        if self.has_ended() { Poll::Ready(self.failure().map(explain).map_or(Ok(()), Err)) } else { Poll::Pending }
    }
}

impl Saving {
    pub(super) fn start(entries: &[String], replays: &[StoredReplay], notes: &NoteChanges) -> Self {
        let saving = Self::of_notes(notes);
        entries.chunks(ENTRIES_IN_A_RECORD).for_each(|entries| saving.add_entries(&entries.join("\n")));
        for replay in replays {
            match &replay.form {
                ReplayForm::Log(log) => saving.add_log(&write_game_id(replay.game), &log.0),
                ReplayForm::Later(json) => saving.add_later_replay(&write_game_id(replay.game), json),
            }
        }
        saving.commit();
        saving
    }

    pub(super) fn start_with_notes_alone(notes: &NoteChanges) -> Self {
        let saving = Self::of_notes(notes);
        saving.commit_notes();
        saving
    }

    fn of_notes(notes: &NoteChanges) -> Self {
        let saving = Self::new();
        notes.removed.iter().for_each(|key| saving.remove_notes(key));
        notes.written.iter().for_each(|(key, text)| saving.write_note(key, text));
        saving
    }
}

impl ReplayBatch {
    pub(super) fn of_game(game: u64) -> Self {
        Self::new(&write_game_id(game), false, 1)
    }

    /// Reads the next replays in the order of their games' ids.
    pub(super) fn after(game: Option<u64>, count: usize) -> Self {
        Self::new(&game.map(write_game_id).unwrap_or_default(), true, count)
    }

    pub(super) fn replays(&self) -> Vec<StoredReplay> {
        let form = |place| {
            self.log(place)
                .map_or_else(|| ReplayForm::Later(self.later_form(place)), |log| ReplayForm::Log(StoredLog(log)))
        };
        let replay =
            |(place, game): (usize, String)| Some(StoredReplay { game: read_game_id(&game)?, form: form(place) });
        self.games().into_iter().enumerate().filter_map(replay).collect()
    }
}
