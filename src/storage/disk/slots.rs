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
    rebuilding::with_twins,
    twins::{Trouble, Twin, Twins},
};
use crate::{
    app::{Launch, Phrase},
    storage::{
        notes::{NoteChanges, Notes},
        slots::{KEY_PREFIX, Occasion, slot_of},
    },
};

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
    pub(in crate::storage) fn notes_of_free_slots(&self) -> Notes {
        let read = |folder: &Path, twins: &Twins| {
            let (mut notes, held) = (twins.read_notes()?, held_slots(folder));
            notes.retain(|key, _| slot_of(key).is_some_and(|slot| !held.contains(slot)));
            Ok(notes)
        };
        self.folder
            .as_deref()
            .filter(|folder| has_store(folder))
            .and_then(|_| self.with_store(read).ok())
            .unwrap_or_default()
    }

    /// Returns the slot with the store's notes as they are now, or `None` if a window has it.
    pub(in crate::storage) fn hold(&self, slot: &str) -> Option<(HeldSlot, Notes)> {
        let (notes, lock) =
            self.with_store(|folder, twins| Ok((twins.read_notes()?, try_lock(&folder.join(slot))?))).ok()?;
        Some((self.start_saving(slot, Some(lock)), notes))
    }

    /// Nobody else knows a new slot's name, so its lock can wait for its first save.
    pub(in crate::storage) fn hold_new(&self, slot: &str) -> HeldSlot {
        self.start_saving(slot, None)
    }

    /// If this fails, the same is tried when the slots are next read.
    pub(in crate::storage) fn write(&self, changes: NoteChanges) {
        self.with_store(|_, twins| twins.change_notes(&changes, &Twin::BOTH)).ok();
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

    fn start_saving(&self, slot: &str, lock: Option<File>) -> HeldSlot {
        let has_failed = Arc::new(AtomicBool::new(false));
        let failure = has_failed.clone();
        let mut saver =
            Saver { keeper: self.clone(), slot: slot.into(), lock, uncopied: NoteChanges::default(), has_move: false };
        let worker = Background::spawn(move |inbox| {
            let mut unsaved = NoteChanges::default();
            while let Ok(first) = inbox.recv() {
                // On a slow disk saves can queue up, and are then written as one.
                for Save { changes, occasion } in [first].into_iter().chain(inbox.try_iter()) {
                    unsaved.extend(changes);
                    saver.has_move |= occasion == Occasion::Move;
                }
                failure.store(saver.save(&mut unsaved).is_err(), Relaxed);
            }
            saver.finish(unsaved);
        });
        HeldSlot { worker, has_failed }
    }
}

/// The slots that a window has. The file of any other is left over from a kill, and is removed.
fn held_slots(folder: &Path) -> HashSet<String> {
    let is_held =
        |file: &fs::DirEntry| try_lock(&file.path()).map(drop).map(|()| fs::remove_file(file.path())).is_err();
    let files = fs::read_dir(folder.join(KEY_PREFIX)).into_iter().flatten().flatten();
    files.filter(is_held).map(|file| format!("{KEY_PREFIX}{}", file.file_name().to_string_lossy())).collect()
}

struct Save {
    changes: NoteChanges,
    occasion: Occasion,
}

struct Saver {
    keeper: SlotKeeper,
    slot: String,
    lock: Option<File>,
    /// The changes that only the main file has.
    uncopied: NoteChanges,
    /// Whether the changes that wait include a move.
    has_move: bool,
}

impl Saver {
    /// The copy gets every move, but a mere tick of the clock only with the next move or when the slot is freed.
    fn save(&mut self, unsaved: &mut NoteChanges) -> io::Result<()> {
        let is_tick = !self.has_move && unsaved.removed.is_empty() && unsaved.written.keys().eq([&self.slot]);
        self.keeper.with_store(|folder, twins| {
            if self.lock.is_none() {
                self.lock = Some(try_lock(&folder.join(&self.slot))?);
            }
            twins.change_notes(unsaved, if is_tick { &[Twin::Main] } else { &Twin::BOTH })
        })?;
        let saved = std::mem::take(unsaved);
        self.has_move = false;
        self.uncopied = if is_tick { saved } else { NoteChanges::default() };
        Ok(())
    }

    fn finish(mut self, unsaved: NoteChanges) {
        self.uncopied.extend(unsaved);
        if self.lock.is_some() || !self.uncopied.is_empty() {
            let finish = |folder: &Path, twins: &Twins| {
                twins.change_notes(&self.uncopied, &Twin::BOTH)?;
                self.lock = None;
                Ok(fs::remove_file(folder.join(&self.slot))?)
            };
            self.keeper.with_store(finish).ok();
        }
    }
}

/// Dropping it finishes the saves and frees the slot.
pub(in crate::storage) struct HeldSlot {
    worker: Background<Save>,
    has_failed: Arc<AtomicBool>,
}

impl HeldSlot {
    pub(in crate::storage) fn write(&mut self, changes: NoteChanges, occasion: Occasion) {
        self.has_failed.fetch_or(!changes.is_empty() && !self.worker.send(Save { changes, occasion }), Relaxed);
    }

    pub(in crate::storage) fn has_failed(&self) -> bool {
        self.has_failed.load(Relaxed)
    }

    /// The lock rules that out.
    pub(in crate::storage) fn is_taken_over(&self) -> bool {
        false
    }
}
