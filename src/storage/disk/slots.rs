//! A slot as a store of its own, in a folder whose lock a window holds for as long as it has the slot.
//!
//! A slot is saved each second. Because it is apart from the main store, that neither waits for the other windows
//! nor makes them reread the history.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use bevy::prelude::*;
use jiff::Timestamp;

use super::{
    background::Background,
    database::Database,
    store_file::{self, FileState, StoreCopy, store_path},
};
use crate::{
    app::{Launch, Msg, Notices},
    storage::slot_contents::{GameInSlot, SlotChange, SlotContents, UnsavedSlot, read_slot},
};

const KEY: &str = "game";
const FOLDER_PREFIX: &str = "resume-";

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SlotName(u32);

/// All the slots of the data folder.
#[derive(Resource)]
pub(crate) struct Slots(Option<PathBuf>);

impl Slots {
    pub(crate) fn new(launch: &Launch) -> Self {
        Self(store_file::data_folder(launch).ok())
    }

    pub(crate) fn names(&self) -> Vec<SlotName> {
        let folders = self.0.iter().flat_map(fs::read_dir).flatten().flatten();
        let number = |folder: fs::DirEntry| folder.file_name().to_str()?.strip_prefix(FOLDER_PREFIX)?.parse().ok();
        folders.filter_map(number).map(SlotName).collect()
    }

    /// The slot that the window had before it was reloaded. Only a browser's tab can have one.
    pub(crate) fn own(&self) -> Option<SlotName> {
        None
    }

    /// Returns `None` if a window has the slot.
    pub(crate) fn open(&self, name: SlotName) -> Option<FreeSlot> {
        self.try_open(name).ok()
    }

    /// Returns a slot that has no game, or `None` if the data folder cannot be written.
    pub(crate) fn open_empty(&self) -> Option<FreeSlot> {
        let is_taken = |opened: &io::Result<FreeSlot>| match opened {
            Ok(slot) => store_path(&slot.folder).exists(),
            Err(error) => error.kind() == io::ErrorKind::WouldBlock,
        };
        (0..).map(|number| self.try_open(SlotName(number))).find(|opened| !is_taken(opened))?.ok()
    }

    fn try_open(&self, name: SlotName) -> io::Result<FreeSlot> {
        let folder = self.0.as_ref().ok_or(io::ErrorKind::NotFound)?.join(format!("{FOLDER_PREFIX}{}", name.0));
        Ok(FreeSlot { lock: store_file::try_lock(&folder)?, folder })
    }
}

/// A slot that no window has. Nobody else can open it while this value lasts.
pub(crate) struct FreeSlot {
    folder: PathBuf,
    lock: File,
}

impl FreeSlot {
    /// A damaged slot is set aside, with a notice.
    pub(crate) fn read<G>(&self, load: fn(GameInSlot) -> Option<G>, notices: &mut Notices) -> SlotContents<G> {
        let mut read = || -> io::Result<_> {
            let FileState::Present { modified, .. } = store_file::file_state(&self.folder)? else {
                return Ok(SlotContents::Nothing);
            };
            let file_date = Timestamp::try_from(modified).map_or(0, Timestamp::as_millisecond);
            let load = |game: GameInSlot| {
                load(GameInSlot { saved: if game.saved == 0 { file_date } else { game.saved }, ..game })
            };
            let copy = StoreCopy::verified(&self.folder)?;
            let contents = copy.map(|copy| copy.database.change(|values| read_slot(values, KEY, load))).transpose()?;
            contents.flatten().map(Ok).unwrap_or_else(|| {
                let place = store_file::set_aside(&self.folder)?;
                notices.push_back(Msg::StoreGameDamaged.phrase().text("place", place.display()));
                Ok(SlotContents::Nothing)
            })
        };
        read().unwrap_or(SlotContents::Untouchable)
    }

    /// If this fails, the slot is emptied when it is next read.
    pub(crate) fn empty(self) {
        fs::remove_file(store_path(&self.folder)).ok();
    }

    pub(crate) fn claim(self) -> Slot {
        let has_failed = Arc::new(AtomicBool::new(false));
        let failure = has_failed.clone();
        let worker = Background::spawn(move |inbox| {
            let Self { folder, lock: _held } = self;
            let (mut database, mut unsaved) = (None, UnsavedSlot::default());
            while let Ok(changes) = inbox.recv() {
                // On a slow disk saves can queue up, and are then written as one.
                [changes].into_iter().chain(inbox.try_iter()).flatten().for_each(|change| unsaved.add(change));
                // After a failure, a database takes no more writes until it has been opened again.
                database = write(&folder, database, &unsaved).ok();
                if database.is_some() {
                    unsaved.mark_written();
                }
                failure.store(database.is_none(), Relaxed);
            }
        });
        Slot { worker, has_failed }
    }
}

fn write(folder: &Path, open: Option<Database>, unsaved: &UnsavedSlot) -> io::Result<Database> {
    let reopen = || store_file::create_if_absent(folder).and_then(|()| Database::open(&store_path(folder)));
    let database = open.map_or_else(reopen, Ok)?;
    database.change(|values| unsaved.write(values, KEY)).map(|()| database)
}

/// The slot that this window has. Dropping it finishes the saves and frees the slot.
pub(crate) struct Slot {
    worker: Background<Vec<SlotChange>>,
    has_failed: Arc<AtomicBool>,
}

impl Slot {
    pub(crate) fn change(&mut self, changes: Vec<SlotChange>) {
        self.has_failed.fetch_or(!self.worker.send(changes), Relaxed);
    }

    /// Whether the latest save that has ended was a failure.
    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed.load(Relaxed)
    }

    /// Whether another window has written to the slot. The lock rules that out.
    pub(crate) fn is_taken_over(&self) -> bool {
        false
    }
}
