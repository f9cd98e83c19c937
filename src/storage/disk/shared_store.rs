//! The store of settings and results, as a file that several windows share.
//!
//! The file is held only briefly, under a lock of our own. If this window was not the last to write it, a copy of it
//! is verified first.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use super::{
    database::change_file,
    replay_store,
    store_file::{
        FileState, StoreCopy, create_if_absent, explain_failure, file_state, lock, lock_for_reading, set_aside,
        store_path,
    },
};
use crate::{
    app::{Msg, Phrase, SettingForms},
    storage::{
        contents::{Added, Changes, Contents, Report, StoredState},
        forms::StorableEntry,
    },
};

pub(super) struct SharedStore<E: StorableEntry> {
    forms: SettingForms,
    folder: Result<PathBuf, Phrase>,
    contents: Contents<E>,
    /// The state of the file when `contents` last matched it.
    last_seen: Option<FileState>,
    /// Whether the last save succeeded.
    is_writable: bool,
    /// The changes that are not written yet. After a failure they stay here for the next attempt.
    unsaved: Changes<E>,
    /// This says where a damaged file was moved to since the last report.
    notices: Vec<Phrase>,
    pub added: Added,
}

impl<E: StorableEntry> SharedStore<E> {
    pub(super) fn new(folder: Result<PathBuf, Phrase>, forms: SettingForms) -> Self {
        Self {
            forms,
            folder,
            contents: Contents::default(),
            last_seen: None,
            is_writable: false,
            unsaved: Changes::default(),
            notices: Vec::new(),
            added: Added::default(),
        }
    }

    /// Returns as much of the store as can be read. The first save meets any failure again and reports it.
    pub(super) fn load(&mut self) -> StoredState<E> {
        if let Ok(folder) = self.folder.clone() {
            self.refresh(&folder).ok();
        }
        self.contents.at_start()
    }

    pub(super) fn save(&mut self, changes: Changes<E>) -> Report<E> {
        self.unsaved.extend(changes);
        let folder = self.folder.clone();
        let write =
            |folder: PathBuf| self.write(&folder).map_err(|error| explain_failure(Msg::StoreFailed, &folder, &error));
        let failure = folder.and_then(write).err();
        self.is_writable = failure.is_none();
        Report { failure, notices: std::mem::take(&mut self.notices), ..self.contents.report() }
    }

    fn write(&mut self, folder: &Path) -> io::Result<()> {
        let _lock = self.refresh(folder)?;
        if !self.is_writable || self.unsaved.has_settings_or_entries() {
            // If the write fails, `contents` is ahead of the file and must be read again.
            self.last_seen = None;
            create_if_absent(folder)?;
            let first_new = self.contents.entries.len();
            change_file(&store_path(folder), |values| self.contents.write(values, &self.unsaved, &self.forms))?;
            self.added.games += self.contents.games_from(first_new);
            self.unsaved = Changes { replays: std::mem::take(&mut self.unsaved.replays), ..Changes::default() };
            self.last_seen = Some(file_state(folder)?);
        }
        if !self.unsaved.replays.is_empty() {
            self.added.replays += replay_store::add(folder, &self.unsaved.replays, &mut self.notices)?;
            self.unsaved.replays.clear();
        }
        Ok(())
    }

    /// Brings `contents` up to date, even in a read-only folder, and returns the held lock.
    fn refresh(&mut self, folder: &Path) -> io::Result<File> {
        let lock = lock(folder);
        let current = file_state(folder)?;
        if self.last_seen.as_ref() == Some(&current) {
            return lock;
        }
        self.contents = Contents::default();
        self.last_seen = None;
        if current != FileState::Absent {
            let copy = StoreCopy::verified(folder)?;
            if let Some(copy) = &copy {
                // The copy is cleared of damaged values, ready to replace the file.
                self.contents = copy.database.change(|values| {
                    let contents = Contents::read(values, &self.forms)?;
                    contents.drop_damaged(values).map(|()| contents)
                })?;
            }
            if copy.is_none() || !self.contents.damaged.is_empty() {
                // Without the lock, what looks like damage may be another window's write.
                let lock = lock?;
                self.notices.push(Msg::StoreDamaged.phrase().text("place", set_aside(folder)?.display()));
                copy.map_or(Ok(()), |copy| copy.put_in(folder))?;
                self.last_seen = Some(file_state(folder)?);
                return Ok(lock);
            }
        }
        self.last_seen = Some(current);
        lock
    }
}

/// Copies the store under its lock, and leaves the file as it is. Returns `None` if the file is damaged.
pub(super) fn copy_for_reading(folder: &Path) -> Result<Option<StoreCopy>, Phrase> {
    let copy = lock_for_reading(folder).and_then(|_lock| StoreCopy::verified(folder));
    copy.map_err(|error| explain_failure(Msg::StoreUnreadable, folder, &error))
}

pub(super) fn refuse_damaged(folder: &Path) -> Phrase {
    Msg::StoreIsDamaged.phrase().text("place", store_path(folder).display())
}

/// Reads the settings and the history without changing the store. Any damage is an error.
pub(crate) fn read_store<E: StorableEntry>(folder: &Path, forms: &SettingForms) -> Result<StoredState<E>, Phrase> {
    let copy = copy_for_reading(folder)?.ok_or_else(|| refuse_damaged(folder))?;
    match copy.database.change(|values| Contents::read(values, forms)) {
        Ok(mut contents) if contents.damaged.is_empty() => Ok(contents.at_start()),
        Ok(_) => Err(refuse_damaged(folder)),
        Err(error) => Err(explain_failure(Msg::StoreUnreadable, folder, &error)),
    }
}
