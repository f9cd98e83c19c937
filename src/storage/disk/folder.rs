//! Finds and locks the data folder, and names its files.

use std::{
    fs::{self, File},
    io,
    path::{self, Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use crate::app::{Launch, Msg, Phrase};

pub(super) const MAIN_FILE: &str = "games.sqlite";
pub(super) const COPY_FILE: &str = "games-copy.sqlite";
pub(super) const SETTINGS_FILE: &str = "settings.redb";
/// Releases 0.1.0 and 0.2.0 gave this name to each of their stores.
pub(super) const OLD_FILE: &str = "bevy_pkv.redb";
const LOCK_FILE: &str = "store.lock";
/// A new file of the store has this name until it is whole. Only the holder of the lock makes one.
const DRAFT_FILE: &str = ".unfinished-store-file";
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);
const LOCK_RETRY: Duration = Duration::from_millis(2);

/// There is no data folder if the command line names none and the user has no home folder.
pub(crate) fn data_folder(launch: &Launch) -> Result<PathBuf, Phrase> {
    let usual = || directories::ProjectDirs::from("", "", "minesweeper").map(|dirs| dirs.data_dir().to_owned());
    let folder = launch.data_dir.clone().or_else(usual).ok_or(Msg::StoreNoFolder)?;
    Ok(path::absolute(&folder).unwrap_or(folder))
}

/// Whether any release has stored something in the folder.
pub(crate) fn has_store(folder: &Path) -> bool {
    [MAIN_FILE, COPY_FILE, OLD_FILE].iter().any(|name| folder.join(name).exists())
}

/// Whether the path leads to a file of a store, which no export may replace.
pub(super) fn is_store_file(path: &Path) -> bool {
    let is_named =
        |path: PathBuf| [MAIN_FILE, COPY_FILE, SETTINGS_FILE, OLD_FILE].iter().any(|name| path.ends_with(name));
    path.canonicalize().is_ok_and(is_named)
}

/// Takes the lock of this file, which is held until the returned file is dropped.
pub(super) fn try_lock(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let file = File::options().create(true).append(true).read(true).open(path)?;
    file.try_lock()?;
    Ok(file)
}

/// Waits for the folder's lock. The store's files are open only while it is held, so its holder may replace them.
pub(super) fn lock(folder: &Path) -> io::Result<File> {
    let deadline = Instant::now() + LOCK_TIMEOUT;
    loop {
        match try_lock(&folder.join(LOCK_FILE)) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock && Instant::now() < deadline => {
                thread::sleep(LOCK_RETRY)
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

/// Long work calls this between its batches, so that a window that waits for the lock gets it.
pub(super) fn let_others_in() {
    thread::sleep(2 * LOCK_RETRY);
}

/// Removes what a killed program has left of the files that it was making. The caller holds the lock.
pub(super) fn clear_leftovers(folder: &Path) {
    fs::remove_file(folder.join(DRAFT_FILE)).ok();
    whole_file::clear_leftovers(folder);
}

/// A file of the store that is being made. Unless it is put in place, it is removed.
pub(super) struct DraftFile(PathBuf);

impl DraftFile {
    /// The caller holds the lock.
    pub(super) fn new(folder: &Path) -> io::Result<Self> {
        let path = folder.join(DRAFT_FILE);
        File::create(&path).map(|_| Self(path))
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }

    pub(super) fn sync(&self) -> io::Result<()> {
        File::options().write(true).open(&self.0)?.sync_all()
    }

    pub(super) fn put_in_place(self, name: &str) -> io::Result<()> {
        self.sync()?;
        whole_file::rename(&self.0, &self.0.with_file_name(name))
    }
}

impl Drop for DraftFile {
    fn drop(&mut self) {
        fs::remove_file(&self.0).ok();
    }
}

/// Renames a damaged file to the first free `damaged-N-NAME`, and returns the sentence that says so.
pub(super) fn set_aside(folder: &Path, name: &str) -> io::Result<Phrase> {
    let mut places = (1..).map(|number| folder.join(format!("damaged-{number}-{name}")));
    let free = places.find(|place| !place.exists()).expect("the numbers never end");
    fs::rename(folder.join(name), &free)?;
    Ok(Msg::StoreDamagedKept.phrase().text("place", free.display()))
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
