//! Locks, opens, verifies and replaces the store's file.

use std::{
    fs::{self, File},
    io,
    path::{self, Path, PathBuf},
    thread,
    time::{Duration, Instant, SystemTime},
};

use bevy_pkv::{GetError, PkvStore, RemoveError, SetError};

use super::contents::StoreError;
use crate::app::{Launch, panics};

/// The name of the store's file, which is also `bevy_pkv`'s default.
const STORE_FILE: &str = "bevy_pkv.redb";
/// The table that `bevy_pkv` keeps its values in.
const TABLE: redb::TableDefinition<&str, &[u8]> = redb::TableDefinition::new("redb");
const LOCK_FILE: &str = "store.lock";
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);

/// The length and date of the store's file. A change in them shows that another process has written it.
#[derive(PartialEq)]
pub(super) enum FileState {
    Absent,
    Present { length: u64, modified: SystemTime },
}

/// Returns the data folder, or `None` if the command line names none and the user has no home folder.
pub(crate) fn folder(launch: &Launch) -> Option<PathBuf> {
    let usual = || directories::ProjectDirs::from("", "", "minesweeper").map(|dirs| dirs.data_dir().to_owned());
    launch.data_dir.clone().or_else(usual).map(|folder| path::absolute(&folder).unwrap_or(folder))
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

/// Creates an empty store if there is none. It is made elsewhere first, so that a crash never leaves half of one.
pub(super) fn create_if_absent(folder: &Path) -> io::Result<()> {
    if file_state(folder)? == FileState::Absent {
        let temp = temp_dir(folder)?;
        with_store(temp.path(), |_| Ok(()))?;
        copy_store(temp.path(), folder)?;
    }
    Ok(())
}

/// Creates a temporary folder in the system's usual place, or else in `fallback`.
pub(super) fn temp_dir(fallback: &Path) -> io::Result<tempfile::TempDir> {
    tempfile::tempdir().or_else(|_| tempfile::tempdir_in(fallback))
}

pub(super) fn file_state(folder: &Path) -> io::Result<FileState> {
    match fs::metadata(folder.join(STORE_FILE)) {
        Ok(file) => Ok(FileState::Present { length: file.len(), modified: file.modified()? }),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(FileState::Absent),
        Err(error) => Err(error),
    }
}

/// Copies the store into `temp`, verifies the copy and runs `read` on it. Returns `None` if the file is damaged.
pub(super) fn read_verified_copy<T>(
    folder: &Path,
    temp: &Path,
    read: impl FnOnce(&mut PkvStore) -> Result<T, StoreError>,
) -> io::Result<Option<T>> {
    // `fs::copy` would also copy a read-only mode.
    io::copy(&mut File::open(folder.join(STORE_FILE))?, &mut File::create(temp.join(STORE_FILE))?)?;
    // Merely opening verifies no checksum, so a flipped bit would change or lose records in silence.
    let check = || redb::Database::open(temp.join(STORE_FILE)).and_then(|mut copy| copy.check_integrity());
    // `Ok(false)` only means that the free-space map was rebuilt, which happens to sound files too.
    if let Some(Ok(_)) = panics::catch(check)
        && let Ok(contents) = with_store(temp, read)
    {
        return Ok(Some(contents));
    }
    // If a new store fails in the same place, the disk is to blame and not the file.
    with_store(&temp.join("control"), |_| Ok(None))
}

/// Renames a damaged store to the first free `damaged-N.redb`, and returns that path.
pub(super) fn set_aside(folder: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| folder.join(format!("damaged-{number}.redb")));
    let free = names.find(|name| !name.exists()).expect("the numbers never end");
    fs::rename(folder.join(STORE_FILE), &free)?;
    Ok(free)
}

/// Replaces the store in the folder `to` with a copy of the one in the folder `from`.
pub(super) fn copy_store(from: &Path, to: &Path) -> io::Result<()> {
    replace_file(to, STORE_FILE, &mut File::open(from.join(STORE_FILE))?)
}

/// Puts a finished file in place in one step, so that a crash never leaves half of one.
pub(crate) fn replace_file(folder: &Path, name: &str, contents: &mut impl io::Read) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    // Writing through the `NamedTempFile` itself would hide the number of an error.
    io::copy(contents, file.as_file_mut())?;
    file.as_file().sync_all()?;
    file.persist(folder.join(name))?;
    Ok(())
}

/// Opens the store in `folder`, creating it if there is none, runs `work` on it and closes it.
pub(super) fn with_store<T>(folder: &Path, work: impl FnOnce(&mut PkvStore) -> Result<T, StoreError>) -> io::Result<T> {
    let path = folder.join(STORE_FILE);
    if file_state(folder)? == FileState::Absent {
        // If `PkvStore` failed to create the file, a second attempt would report only the half-written file it left.
        fs::create_dir_all(folder)?;
        redb::Database::create(&path).map_err(to_io_error)?;
    }
    match panics::catch(|| work(&mut PkvStore::new_in_dir_with_filename(folder, STORE_FILE))) {
        Some(outcome) => outcome.map_err(io::Error::from),
        None => Err(find_cause_of_panic(&path)),
    }
}

/// `PkvStore` panics when it cannot open its file. This takes the same steps with `redb`, which returns the error.
fn find_cause_of_panic(path: &Path) -> io::Error {
    let open = || -> Result<(), redb::Error> {
        let database = redb::Database::open(path)?;
        let transaction = database.begin_write()?;
        transaction.open_table(TABLE)?;
        Ok(transaction.commit()?)
    };
    match panics::catch(open) {
        Some(Err(error)) => to_io_error(error),
        // The system reports no failure, so it was `redb` that panicked, as it does on some damaged files.
        Some(Ok(())) | None => io::ErrorKind::InvalidData.into(),
    }
}

/// Returns the system's error if that is the cause. The errors of `redb` do not offer it as their `source`.
fn to_io_error(error: impl Into<redb::Error>) -> io::Error {
    match error.into() {
        redb::Error::Io(error) => error,
        other => io::Error::other(other),
    }
}

impl From<StoreError> for io::Error {
    fn from(error: StoreError) -> Self {
        use StoreError::{Get, Remove, Set};
        match error {
            Get(GetError::ReDbStorageError(error))
            | Set(SetError::ReDbStorageError(error))
            | Remove(RemoveError::ReDbStorageError(error)) => to_io_error(error),
            Get(GetError::ReDbTransactionError(error))
            | Set(SetError::ReDbTransactionError(error))
            | Remove(RemoveError::ReDbTransactionError(error)) => to_io_error(error),
            Get(GetError::ReDbTableError(error))
            | Set(SetError::ReDbTableError(error))
            | Remove(RemoveError::ReDbTableError(error)) => to_io_error(error),
            Set(SetError::ReDbCommitError(error)) | Remove(RemoveError::ReDbCommitError(error)) => to_io_error(error),
            Get(GetError::NotFound | GetError::MessagePack(_))
            | Set(SetError::MessagePack(_))
            | Remove(RemoveError::MessagePack(_)) => Self::other(error),
        }
    }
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
