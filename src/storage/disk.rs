//! The store as a file that several windows share.
//!
//! `PkvStore` panics when it cannot open the file, and opening the file writes to it. So the file is held only
//! briefly, under a lock of our own. If this window was not the last to write it, a copy of it is verified first.

use std::{
    collections::VecDeque,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::{
    contents::{Contents, Report, StorableEntry, StoreChange},
    forms::StoredLog,
    replays,
    store_file::{
        FileState, copy_store, create_if_absent, describe_error, file_state, lock, read_verified_copy, set_aside,
        temp_dir, with_store,
    },
};
use crate::app::{Msg, Phrase, SettingForms};

/// The folder of the replays. They have their own store, so that the main one is small enough to verify at each start.
const REPLAYS_FOLDER: &str = "replays";

pub(super) struct Disk<E> {
    settings: SettingForms,
    folder: Option<PathBuf>,
    contents: Contents<E>,
    /// The state of the file when `contents` last matched it.
    last_seen: Option<FileState>,
    /// Whether the last save succeeded.
    is_writable: bool,
    /// The changes that are not written yet. After a failure they stay here for the next attempt.
    unsaved: VecDeque<StoreChange<E>>,
    /// The path to which a damaged file was moved since the last report.
    damaged_file: Option<PathBuf>,
}

impl<E: StorableEntry> Disk<E> {
    pub(super) fn new(folder: Option<PathBuf>, settings: SettingForms) -> Self {
        Self {
            settings,
            folder,
            contents: Contents::default(),
            last_seen: None,
            is_writable: false,
            unsaved: VecDeque::new(),
            damaged_file: None,
        }
    }

    /// Returns as much of the store as can be read. The first [`Disk::save`] meets any failure again and reports it.
    pub(super) fn load(&mut self) -> Contents<E> {
        if let Some(folder) = self.folder.clone() {
            self.refresh(&folder).ok();
        }
        let contents = self.contents.clone();
        self.contents.entries.clear();
        contents
    }

    pub(super) fn save(&mut self, changes: Vec<StoreChange<E>>) -> Report<E> {
        self.unsaved.extend(changes);
        let failure: Option<Phrase> = match self.folder.clone() {
            None => Some(Msg::StoreNoFolder.into()),
            Some(folder) => self.write(&folder).err().map(|error| match error.kind() {
                io::ErrorKind::WouldBlock => Msg::StoreLocked.into(),
                _ => Msg::StoreFailed.phrase().text("place", folder.display()).text("cause", describe_error(&error)),
            }),
        };
        self.is_writable = failure.is_none();
        let notice = self.damaged_file.take().map(|path| Msg::StoreDamaged.phrase().text("place", path.display()));
        Report { failure, notice, ..self.contents.report() }
    }

    fn write(&mut self, folder: &Path) -> io::Result<()> {
        let _lock = self.refresh(folder)?;
        if self.is_writable && self.unsaved.is_empty() {
            return Ok(());
        }
        self.last_seen = None;
        create_if_absent(folder)?;
        self.write_changes(folder, |change| !matches!(change, StoreChange::Replay { .. }))?;
        self.last_seen = Some(file_state(folder)?);
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let replays = folder.join(REPLAYS_FOLDER);
        fs::create_dir_all(&replays)?;
        create_if_absent(&replays)?;
        self.write_changes(&replays, |_| true).or_else(|error| {
            // The store of replays is too large to verify each time, so it is verified only when a write fails.
            let temp = temp_dir(folder)?;
            if read_verified_copy(&replays, temp.path(), |_| Ok(()))?.is_some() {
                return Err(error);
            }
            self.damaged_file = Some(set_aside(&replays)?);
            create_if_absent(&replays)?;
            self.write_changes(&replays, |_| true)
        })
    }

    fn write_changes(&mut self, folder: &Path, should_write: fn(&StoreChange<E>) -> bool) -> io::Result<()> {
        with_store(folder, |store| {
            let mut outcome = Ok(());
            self.unsaved.retain_mut(|change| {
                let is_selected = outcome.is_ok() && should_write(change);
                if is_selected {
                    outcome = self.contents.write(store, change);
                }
                !is_selected || outcome.is_err()
            });
            outcome
        })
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
            let temp = temp_dir(folder)?;
            // The copy is cleared of damaged values, ready to replace the file.
            let readable = read_verified_copy(folder, temp.path(), |store| {
                let contents = Contents::<E>::read(store, &self.settings)?;
                contents.drop_damaged(store).map(|()| contents)
            })?;
            let is_readable = readable.is_some();
            self.contents = readable.unwrap_or_default();
            if !is_readable || !self.contents.damaged.is_empty() {
                // Without the lock, what looks like damage may be another window's write.
                let lock = lock?;
                self.damaged_file = Some(set_aside(folder)?);
                if is_readable {
                    copy_store(temp.path(), folder)?;
                }
                self.last_seen = Some(file_state(folder)?);
                return Ok(lock);
            }
        }
        self.last_seen = Some(current);
        lock
    }
}

pub(super) fn read_replays(folder: &Path, games: &[u64]) -> io::Result<Vec<Option<StoredLog>>> {
    let (_lock, folder) = (lock(folder)?, folder.join(REPLAYS_FOLDER));
    if file_state(&folder)? == FileState::Absent {
        return Ok(Vec::new());
    }
    with_store(&folder, |store| Ok(replays::read(store, games)?))
}
