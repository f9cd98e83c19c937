//! The files of releases 0.1.0 and 0.2.0, which are carried over into today's store and never changed.

use std::{
    collections::BTreeSet,
    fs, io,
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use jiff::Timestamp;
use serde_json::json;

use super::{folder::OLD_FILE, redb_file::RedbFile, settings_file, twins::BATCH_LENGTH};
use crate::{
    app::Phrase,
    board::GameId,
    storage::{
        forms::{StoredReplay, read_game_id, write_game_id},
        notes::StoredNotes,
        old_layout::{self, MARK_KEY, OldLosses, OldSlot},
        settings::StoredSettings,
        slots,
    },
};

pub(super) struct OldStore {
    replays: Option<RedbFile>,
    /// The games whose replays are still to be read.
    waiting: BTreeSet<GameId>,
    games: usize,
    losses: OldLosses,
    is_damaged: bool,
    /// The files have been carried over before, and an older release has used them since, or they have been copied.
    is_repeat: bool,
}

impl OldStore {
    /// Adds the old files' settings, games in play and entries to those given, and returns the source of their replays.
    pub(super) fn open_if_changed(
        folder: &Path,
        notes: &mut StoredNotes,
        entries: &mut Vec<String>,
    ) -> io::Result<Option<Self>> {
        let Some(mark) = new_mark(folder, notes) else { return Ok(None) };
        let is_repeat = notes.insert(MARK_KEY.into(), mark).is_some();
        let mut store = Self {
            replays: None,
            waiting: BTreeSet::new(),
            games: 0,
            losses: OldLosses::default(),
            is_damaged: false,
            is_repeat,
        };
        let mut settings = StoredSettings::default();
        if let Some(file) = store.open(&folder.join(OLD_FILE))? {
            let old_entries = old_layout::read_entries(&file, &mut store.losses);
            store.waiting.extend(old_layout::games_among(&old_entries));
            store.games = store.waiting.len();
            entries.extend(old_entries);
            settings = old_layout::read_settings(&file);
            notes.entry(settings_file::COPY_KEY.into()).or_insert_with(|| json!(settings).to_string());
        }
        for path in slot_files(folder) {
            store.read_slot(&path, &settings, notes)?;
        }
        let replay_file = replay_file(folder);
        if replay_file.exists() {
            store.replays = RedbFile::unverified(&replay_file)?;
            store.waiting.extend(store.replays.iter().flat_map(old_layout::games_with_replays));
            store.losses.replays += if store.replays.is_some() { 0 } else { store.games };
        }
        Ok(Some(store))
    }

    /// Reads one replay, for a folder in which today's store cannot be made.
    pub(super) fn replay_of(folder: &Path, game: GameId) -> Option<StoredReplay> {
        old_layout::read_replay(&RedbFile::unverified(&replay_file(folder)).ok()??, game, &mut OldLosses::default())
    }

    /// The batch is empty at the end.
    pub(super) fn next_replays(&mut self) -> Vec<StoredReplay> {
        let (mut batch, mut length) = (Vec::new(), 0);
        while length < BATCH_LENGTH
            && let Some((file, game)) = self.replays.as_ref().zip(self.waiting.pop_first())
        {
            batch.extend(
                old_layout::read_replay(file, game, &mut self.losses).inspect(|replay| length += replay.bytes().len()),
            );
        }
        batch
    }

    pub(super) fn describe_damage(&self) -> Option<Phrase> {
        let is_damaged = self.is_damaged || self.losses != OldLosses::default();
        (is_damaged && !self.is_repeat).then(|| self.losses.describe(self.games))
    }

    /// What a damaged file has is better than nothing, but it must not be mixed into what was carried over whole.
    fn open(&mut self, path: &Path) -> io::Result<Option<RedbFile>> {
        match path.exists().then(|| RedbFile::verified(path)).transpose()? {
            Some(None) if !self.is_repeat => {
                self.is_damaged = true;
                RedbFile::unverified(path)
            }
            file => Ok(file.flatten()),
        }
    }

    /// The slot is named after its game, so that no game is carried over twice.
    fn read_slot(&mut self, path: &Path, settings: &StoredSettings, notes: &mut StoredNotes) -> io::Result<()> {
        let Some(file) = RedbFile::verified(path)? else {
            self.losses.games_in_play += 1;
            return Ok(());
        };
        let Some(mut slot) = OldSlot::read(&file, "game", settings, &mut self.losses) else { return Ok(()) };
        if slot.head["saved"] == 0 {
            slot.head["saved"] =
                Timestamp::try_from(path.metadata()?.modified()?).map_or(0, Timestamp::as_millisecond).into();
        }
        let game = slot.head["game"]["id"].as_str().and_then(read_game_id).unwrap_or_default();
        let key = format!("{}{}", slots::KEY_PREFIX, write_game_id(game));
        if !notes.contains_key(&key) {
            notes.extend(slot.into_notes(&key));
        }
        Ok(())
    }
}

fn replay_file(folder: &Path) -> PathBuf {
    folder.join("replays").join(OLD_FILE)
}

fn slot_files(folder: &Path) -> BTreeSet<PathBuf> {
    let slots = fs::read_dir(folder).into_iter().flatten().flatten();
    let slots = slots.filter(|entry| entry.file_name().to_string_lossy().starts_with("resume-"));
    slots.map(|slot| slot.path().join(OLD_FILE)).filter(|file| file.exists()).collect()
}

/// The length and the date of each old file, if there are any that the store with these notes has not taken in.
pub(super) fn new_mark(folder: &Path, notes: &StoredNotes) -> Option<String> {
    let describe = |path: PathBuf| {
        let file = path.metadata().ok()?;
        Some(format!(
            "{} {}\n",
            file.len(),
            file.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis()
        ))
    };
    let files = [folder.join(OLD_FILE), replay_file(folder)].into_iter().chain(slot_files(folder));
    Some(files.filter_map(describe).collect::<String>())
        .filter(|mark| !mark.is_empty() && notes.get(MARK_KEY) != Some(mark))
}
