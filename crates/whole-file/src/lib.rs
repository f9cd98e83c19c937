//! Replaces a file whole or not at all. Both programs write every file through this crate.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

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
    let mut new_file =
        tempfile::Builder::new().prefix(".unfinished-").make_in(folder, |path| File::create_new(path))?;
    permissions.map_or(Ok(()), |permissions| new_file.as_file().set_permissions(permissions))?;
    let outcome = fill(new_file.as_file_mut())?;
    new_file.as_file().sync_all()?;
    new_file.persist(&path)?;
    // This makes the new name outlast a power cut. Not every system can do it, and the file is in place either way.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(outcome)
}
