//! The store as a file that several windows share.
//!
//! `PkvStore` panics when it cannot open, and opening writes. So the file is held only briefly, under a lock of our
//! own, and one that this window did not write last is first examined on a copy.

use std::{
    collections::VecDeque,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant, SystemTime},
};

use bevy_pkv::PkvStore;

use super::contents::{Change, Contents, Report, StoreError};
use crate::{
    panics,
    texts::{Msg, Phrase},
};

/// The name that `bevy_pkv` itself would give it.
const STORE: &str = "bevy_pkv.redb";
const LOCK: &str = "store.lock";
const PATIENCE: Duration = Duration::from_secs(3);

/// Tells whether someone else has written the file.
#[derive(PartialEq)]
enum Stamp {
    Absent,
    Present { length: u64, modified: SystemTime },
}

pub(super) struct Disk {
    folder: Option<PathBuf>,
    contents: Contents,
    /// The file that `contents` came from.
    seen: Option<Stamp>,
    /// The last attempt to open the real file succeeded.
    is_writable: bool,
    /// Kept after a failure, for the next attempt.
    unsaved: VecDeque<Change>,
    set_aside: Option<PathBuf>,
}

impl Disk {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        let usual = || directories::ProjectDirs::from("", "", "minesweeper").map(|dirs| dirs.data_dir().to_owned());
        let folder = folder.or_else(usual);
        Self {
            folder,
            contents: Contents::default(),
            seen: None,
            is_writable: false,
            unsaved: VecDeque::new(),
            set_aside: None,
        }
    }

    /// What is stored, as far as it can be read. The first [`Disk::save`] meets any failure again and reports it.
    pub(super) fn load(&mut self) -> Contents {
        if let Some(folder) = self.folder.clone() {
            self.refresh(&folder).ok();
        }
        self.contents.clone()
    }

    pub(super) fn save(&mut self, changes: Vec<Change>) -> Report {
        self.unsaved.extend(changes);
        let failure: Option<Phrase> = match self.folder.clone() {
            None => Some(Msg::StoreNoFolder.into()),
            Some(folder) => self.write(&folder).err().map(|error| match error.kind() {
                io::ErrorKind::WouldBlock => Msg::StoreLocked.into(),
                _ => Msg::StoreFailed.phrase().text("place", folder.display()).text("cause", error),
            }),
        };
        self.is_writable = failure.is_none();
        let set_aside = self.set_aside.take().map(|path| path.display().to_string());
        Report { failure, set_aside, ..self.contents.report(&self.unsaved) }
    }

    fn write(&mut self, folder: &Path) -> io::Result<()> {
        let _lock = self.refresh(folder)?;
        if self.is_writable && self.unsaved.is_empty() {
            return Ok(());
        }
        if self.seen.take() == Some(Stamp::Absent) {
            let scratch = scratch(folder)?;
            with_store(scratch.path(), |_| Ok(()))?;
            install(scratch.path(), folder)?;
        }
        with_store(folder, |store| {
            while let Some(change) = self.unsaved.front() {
                self.contents.write(store, change)?;
                self.unsaved.pop_front();
            }
            Ok(())
        })?;
        self.seen = Some(stamp(folder)?);
        Ok(())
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
            let readable = examine_copy(folder, scratch.path())?;
            let is_whole = readable.as_ref().is_some_and(|contents| contents.damaged.is_empty());
            let has_remains = readable.is_some();
            self.contents = readable.unwrap_or_default();
            if !is_whole {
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

fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::options().create(true).append(true).read(true).open(folder.join(LOCK))?;
    let deadline = Instant::now() + PATIENCE;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) if Instant::now() < deadline => thread::sleep(Duration::from_millis(5)),
            Err(error) => return Err(error.into()),
        }
    }
}

fn scratch(folder: &Path) -> io::Result<tempfile::TempDir> {
    tempfile::tempdir().or_else(|_| tempfile::tempdir_in(folder))
}

fn stamp(folder: &Path) -> io::Result<Stamp> {
    match fs::metadata(folder.join(STORE)) {
        Ok(file) => Ok(Stamp::Present { length: file.len(), modified: file.modified()? }),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Stamp::Absent),
        Err(error) => Err(error),
    }
}

/// Reads a copy of the store, and clears that copy of damaged values. Absent if the file is beyond reading.
fn examine_copy(folder: &Path, scratch: &Path) -> io::Result<Option<Contents>> {
    // `fs::copy` would also copy a read-only mode.
    let length = io::copy(&mut File::open(folder.join(STORE))?, &mut File::create(scratch.join(STORE))?)?;
    let read = |store: &mut PkvStore| {
        let contents = Contents::read(store)?;
        contents.drop_damaged(store)?;
        Ok(contents)
    };
    // An empty file would open as a new store, and the loss would go untold.
    if let Some(Ok(contents)) = (length > 0).then(|| with_store(scratch, read)) {
        return Ok(Some(contents));
    }
    // If a new store fails in the same place, the disk is to blame and not the file.
    with_store(&scratch.join("control"), |_| Ok(None))
}

fn set_aside(folder: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| folder.join(format!("damaged-{number}.redb")));
    let free = names.find(|name| !name.exists()).expect("the numbers never end");
    fs::rename(folder.join(STORE), &free)?;
    Ok(free)
}

/// Puts a finished store in place in one step, so that a crash never leaves half of one.
fn install(scratch: &Path, folder: &Path) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    io::copy(&mut File::open(scratch.join(STORE))?, &mut file)?;
    file.as_file().sync_all()?;
    file.persist(folder.join(STORE))?;
    Ok(())
}

fn with_store<T>(folder: &Path, work: impl FnOnce(&mut PkvStore) -> Result<T, StoreError>) -> io::Result<T> {
    let outcome = panics::catch(|| work(&mut PkvStore::new_in_dir_with_filename(folder, STORE)));
    outcome.and_then(|done| done.map_err(|error| error.to_string())).map_err(|dump| {
        // The library hands over only a debug dump. The system's own words in it are what a player can use.
        let words = dump.split_once("message: \"").and_then(|(_, rest)| rest.split('"').next());
        io::Error::other(words.unwrap_or(&dump).to_owned())
    })
}
