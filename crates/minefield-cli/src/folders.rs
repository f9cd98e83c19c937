//! Expands an argument that is a folder into the files in it.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// Lists the `wanted` files in a folder tree, sorted by path. Links to folders are not followed, since they may loop.
pub(crate) fn files_in(folder: &Path, wanted: impl Fn(&Path) -> bool) -> io::Result<Vec<PathBuf>> {
    let (mut files, mut folders) = (Vec::new(), vec![folder.to_owned()]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                folders.push(entry.path());
            } else if wanted(&entry.path()) {
                files.push(entry.path());
            }
        }
    }
    files.sort();
    Ok(files)
}
