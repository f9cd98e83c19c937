//! One program's view of the store, which it shares with any other. It has the files open only under the folder's lock.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{
    folder::{self, explain_failure, has_store, lock, lock_for_reading},
    old_store,
    rebuilding::{rebuild, with_twins},
    settings_file,
    survey::Survey,
    twins::{Bookmark, Trouble, Twin, Twins},
};
use crate::{
    app::{Msg, Phrase, SettingForms},
    storage::{
        SaveReplay,
        changes::{Changes, SaveReport, StoredState},
        forms::{StorableEntry, StoredEntry, StoredReplay},
        ledger::Ledger,
        notes::StoredNotes,
        settings::StoredSettings,
    },
};

pub(crate) struct SharedStore<E> {
    forms: SettingForms,
    folder: Result<PathBuf, Phrase>,
    pub(super) ledger: Ledger<E>,
    bookmark: Bookmark,
    /// Whether all but the replays has been verified, and an older release's data carried over.
    is_checked: bool,
    /// The changes that are not written yet. After a failure they stay here for the next attempt.
    unsaved: Changes<E>,
    /// These tell of the damage that has been met since the last report.
    pub notices: Vec<Phrase>,
    pub(super) added_replays: usize,
}

impl<E: StorableEntry> SharedStore<E> {
    pub(crate) fn new(folder: Result<PathBuf, Phrase>, forms: SettingForms) -> Self {
        Self {
            forms,
            folder,
            ledger: Ledger::default(),
            bookmark: Bookmark::default(),
            is_checked: false,
            unsaved: Changes::default(),
            notices: Vec::new(),
            added_replays: 0,
        }
    }

    /// Reads the store, and mends it if it can. It creates none, and needs no right to write.
    pub(crate) fn load(&mut self) -> Result<StoredState<E>, Phrase> {
        let (folder, mut stored) = (self.folder.clone()?, StoredState::default());
        if has_store(&folder) || folder.join(folder::SETTINGS_FILE).exists() {
            stored = match lock(&folder).and_then(|_lock| self.read_and_mend(&folder)) {
                Err(error) if error.kind() != io::ErrorKind::WouldBlock => self.read_as_it_is(&folder),
                outcome => outcome,
            }
            .map_err(|error| explain_failure(Msg::StoreUnreadable, &folder, &error))?;
        }
        Ok(StoredState { entries: self.ledger.report().entries, ..stored })
    }

    /// Adds entries and replays, and returns once they are on the disk.
    pub(crate) fn add(&mut self, entries: Vec<E>, replays: Vec<SaveReplay>) -> Result<(), Phrase> {
        let entries = entries.into_iter().map(StoredEntry::of).collect();
        let replays = replays.into_iter().map(|replay| StoredReplay::new(replay.game, replay.log)).collect();
        self.save(Changes { entries, replays, ..Changes::default() })
    }

    /// Writes the changes, and reads what others have written.
    pub(super) fn save(&mut self, changes: Changes<E>) -> Result<(), Phrase> {
        self.unsaved.extend(changes);
        let folder = self.folder.clone()?;
        self.write(&folder).map_err(|error| explain_failure(Msg::StoreFailed, &folder, &error))
    }

    /// Rebuilds the store, in which someone else has met damage.
    pub(super) fn mend(&mut self, damaged: Twin) -> Result<(), Phrase> {
        let folder = self.folder.clone()?;
        let mended = lock(&folder).and_then(|_lock| rebuild(&folder, Some(damaged), &mut self.notices));
        mended.map_err(|error| explain_failure(Msg::StoreFailed, &folder, &error))
    }

    pub(super) fn report(&mut self, outcome: Result<(), Phrase>) -> SaveReport<E> {
        SaveReport { failure: outcome.err(), notices: std::mem::take(&mut self.notices), ..self.ledger.report() }
    }

    /// The state has no entries, which go to the ledger. The caller holds the lock.
    fn read_and_mend(&mut self, folder: &Path) -> io::Result<StoredState<E>> {
        let notes = self.check(folder)?;
        Ok(StoredState { settings: self.change_settings(folder, &notes)?, entries: Vec::new(), notes })
    }

    fn check(&mut self, folder: &Path) -> io::Result<StoredNotes> {
        folder::clear_leftovers(folder);
        let notes = with_twins(folder, &mut self.notices, |twins| {
            let notes = twins.read_notes()?;
            if old_store::new_mark(folder, &notes).is_some() {
                return Err(Trouble::OUT_OF_STEP);
            }
            twins.read_entries(&mut self.bookmark, |entry| self.ledger.note(entry)).map(|()| notes)
        })?;
        self.is_checked = true;
        Ok(notes)
    }

    fn read_as_it_is(&mut self, folder: &Path) -> io::Result<StoredState<E>> {
        let survey = lock_for_reading(folder).and_then(|_lock| Survey::begin(folder, None))?;
        survey.entries.iter().for_each(|entry| self.ledger.note(entry));
        self.notices.extend(survey.describe_damage().into_iter().chain(survey.describe_old_damage()));
        Ok(StoredState { settings: settings_file::copy_among(&survey.notes), entries: Vec::new(), notes: survey.notes })
    }

    fn write(&mut self, folder: &Path) -> io::Result<()> {
        let _lock = lock(folder)?;
        if !self.is_checked {
            self.check(folder)?;
        }
        let notes = with_twins(folder, &mut self.notices, |twins| {
            let mut catch_up =
                |ledger: &mut Ledger<E>| twins.read_entries(&mut self.bookmark, |entry| ledger.note(entry));
            catch_up(&mut self.ledger)?;
            let entries = self.ledger.lacking(&self.unsaved.entries);
            if !entries.is_empty() || !self.unsaved.replays.is_empty() {
                twins.add(&entries, &self.unsaved.replays, &mut self.added_replays)?;
                // Each of the entries is about to be read back, so a long history need not be in memory twice.
                drop(entries);
                catch_up(&mut self.ledger)?;
            }
            if !self.unsaved.notes.is_empty() {
                twins.change_notes(&self.unsaved.notes)?;
            }
            (!self.unsaved.settings.is_empty()).then(|| twins.read_notes()).transpose()
        })?;
        self.unsaved = Changes { settings: std::mem::take(&mut self.unsaved.settings), ..Changes::default() };
        notes.map_or(Ok(()), |notes| self.change_settings(folder, &notes).map(drop))
    }

    /// Writes the settings that are unsaved, keeps those of other windows, and returns them all.
    fn change_settings(&mut self, folder: &Path, notes: &StoredNotes) -> io::Result<StoredSettings> {
        let stored = settings_file::read(folder, notes, &mut self.notices)?;
        let mut settings = stored.clone();
        settings.0.extend(stored.changed_by(&self.unsaved.settings, &self.forms).0);
        if settings != settings_file::copy_among(notes) {
            let renew = |twins: &Twins| twins.change_notes(&settings_file::renewing_copy(&settings));
            with_twins(folder, &mut self.notices, renew)?;
        }
        if settings != stored {
            settings_file::write(folder, &settings)?;
        }
        self.unsaved.settings = Default::default();
        Ok(settings)
    }
}
