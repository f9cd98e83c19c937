//! Operations on the store's file.

use std::{
    fs::{self, File},
    io,
    path::{self, Path, PathBuf},
    thread,
    time::{Duration, Instant, SystemTime},
};

use bevy_pkv::PkvStore;

use super::contents::StoreError;
use crate::app::{Launch, panics};

/// The name that `bevy_pkv` itself would give it.
const STORE: &str = "bevy_pkv.redb";
const LOCK: &str = "store.lock";
const PATIENCE: Duration = Duration::from_secs(3);

/// Tells whether someone else has written the file.
#[derive(PartialEq)]
pub(super) enum Stamp {
    Absent,
    Present { length: u64, modified: SystemTime },
}

/// Absent if none is named and the user has no home.
pub(crate) fn folder(launch: &Launch) -> Option<PathBuf> {
    let usual = || directories::ProjectDirs::from("", "", "minesweeper").map(|dirs| dirs.data_dir().to_owned());
    launch.data_dir.clone().or_else(usual).map(|folder| path::absolute(&folder).unwrap_or(folder))
}

pub(super) fn try_lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::options().create(true).append(true).read(true).open(folder.join(LOCK))?;
    file.try_lock()?;
    Ok(file)
}

pub(super) fn lock(folder: &Path) -> io::Result<File> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match try_lock(folder) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock && Instant::now() < deadline => {
                thread::sleep(Duration::from_millis(5))
            }
            outcome => return outcome,
        }
    }
}

pub(super) fn create_if_absent(folder: &Path) -> io::Result<()> {
    if stamp(folder)? == Stamp::Absent {
        let scratch = scratch(folder)?;
        with_store(scratch.path(), |_| Ok(()))?;
        install(scratch.path(), folder)?;
    }
    Ok(())
}

pub(super) fn scratch(folder: &Path) -> io::Result<tempfile::TempDir> {
    tempfile::tempdir().or_else(|_| tempfile::tempdir_in(folder))
}

pub(super) fn stamp(folder: &Path) -> io::Result<Stamp> {
    match fs::metadata(folder.join(STORE)) {
        Ok(file) => Ok(Stamp::Present { length: file.len(), modified: file.modified()? }),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Stamp::Absent),
        Err(error) => Err(error),
    }
}

/// Checks a copy of the store, and works on that. Absent if the file is damaged.
pub(super) fn read_copy<T>(
    folder: &Path,
    scratch: &Path,
    read: impl FnOnce(&mut PkvStore) -> Result<T, StoreError>,
) -> io::Result<Option<T>> {
    // `fs::copy` would also copy a read-only mode.
    io::copy(&mut File::open(folder.join(STORE))?, &mut File::create(scratch.join(STORE))?)?;
    // Merely opening verifies no checksum, so a flipped bit would change or lose records in silence.
    let check = || redb::Database::open(scratch.join(STORE)).and_then(|mut copy| copy.check_integrity());
    // `Ok(false)` only means that the free-space map was rebuilt, which happens to sound files too.
    if let Ok(Ok(_)) = panics::catch(check)
        && let Ok(contents) = with_store(scratch, read)
    {
        return Ok(Some(contents));
    }
    // If a new store fails in the same place, the disk is to blame and not the file.
    with_store(&scratch.join("control"), |_| Ok(None))
}

pub(super) fn set_aside(folder: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| folder.join(format!("damaged-{number}.redb")));
    let free = names.find(|name| !name.exists()).expect("the numbers never end");
    fs::rename(folder.join(STORE), &free)?;
    Ok(free)
}

pub(super) fn install(scratch: &Path, folder: &Path) -> io::Result<()> {
    replace(folder, STORE, &mut File::open(scratch.join(STORE))?)
}

/// Puts a finished file in place in one step, so that a crash never leaves half of one.
pub(crate) fn replace(folder: &Path, name: &str, contents: &mut impl io::Read) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    io::copy(contents, &mut file)?;
    file.as_file().sync_all()?;
    file.persist(folder.join(name))?;
    Ok(())
}

pub(super) fn with_store<T>(folder: &Path, work: impl FnOnce(&mut PkvStore) -> Result<T, StoreError>) -> io::Result<T> {
    let outcome = panics::catch(|| work(&mut PkvStore::new_in_dir_with_filename(folder, STORE)));
    outcome.and_then(|done| done.map_err(|error| error.to_string())).map_err(|dump| {
        // The library hands over only a debug dump. The system's own words in it are what a player can use.
        let words = dump.split_once("message: \"").and_then(|(_, rest)| rest.split('"').next());
        io::Error::other(words.unwrap_or(&dump).to_owned())
    })
}

/// Without the error's number, or the name of some temporary file.
pub(crate) fn plain_words(error: &io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().to_owned()
}
