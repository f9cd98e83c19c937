//! Many replay files, chosen or dropped together. Each is read only when its turn comes.

#[cfg(not(target_arch = "wasm32"))]
use std::{collections::VecDeque, path::PathBuf};

use bevy::prelude::*;

use super::files::FileOpened;

/// The player wants these files in the history.
#[derive(Event)]
pub(crate) struct FilesOffered(pub FileList);

#[derive(Clone)]
pub(crate) struct FileList {
    #[cfg(not(target_arch = "wasm32"))]
    folders: Vec<PathBuf>,
    #[cfg(not(target_arch = "wasm32"))]
    files: VecDeque<PathBuf>,
    found: usize,
    taken: usize,
}

pub(crate) enum NextFile {
    Ready(FileOpened),
    /// A folder is being searched, or a file is being read.
    NotYet,
    None,
}

impl FileList {
    /// The number of files that are known so far.
    pub(crate) fn found(&self) -> usize {
        self.found
    }

    pub(crate) fn taken(&self) -> usize {
        self.taken
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl FileList {
    /// A folder stands for every file in its tree.
    pub(crate) fn of(paths: Vec<PathBuf>) -> Self {
        let (folders, files): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
        Self { folders, found: files.len(), files: files.into(), taken: 0 }
    }

    pub(crate) fn next(&mut self) -> NextFile {
        if let Some(folder) = self.folders.pop() {
            let Err(error) = self.search(&folder) else { return NextFile::NotYet };
            return NextFile::Ready(FileOpened {
                name: folder.display().to_string(),
                body: Err(super::files::explain(error)),
            });
        }
        let Some(path) = self.files.pop_front() else { return NextFile::None };
        self.taken += 1;
        NextFile::Ready(match super::files::is_replay(&path) || !path.exists() {
            true => FileOpened::read(&path),
            false => FileOpened { name: path.display().to_string(), body: Err(super::Msg::FileNotAReplay.into()) },
        })
    }

    /// Links to folders are not followed, since they may loop.
    fn search(&mut self, folder: &std::path::Path) -> std::io::Result<()> {
        for entry in folder.read_dir()? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                self.folders.push(entry.path());
            } else {
                self.files.push_back(entry.path());
                self.found += 1;
            }
        }
        Ok(())
    }

    pub(crate) fn give_up(self) {}
}

#[cfg(target_arch = "wasm32")]
impl FileList {
    /// The next so many files of those that the page holds.
    pub(crate) fn in_page(count: usize) -> Self {
        Self { found: count, taken: 0 }
    }

    pub(crate) fn next(&mut self) -> NextFile {
        if self.taken == self.found {
            return NextFile::None;
        }
        let Some(file) = super::page::take_listed_file() else { return NextFile::NotYet };
        self.taken += 1;
        NextFile::Ready(FileOpened::of_page(&file))
    }

    pub(crate) fn give_up(self) {
        super::page::drop_listed_files();
    }
}
