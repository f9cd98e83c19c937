//! A slot as a store of its own, in a folder whose lock a window holds for as long as it is open.
//!
//! A slot is saved each second. Because it is apart from the main store, that neither waits for the other windows
//! nor makes them reread the history.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use super::contents::{SLOT_COUNT, SlotContents};
use crate::{
    app::{Launch, Msg, Notices},
    storage::{
        background::Background,
        forms::Stored,
        store_file::{self, FileState},
        versioned,
    },
};

const KEY: &str = "game";

/// A slot that has been read, and that this window may claim. It holds the slot's lock if that was free.
pub(crate) struct Candidate {
    folder: PathBuf,
    lock: Option<File>,
}

pub(crate) fn survey_slots<G: Stored>(launch: &Launch, notices: &mut Notices) -> Vec<(Candidate, SlotContents<G>)> {
    let Some(root) = store_file::folder(launch) else { return Vec::new() };
    // Two windows that start together would each find every slot locked by the other.
    let Ok(_root_lock) = store_file::lock(&root) else { return Vec::new() };
    let mut slots: Vec<(Candidate, SlotContents<G>)> = Vec::new();
    for folder in (0..SLOT_COUNT).map(|number| root.join(format!("resume-{number}"))) {
        if !folder.exists() && slots.iter().any(|(_, contents)| matches!(contents, SlotContents::Nothing)) {
            continue;
        }
        let lock = store_file::try_lock(&folder);
        let contents = match &lock {
            Ok(_) => read(&folder, notices).unwrap_or(SlotContents::Untouchable),
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => SlotContents::InUse,
            Err(_) => SlotContents::Untouchable,
        };
        slots.push((Candidate { folder, lock: lock.ok() }, contents));
    }
    slots
}

fn read<G: Stored>(folder: &Path, notices: &mut Notices) -> io::Result<SlotContents<G>> {
    if store_file::file_state(folder)? == FileState::Absent {
        return Ok(SlotContents::Nothing);
    }
    let temp = store_file::temp_dir(folder)?;
    let found = store_file::read_verified_copy(folder, temp.path(), |store| Ok(versioned::read(store, KEY)?))?;
    found.and_then(SlotContents::of).map(Ok).unwrap_or_else(|| {
        notices.push_back(Msg::StoreDamaged.phrase().text("place", store_file::set_aside(folder)?.display()));
        Ok(SlotContents::Nothing)
    })
}

impl Candidate {
    pub(crate) fn claim<G: Stored>(self) -> Slot<G> {
        let has_failed = Arc::new(AtomicBool::new(false));
        let failure = has_failed.clone();
        let worker = Background::spawn(move |inbox| {
            let Self { folder, lock: _held } = self;
            while let Ok(game) = inbox.recv() {
                // On a slow disk saves can queue up, and only the latest needs to be written.
                let game = inbox.try_iter().last().unwrap_or(game);
                failure.fetch_or(write(&folder, game).is_err(), Relaxed);
            }
        });
        Slot { worker, has_failed }
    }
}

fn write(folder: &Path, game: Option<impl Stored>) -> io::Result<()> {
    store_file::create_if_absent(folder)?;
    store_file::with_store(folder, |store| match game {
        Some(game) => Ok(versioned::write(store, KEY, &game.to_form())?),
        None => Ok(store.remove(KEY)?),
    })
}

pub(crate) struct Slot<G> {
    worker: Background<Option<G>>,
    has_failed: Arc<AtomicBool>,
}

impl<G: Stored> Slot<G> {
    /// Stores the game in the slot, or empties the slot if `game` is `None`.
    pub(crate) fn save(&mut self, game: Option<G>) {
        self.has_failed.fetch_or(!self.worker.send(game), Relaxed);
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed.load(Relaxed)
    }
}
