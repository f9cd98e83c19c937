//! Turns a backup into changes to the store.
//!
//! A restore goes through the file twice. The first pass checks all of it, so that a bad file changes nothing, and
//! keeps the history, which is then merged in one transaction. The second pass adds the replays in batches, so a
//! restore that was cut short is finished by running it again.

use std::{
    collections::{BTreeMap, HashSet},
    io::Read,
};

use serde_json::{Map, Value, json};

use super::{
    changes::{Changes, SettingChanges},
    forms::{BackupError, BackupLimit, BackupPart, BackupReader, StorableEntry, StoredEntry, StoredReplay, Subject},
};
use crate::{
    app::{Msg, Phrase, Setting, SettingForms},
    board::GameId,
    theme::Theme,
};

/// The share of a restore's progress bar that the first pass fills.
const CHECKING_SHARE: f32 = 0.2;

#[derive(Default)]
pub(crate) struct Restored {
    pub games: usize,
    pub replays: usize,
    /// The lessons, puzzles and other steps of training that were added.
    pub training: usize,
    /// The entries that were stored without being understood.
    pub unknown_entries: usize,
    pub damaged_replays: usize,
    /// The settings whose values this version does not have.
    pub unusable_settings: usize,
    pub is_skin_damaged: bool,
    /// The settings that a window should take, where the player has made no choice.
    pub settings: BTreeMap<String, Value>,
    /// These tell of damage to the store.
    pub notices: Vec<Phrase>,
}

/// The first pass through a backup, which keeps all but the replays.
pub(super) struct FirstPass<R, E> {
    reader: BackupReader<R>,
    file_length: u64,
    pub entries: Vec<StoredEntry<E>>,
    pub games_with_replay: HashSet<GameId>,
    settings: Map<String, Value>,
    /// The skin's PNG, in Base64.
    pub skin: Option<String>,
}

impl<R: Read, E: StorableEntry> FirstPass<R, E> {
    pub(super) fn new(file: R, file_length: u64) -> Self {
        let (reader, games_with_replay) = (BackupReader::new(file), HashSet::new());
        Self { reader, file_length, entries: Vec::new(), games_with_replay, settings: Map::new(), skin: None }
    }

    /// The share of the restore that is done.
    pub(super) fn progress(&self) -> f32 {
        CHECKING_SHARE * share_read(&self.reader, self.file_length)
    }

    /// Returns false at the end of the file.
    pub(super) fn read_part(&mut self) -> Result<bool, BackupError> {
        match self.reader.next_part()? {
            Some(BackupPart::Settings(settings)) => self.settings = settings,
            Some(BackupPart::Skin(skin)) => self.skin = Some(skin),
            Some(BackupPart::Entry(text)) => self.entries.push(StoredEntry::read(text)),
            Some(BackupPart::Replay { game, .. }) => _ = self.games_with_replay.insert(game),
            None => return Ok(false),
        }
        BackupLimit::Entries.check(self.games_with_replay.len() as u64).map_err(BackupError::Past)?;
        Ok(true)
    }

    /// Returns the changes that merge the backup's history into the store's, and counts them in the summary.
    pub(super) fn take_history(&mut self, ours: &[E], summary: &mut Restored) -> Changes<E> {
        let mut entries = std::mem::take(&mut self.entries);
        let mut known: HashSet<Subject> = ours.iter().filter_map(E::subject).collect();
        for subject in entries.iter().filter_map(StoredEntry::subject).filter(|&subject| known.insert(subject)) {
            match subject {
                Subject::Game(_) => summary.games += 1,
                Subject::Training(_) => summary.training += 1,
            }
        }
        let theirs: Vec<&E> = entries.iter().filter_map(|entry| entry.understood.as_ref()).collect();
        summary.unknown_entries = entries.len() - theirs.len();
        let reconciling = E::reconcile(&Vec::from_iter(ours), &theirs);
        entries.extend(reconciling.into_iter().map(StoredEntry::of));
        Changes { entries, ..Changes::default() }
    }

    /// Drops the backup's choice of the skin as its theme. A device that has no skin could not show it.
    pub(super) fn leave_out_skin_theme(&mut self) {
        self.settings.retain(|name, value| name != Theme::KEY || *value != json!(Theme::Skin));
    }

    /// Returns the changes that offer the backup's settings. One that this version does not know is kept for a later one.
    pub(super) fn take_settings(&mut self, forms: &SettingForms, summary: &mut Restored) -> Changes<E> {
        for (name, value) in std::mem::take(&mut self.settings) {
            match forms.named(&name) {
                Some(form) if !(form.accepts)(&value) => summary.unusable_settings += 1,
                Some(form) if !form.is_portable => {}
                _ => _ = summary.settings.insert(name, value),
            }
        }
        let settings = SettingChanges { offered: summary.settings.clone(), ..SettingChanges::default() };
        Changes { settings, ..Changes::default() }
    }
}

/// The second pass through a backup, which gathers its replays.
pub(super) struct ReplayPass<R> {
    reader: BackupReader<R>,
    file_length: u64,
    batch: Vec<StoredReplay>,
    batch_start: u64,
    pub damaged: usize,
}

impl<R: Read> ReplayPass<R> {
    pub(super) fn new(file: R, file_length: u64) -> Self {
        Self { reader: BackupReader::new(file), file_length, batch: Vec::new(), batch_start: 0, damaged: 0 }
    }

    /// The share of the restore that is done.
    pub(super) fn progress(&self) -> f32 {
        CHECKING_SHARE + (1.0 - CHECKING_SHARE) * share_read(&self.reader, self.file_length)
    }

    /// Returns the replays in about the next `length` bytes, or `None` at the end of the file.
    pub(super) fn next_batch<E>(&mut self, length: usize) -> Result<Option<Changes<E>>, BackupError> {
        while self.reader.position() - self.batch_start < length as u64 {
            match self.reader.next_part()? {
                Some(BackupPart::Replay { game, json }) => match StoredReplay::from_json(game, json) {
                    Some(replay) => self.batch.push(replay),
                    None => self.damaged += 1,
                },
                Some(_) => {}
                None if self.batch.is_empty() => return Ok(None),
                None => break,
            }
        }
        self.batch_start = self.reader.position();
        Ok(Some(Changes { replays: std::mem::take(&mut self.batch), ..Changes::default() }))
    }
}

fn share_read(reader: &BackupReader<impl Read>, file_length: u64) -> f32 {
    (reader.position() as f32 / file_length.max(1) as f32).min(1.0)
}

pub(super) fn explain(error: BackupError) -> Phrase {
    match error {
        BackupError::Unreadable(error) => Msg::FileUnreadable.phrase().text("cause", error),
        BackupError::CutShort => Msg::FileCut.into(),
        BackupError::Damaged(position) => Msg::BackupDamaged.phrase().text("position", position),
        BackupError::NotABackup => Msg::BackupNotOne.into(),
        BackupError::Newer => Msg::BackupNewer.into(),
        BackupError::Past(limit) => {
            let (message, most) = match limit {
                BackupLimit::LongPart | BackupLimit::Part => (Msg::BackupPartTooLong, limit.most() >> 20),
                BackupLimit::Depth => (Msg::BackupTooDeep, limit.most()),
                BackupLimit::Objects => (Msg::BackupTooManyObjects, limit.most()),
                BackupLimit::Values => (Msg::BackupTooManyValues, limit.most()),
                BackupLimit::Entries => (Msg::BackupTooManyEntries, limit.most()),
                BackupLimit::History => (Msg::BackupHistoryTooLong, limit.most() >> 20),
            };
            message.phrase().text("most", most)
        }
    }
}
