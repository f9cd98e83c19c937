//! The store as a file that several windows share.
//!
//! `PkvStore` panics when it cannot open, and opening writes. So the file is held only briefly, under a lock of our
//! own, and one that this window did not write last is first examined on a copy.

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
        Stamp, create_if_absent, install, lock, plain_words, read_copy, scratch, set_aside, stamp, with_store,
    },
};
use crate::app::{Msg, Phrase, SettingForms};

/// A store of its own, so that the main one stays small enough to check at every start.
const REPLAYS: &str = "replays";

pub(super) struct Disk<E> {
    settings: SettingForms,
    folder: Option<PathBuf>,
    contents: Contents<E>,
    /// The file that `contents` came from.
    seen: Option<Stamp>,
    /// The last attempt to open the real file succeeded.
    is_writable: bool,
    /// Kept after a failure, for the next attempt.
    unsaved: VecDeque<StoreChange<E>>,
    set_aside: Option<PathBuf>,
}

impl<E: StorableEntry> Disk<E> {
    pub(super) fn new(folder: Option<PathBuf>, settings: SettingForms) -> Self {
        Self {
            settings,
            folder,
            contents: Contents::default(),
            seen: None,
            is_writable: false,
            unsaved: VecDeque::new(),
            set_aside: None,
        }
    }

    /// What is stored, as far as it can be read. The first [`Disk::save`] meets any failure again and reports it.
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
                _ => Msg::StoreFailed.phrase().text("place", folder.display()).text("cause", plain_words(&error)),
            }),
        };
        self.is_writable = failure.is_none();
        let notice = self.set_aside.take().map(|path| Msg::StoreDamaged.phrase().text("place", path.display()));
        Report { failure, notice, ..self.contents.report() }
    }

    fn write(&mut self, folder: &Path) -> io::Result<()> {
        let _lock = self.refresh(folder)?;
        if self.is_writable && self.unsaved.is_empty() {
            return Ok(());
        }
        self.seen = None;
        create_if_absent(folder)?;
        self.write_changes(folder, |change| !matches!(change, StoreChange::Replay { .. }))?;
        self.seen = Some(stamp(folder)?);
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let replays = folder.join(REPLAYS);
        fs::create_dir_all(&replays)?;
        create_if_absent(&replays)?;
        self.write_changes(&replays, |_| true).or_else(|error| {
            // It is too large to examine each time, so it is examined only when it fails.
            let scratch = scratch(folder)?;
            if read_copy(&replays, scratch.path(), |_| Ok(()))?.is_some() {
                return Err(error);
            }
            self.set_aside = Some(set_aside(&replays)?);
            create_if_absent(&replays)?;
            self.write_changes(&replays, |_| true)
        })
    }

    fn write_changes(&mut self, folder: &Path, belongs: fn(&StoreChange<E>) -> bool) -> io::Result<()> {
        with_store(folder, |store| {
            let mut outcome = Ok(());
            self.unsaved.retain_mut(|change| {
                let is_due = outcome.is_ok() && belongs(change);
                if is_due {
                    outcome = self.contents.write(store, change);
                }
                !is_due || outcome.is_err()
            });
            outcome
        })
    }

    /// Brings `contents` up to date, even in a read-only folder, and returns the held lock.
    fn refresh(&mut self, folder: &Path) -> io::Result<File> {
        let lock = lock(folder);
        let current = stamp(folder)?;
        if self.seen.as_ref() == Some(&current) {
            return lock;
        }
        self.contents = Contents::default();
        self.seen = None;
        if current != Stamp::Absent {
            let scratch = scratch(folder)?;
            // The copy is cleared of damaged values, ready to replace the file.
            let readable = read_copy(folder, scratch.path(), |store| {
                let contents = Contents::<E>::read(store, &self.settings)?;
                contents.drop_damaged(store).map(|()| contents)
            })?;
            let has_remains = readable.is_some();
            self.contents = readable.unwrap_or_default();
            if !has_remains || !self.contents.damaged.is_empty() {
                // Without the lock, what looks like damage may be another window's write.
                let lock = lock?;
                self.set_aside = Some(set_aside(folder)?);
                if has_remains {
                    install(scratch.path(), folder)?;
                }
                self.seen = Some(stamp(folder)?);
                return Ok(lock);
            }
        }
        self.seen = Some(current);
        lock
    }
}

pub(super) fn read_replays(folder: &Path, games: &[u64]) -> io::Result<Vec<Option<StoredLog>>> {
    let (_lock, folder) = (lock(folder)?, folder.join(REPLAYS));
    if stamp(&folder)? == Stamp::Absent {
        return Ok(Vec::new());
    }
    with_store(&folder, |store| Ok(replays::read(store, games)?))
}
