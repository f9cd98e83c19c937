//! Finds, locks, verifies and replaces a store's file. Each store is alone in its folder.

use std::{
    fs::{self, File},
    io,
    path::{self, Path, PathBuf},
    thread,
    time::{Duration, Instant, SystemTime},
};

use tempfile::TempDir;

use super::database::{Database, guard};
use crate::app::{Launch, Msg, Phrase};

const STORE_FILE: &str = "bevy_pkv.redb";
const LOCK_FILE: &str = "store.lock";
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);

/// The length and date of the store's file. A change in them shows that another process has written it.
#[derive(PartialEq)]
pub(super) enum FileState {
    Absent,
    Present { length: u64, modified: SystemTime },
}

/// There is no data folder if the command line names none and the user has no home folder.
pub(crate) fn data_folder(launch: &Launch) -> Result<PathBuf, Phrase> {
    let usual = || directories::ProjectDirs::from("", "", "minesweeper").map(|dirs| dirs.data_dir().to_owned());
    let folder = launch.data_dir.clone().or_else(usual).ok_or(Msg::StoreNoFolder)?;
    Ok(path::absolute(&folder).unwrap_or(folder))
}

pub(super) fn store_path(folder: &Path) -> PathBuf {
    folder.join(STORE_FILE)
}

/// Whether the path leads to a store, which no export may replace.
pub(super) fn is_store_file(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| path.ends_with(STORE_FILE))
}

pub(super) fn try_lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::options().create(true).append(true).read(true).open(folder.join(LOCK_FILE))?;
    file.try_lock()?;
    Ok(file)
}

/// Waits for the folder's lock, which is held until the returned file is dropped.
pub(super) fn lock(folder: &Path) -> io::Result<File> {
    let deadline = Instant::now() + LOCK_TIMEOUT;
    loop {
        match try_lock(folder) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock && Instant::now() < deadline => {
                thread::sleep(Duration::from_millis(5))
            }
            outcome => return outcome,
        }
    }
}

/// Takes the lock if the folder allows that. A folder that is missing or read-only can be read without it.
pub(super) fn lock_for_reading(folder: &Path) -> io::Result<Option<File>> {
    match folder.exists().then(|| lock(folder)).transpose() {
        Err(error) if error.kind() != io::ErrorKind::WouldBlock => Ok(None),
        outcome => outcome,
    }
}

/// Creates an empty store if there is none. It is made elsewhere first, so that a crash never leaves half of one.
pub(super) fn create_if_absent(folder: &Path) -> io::Result<()> {
    if file_state(folder)? == FileState::Absent {
        fs::create_dir_all(folder)?;
        StoreCopy::empty(folder)?.put_in(folder)?;
    }
    Ok(())
}

pub(super) fn file_state(folder: &Path) -> io::Result<FileState> {
    match fs::metadata(store_path(folder)) {
        Ok(file) => Ok(FileState::Present { length: file.len(), modified: file.modified()? }),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(FileState::Absent),
        Err(error) => Err(error),
    }
}

/// A store in a temporary folder. Opening a store writes to it, so one that may be damaged is read from a copy.
pub(super) struct StoreCopy {
    pub database: Database,
    folder: TempDir,
}

impl StoreCopy {
    pub(super) fn empty(beside: &Path) -> io::Result<Self> {
        let folder = temp_dir(beside)?;
        Ok(Self { database: Database::create(&store_path(folder.path()))?, folder })
    }

    /// Copies the store in `original` and verifies the copy. Returns `None` if the file is damaged.
    pub(super) fn verified(original: &Path) -> io::Result<Option<Self>> {
        if file_state(original)? == FileState::Absent {
            return Self::empty(original).map(Some);
        }
        let folder = temp_dir(original)?;
        let path = store_path(folder.path());
        // `fs::copy` would also copy a read-only mode.
        io::copy(&mut File::open(store_path(original))?, &mut File::create(&path)?)?;
        let open = || Database::open(&path).and_then(|mut database| database.verify().map(|()| database));
        match guard(open) {
            Ok(database) => Ok(Some(Self { database, folder })),
            // If a new store fails in the same place, the disk is to blame and not the file.
            Err(_) => Database::create(&folder.path().join("control")).map(|_| None),
        }
    }

    /// Makes this the store of the folder.
    pub(super) fn put_in(self, folder: &Path) -> io::Result<()> {
        drop(self.database);
        let mut copy = File::open(store_path(self.folder.path()))?;
        whole_file::write_with(&store_path(folder), |file| io::copy(&mut copy, file).map(drop))
    }
}

/// Creates a temporary folder in the system's usual place, or else in `fallback`.
fn temp_dir(fallback: &Path) -> io::Result<TempDir> {
    tempfile::tempdir().or_else(|_| tempfile::tempdir_in(fallback))
}

/// Renames a damaged store to the first free `damaged-N.redb`, and returns that path.
pub(super) fn set_aside(folder: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| folder.join(format!("damaged-{number}.redb")));
    let free = names.find(|name| !name.exists()).expect("the numbers never end");
    fs::rename(store_path(folder), &free)?;
    Ok(free)
}

/// Describes an error to the player, without its number or the name of a temporary file.
pub(crate) fn describe_error(error: &io::Error) -> String {
    match (error.raw_os_error(), error.kind()) {
        (Some(number), _) => errno::Errno(number).to_string(),
        (None, io::ErrorKind::Other) => error.to_string(),
        // `tempfile` adds a path to the system's error, and keeps only its kind.
        (None, kind) => kind.to_string(),
    }
}

/// Words an error in the data folder. `message` says whether it came from reading or from writing.
pub(super) fn explain_failure(message: Msg, folder: &Path, error: &io::Error) -> Phrase {
    match error.kind() {
        io::ErrorKind::WouldBlock => Msg::StoreLocked.into(),
        _ => message.phrase().text("place", folder.display()).text("cause", describe_error(error)),
    }
}
