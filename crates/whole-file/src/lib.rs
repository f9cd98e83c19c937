//! Replaces a file whole or not at all. Both programs write every file through this crate.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

/// A file that is being written has this name, and then some random letters and digits.
const UNFINISHED_PREFIX: &str = ".unfinished-";
const RANDOM_LENGTH: usize = 6;

/// Puts these bytes at `path`. After an error, the file that was there is unchanged.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with(path, |file| file.write_all(bytes))
}

/// Lets `fill` write a file beside `path`, and gives it that name once all of it is on the disk.
///
/// As with a plain write, a link is followed, the permissions stay, and a read-only file is refused.
pub fn write_with<T>(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<T>) -> io::Result<T> {
    let old_file = match File::options().write(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        opened => Some(opened?),
    };
    let (path, permissions) = match old_file {
        // A pipe or a device has no contents to lose, and must not be replaced by a file.
        Some(mut file) if !file.metadata()?.is_file() => return fill(&mut file),
        Some(file) => (fs::canonicalize(path)?, Some(file.metadata()?.permissions())),
        None => (std::path::absolute(path)?, None),
    };
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    clear_leftovers(folder);
    let mut new_file =
        tempfile::Builder::new().prefix(UNFINISHED_PREFIX).rand_bytes(RANDOM_LENGTH).make_in(folder, create_locked)?;
    permissions.map_or(Ok(()), |permissions| new_file.as_file().set_permissions(permissions))?;
    let outcome = fill(new_file.as_file_mut())?;
    new_file.as_file().sync_all()?;
    new_file.persist(&path)?;
    sync_folder(folder);
    Ok(outcome)
}

/// Gives a file another name in the same folder, in place of any file that has it.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    to.parent().into_iter().for_each(sync_folder);
    Ok(())
}

/// Removes the unfinished files that killed programs have left in the folder. One that is being written stays.
pub fn clear_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let random = name.to_str().and_then(|name| name.strip_prefix(UNFINISHED_PREFIX));
        if random.is_some_and(|random| random.len() == RANDOM_LENGTH)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// The lock tells [`clear_leftovers`] that the file has a writer. Where files cannot be locked, it leaves them all.
fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    file.lock().ok();
    // The file may have been cleared away before it was locked. This error makes `tempfile` try another name.
    if path.try_exists()? { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
}

/// This makes a new name outlast a power cut. Not every system can do it, and the file is in place either way.
fn sync_folder(folder: &Path) {
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
}
