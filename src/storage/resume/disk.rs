//! A slot as a store of its own, in a folder whose lock a window holds for as long as it is open.
//!
//! Being apart, a save each second neither waits for the other windows nor makes them reread the history.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use super::stored::{Holding, SLOTS, StoredGame};
use crate::{
    board::SavedGame,
    launch::Launch,
    storage::{
        background::Background,
        store_file::{self, Stamp},
        versioned,
    },
    texts::{Msg, Phrase},
};

const KEY: &str = "game";

/// A slot that has been looked at, and is locked unless another window has it.
pub(super) struct Candidate {
    folder: PathBuf,
    lock: Option<File>,
}

pub(super) fn survey(launch: &Launch, notices: &mut Vec<Phrase>) -> Vec<(Candidate, Holding)> {
    let Some(root) = store_file::folder(launch) else { return Vec::new() };
    // Two windows that start together would each find every slot locked by the other.
    let Ok(_turn) = store_file::lock(&root) else { return Vec::new() };
    let mut slots: Vec<(Candidate, Holding)> = Vec::new();
    for folder in (0..SLOTS).map(|number| root.join(format!("resume-{number}"))) {
        if !folder.exists() && slots.iter().any(|(_, holding)| matches!(holding, Holding::Nothing)) {
            continue;
        }
        let lock = store_file::try_lock(&folder);
        let holding = match &lock {
            Ok(_) => read(&folder, notices).unwrap_or(Holding::Untouchable),
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => Holding::InUse,
            Err(_) => Holding::Untouchable,
        };
        slots.push((Candidate { folder, lock: lock.ok() }, holding));
    }
    slots
}

fn read(folder: &Path, notices: &mut Vec<Phrase>) -> io::Result<Holding> {
    if store_file::stamp(folder)? == Stamp::Absent {
        return Ok(Holding::Nothing);
    }
    let scratch = store_file::scratch(folder)?;
    let found = store_file::read_copy(folder, scratch.path(), |store| Ok(versioned::read(store, KEY)?))?;
    found.and_then(Holding::of).map(Ok).unwrap_or_else(|| {
        notices.push(Msg::StoreDamaged.phrase().text("place", store_file::set_aside(folder)?.display()));
        Ok(Holding::Nothing)
    })
}

impl Candidate {
    pub(super) fn claim(self) -> Slot {
        let has_failed = Arc::new(AtomicBool::new(false));
        let failure = has_failed.clone();
        let worker = Background::spawn(move |inbox| {
            let Self { folder, lock: _held } = self;
            while let Ok(game) = inbox.recv() {
                // On a slow disk only the latest matters.
                let game = inbox.try_iter().last().unwrap_or(game);
                failure.fetch_or(write(&folder, game).is_err(), Relaxed);
            }
        });
        Slot { worker, has_failed }
    }
}

fn write(folder: &Path, game: Option<SavedGame>) -> io::Result<()> {
    store_file::create_if_absent(folder)?;
    store_file::with_store(folder, |store| match game {
        Some(game) => Ok(versioned::write(store, KEY, &StoredGame::from(&game))?),
        None => Ok(store.remove(KEY)?),
    })
}

pub(super) struct Slot {
    worker: Background<Option<SavedGame>>,
    has_failed: Arc<AtomicBool>,
}

impl Slot {
    /// `None` empties it.
    pub(super) fn save(&mut self, game: Option<SavedGame>) {
        self.has_failed.fetch_or(!self.worker.send(game), Relaxed);
    }

    pub(super) fn has_failed(&self) -> bool {
        self.has_failed.load(Relaxed)
    }
}
