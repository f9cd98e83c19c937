//! The latest saves of a game in play, in two small files beside its slot's lock.
//!
//! A transaction in both SQLite files waits for the disk eight times, and a save to the journal only once.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::storage::notes::StoredNotes;

pub(super) const ENDING: &str = ".journal";

/// Each file has this as its first line, after a checksum.
#[derive(Serialize, Deserialize)]
struct JournalLine {
    number: usize,
    /// The checksum of the slot's head in SQLite. Once that has changed, the line is out of date.
    follows: u32,
    notes: StoredNotes,
}

pub(super) struct Journal {
    paths: [PathBuf; 2],
    follows: u32,
    saves: usize,
}

impl Journal {
    /// `head` is the slot's head as the SQLite files have it.
    pub(super) fn new(folder: &Path, slot: &str, head: &str) -> Self {
        Self { paths: paths(folder, slot), follows: crc32fast::hash(head.as_bytes()), saves: 0 }
    }

    /// Writes the notes to both files. They take turns to be written first and synced, so a power cut leaves one whole.
    pub(super) fn write(&mut self, notes: &StoredNotes) -> io::Result<()> {
        self.saves += 1;
        let line = json!(JournalLine { number: self.saves, follows: self.follows, notes: notes.clone() }).to_string();
        let line = format!("{:08x} {line}\n", crc32fast::hash(line.as_bytes()));
        let write = |turn: usize| {
            // A file that keeps its length is quicker to sync.
            let mut file = File::options().create(true).write(true).truncate(false).open(&self.paths[turn % 2])?;
            file.write_all(line.as_bytes()).map(|()| file)
        };
        write(self.saves)?.sync_data()?;
        write(self.saves + 1).map(drop)
    }

    /// The notes that the SQLite files lack. Returns `None` if both files are damaged.
    pub(super) fn read(&self) -> Option<StoredNotes> {
        let lines: Vec<JournalLine> = self.paths.iter().filter_map(|path| read_line(path)).collect();
        if lines.is_empty() && self.paths.iter().all(|path| path.exists()) {
            return None;
        }
        let latest = lines.into_iter().filter(|line| line.follows == self.follows).max_by_key(|line| line.number);
        Some(latest.map(|line| line.notes).unwrap_or_default())
    }
}

pub(super) fn paths(folder: &Path, slot: &str) -> [PathBuf; 2] {
    ["", "-copy"].map(|which| folder.join(format!("{slot}{ENDING}{which}")))
}

fn read_line(path: &Path) -> Option<JournalLine> {
    let bytes = fs::read(path).ok()?;
    let (checksum, line) = str::from_utf8(bytes.split(|&byte| byte == b'\n').next()?).ok()?.split_once(' ')?;
    serde_json::from_str(line)
        .ok()
        .filter(|_| u32::from_str_radix(checksum, 16) == Ok(crc32fast::hash(line.as_bytes())))
}
