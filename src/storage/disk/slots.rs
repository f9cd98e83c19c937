//! A window has a slot for as long as it holds the lock of the slot's file in `resume/`.
//!
//! Those files are made and removed only under the folder's lock, so two windows never lock different files of one name.

use std::{
    collections::HashSet,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use super::{
    background::Background,
    folder::{data_folder, has_store, lock, try_lock},
    journal::{self, Journal},
    rebuilding::with_twins,
    twins::{Trouble, Twins},
};
use crate::{
    app::{Launch, Msg, Phrase, log},
    storage::{
        notes::{NoteChanges, StoredNotes},
        slots::{KEY_PREFIX, slot_of},
    },
};

/// Once a journal would hold more bytes of the log's pieces than this, they go to the SQLite files.
const MAX_JOURNAL_LENGTH: usize = 7000;

#[derive(Clone)]
pub(in crate::storage) struct SlotKeeper {
    folder: Option<PathBuf>,
    notices: Arc<Mutex<Vec<Phrase>>>,
}

impl SlotKeeper {
    pub(in crate::storage) fn new(launch: &Launch) -> Self {
        Self { folder: data_folder(launch).ok(), notices: Arc::default() }
    }

    pub(in crate::storage) fn own(&self) -> Option<String> {
        None
    }

    /// There are none while the store is out of reach, since no game could be taken from it.
    pub(in crate::storage) fn notes_of_free_slots(&self) -> StoredNotes {
        let read = |folder: &Path, twins: &Twins| {
            let held = self.recover_slots(folder, twins)?;
            let mut notes = twins.notes_under(KEY_PREFIX.trim_end_matches('/'))?;
            notes.retain(|key, _| slot_of(key).is_some_and(|slot| !held.contains(slot)));
            Ok(notes)
        };
        self.folder
            .as_deref()
            .filter(|folder| has_store(folder))
            .and_then(|_| self.with_store(read).ok())
            .unwrap_or_default()
    }

    /// Returns the slot with its notes as they are now, or `None` if a window has it.
    pub(in crate::storage) fn hold(&self, slot: &str) -> Option<(HeldSlot, StoredNotes)> {
        let take = |folder: &Path, twins: &Twins| {
            self.recover_slots(folder, twins)?;
            Ok((twins.notes_under(slot)?, try_lock(&folder.join(slot))?))
        };
        let (notes, lock) = self.with_store(take).ok()?;
        Some((self.start_saving(slot, Some(lock)), notes))
    }

    /// Nobody else knows a new slot's name, so its lock can wait for its first save.
    pub(in crate::storage) fn hold_new(&self, slot: &str) -> HeldSlot {
        self.start_saving(slot, None)
    }

    /// If this fails, the same is tried when the slots are next read.
    pub(in crate::storage) fn write(&self, changes: NoteChanges) {
        self.with_store(|_, twins| twins.change_notes(&changes)).ok();
    }

    pub(in crate::storage) fn take_notices(&self) -> Vec<Phrase> {
        self.notices.lock().map(|mut notices| std::mem::take(&mut *notices)).unwrap_or_default()
    }

    fn with_store<T>(&self, mut work: impl FnMut(&Path, &Twins) -> Result<T, Trouble>) -> io::Result<T> {
        let folder = self.folder.as_deref().ok_or(io::ErrorKind::NotFound)?;
        let (_lock, mut notices) = (lock(folder)?, Vec::new());
        let outcome = with_twins(folder, &mut notices, |twins| work(folder, twins));
        self.notices.lock().into_iter().for_each(|mut all| all.append(&mut notices));
        outcome
    }

    /// Takes in the journals that killed programs have left, and returns the slots that a window has.
    fn recover_slots(&self, folder: &Path, twins: &Twins) -> Result<HashSet<String>, Trouble> {
        let files = fs::read_dir(folder.join(KEY_PREFIX)).into_iter().flatten().flatten();
        let slot_of_file = |file: fs::DirEntry| {
            Some(format!("{KEY_PREFIX}{}", file.file_name().to_str()?.split(journal::ENDING).next()?))
        };
        let (held, left): (HashSet<_>, HashSet<_>) =
            files.filter_map(slot_of_file).partition(|slot| try_lock(&folder.join(slot)).is_err());
        for slot in left {
            log(&format!("The window that had the slot {slot} did not close in order."));
            match twins.notes_under(&slot)?.get(&slot).map(|head| Journal::new(folder, &slot, head).read()) {
                Some(Some(notes)) => twins.change_notes(&NoteChanges::writing(notes))?,
                Some(None) => self.notices.lock().into_iter().for_each(|mut all| all.push(Msg::StoreMovesLost.into())),
                None => {}
            }
            remove_files(folder, &slot);
        }
        Ok(held)
    }

    fn start_saving(&self, slot: &str, lock: Option<File>) -> HeldSlot {
        let has_failed = Arc::new(AtomicBool::new(false));
        let failure = has_failed.clone();
        let mut saver =
            Saver { keeper: self.clone(), slot: slot.into(), lock, uncommitted: NoteChanges::default(), journal: None };
        let worker = Background::spawn(move |inbox| {
            while let Ok(first) = inbox.recv() {
                // On a slow disk saves can queue up, and are then written as one.
                [first].into_iter().chain(inbox.try_iter()).for_each(|changes| saver.uncommitted.extend(changes));
                failure.store(saver.save().is_err(), Relaxed);
            }
            saver.finish();
        });
        HeldSlot { worker, has_failed }
    }
}

/// A file that stays is out of date, and is removed when the slots are next read.
fn remove_files(folder: &Path, slot: &str) {
    journal::paths(folder, slot).into_iter().chain([folder.join(slot)]).for_each(|path| _ = fs::remove_file(path));
}

struct Saver {
    keeper: SlotKeeper,
    slot: String,
    lock: Option<File>,
    /// The changes that the SQLite files lack.
    uncommitted: NoteChanges,
    /// There is one while both SQLite files have the same head for it to follow.
    journal: Option<Journal>,
}

impl Saver {
    fn save(&mut self) -> io::Result<()> {
        let NoteChanges { removed, written } = &self.uncommitted;
        let pieces = written.iter().filter(|(key, _)| **key != self.slot);
        let fits = removed.is_empty() && pieces.map(|(_, piece)| piece.len()).sum::<usize>() <= MAX_JOURNAL_LENGTH;
        if fits && self.journal.as_mut().is_some_and(|journal| journal.write(written).is_ok()) {
            return Ok(());
        }
        self.journal = None;
        self.journal = self.keeper.with_store(|folder, twins| {
            if self.lock.is_none() {
                self.lock = Some(try_lock(&folder.join(&self.slot))?);
            }
            twins.change_notes(&self.uncommitted)?;
            Ok(written.get(&self.slot).map(|head| Journal::new(folder, &self.slot, head)))
        })?;
        self.uncommitted = NoteChanges::default();
        Ok(())
    }

    fn finish(mut self) {
        if self.lock.is_some() || !self.uncommitted.is_empty() {
            let finish = |folder: &Path, twins: &Twins| {
                twins.change_notes(&self.uncommitted)?;
                self.lock = None;
                remove_files(folder, &self.slot);
                Ok(())
            };
            self.keeper.with_store(finish).ok();
        }
    }
}

/// Dropping it finishes the saves and frees the slot.
pub(in crate::storage) struct HeldSlot {
    worker: Background<NoteChanges>,
    has_failed: Arc<AtomicBool>,
}

impl HeldSlot {
    pub(in crate::storage) fn write(&mut self, changes: NoteChanges) {
        self.has_failed.fetch_or(!changes.is_empty() && !self.worker.send(changes), Relaxed);
    }

    pub(in crate::storage) fn has_failed(&self) -> bool {
        self.has_failed.load(Relaxed)
    }

    /// The lock rules that out.
    pub(in crate::storage) fn is_taken_over(&self) -> bool {
        false
    }
}
