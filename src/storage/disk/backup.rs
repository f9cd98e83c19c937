//! Writes a backup of the data folder. It changes nothing there, and works in a read-only one.

use std::{
    fs::File,
    io::{self, BufWriter},
    path::{Path, PathBuf},
};

use super::{
    exports::save_file_with,
    replay_store::AllReplays,
    shared_store::{copy_for_reading, refuse_damaged},
    skin_file,
    store_file::StoreCopy,
    transfer::{Progress, Transfer},
};
use crate::{
    app::Phrase,
    storage::{
        backing_up::{BackedUp, UnfinishedBackup, WindowState},
        forms::StorableEntry,
        replays::StoredReplay,
    },
};

/// The share of the progress bar that the history fills.
const HISTORY_SHARE: f32 = 0.1;
const BUFFER_LENGTH: usize = 1 << 20;

pub(super) struct Backup<E> {
    pub folder: PathBuf,
    /// It is `None` for a backup from the command line.
    pub window: Option<WindowState<E>>,
    /// The replays that the window has not been able to store yet.
    pub unsaved_replays: Vec<StoredReplay>,
}

impl Transfer<BackedUp> {
    /// Backs up a store that has no window.
    pub(crate) fn back_up<E: StorableEntry>(folder: PathBuf, path: PathBuf) -> Self {
        Backup::<E> { folder, window: None, unsaved_replays: Vec::new() }.start(path)
    }
}

impl<E: StorableEntry> Backup<E> {
    pub(super) fn start(self, path: PathBuf) -> Transfer<BackedUp> {
        Transfer::spawn(move |progress| self.write_to(&path, progress))
    }

    fn write_to(self, path: &Path, progress: &Progress) -> Result<BackedUp, Phrase> {
        let copy = copy_for_reading(&self.folder).and_then(|copy| copy.ok_or_else(|| refuse_damaged(&self.folder)));
        let is_store_unreadable = copy.is_err();
        let copy = match &self.window {
            // What the window has in memory is worth saving all the same.
            Some(window) if !window.entries.is_empty() => {
                copy.or_else(|cause| StoreCopy::empty(&self.folder).map_err(|_| cause))?
            }
            _ => copy?,
        };
        let summary = save_file_with(path, |file| self.fill(file, &copy, progress))?;
        Ok(BackedUp { has_met_damage: summary.has_met_damage || is_store_unreadable, ..summary })
    }

    fn fill(self, file: &mut File, copy: &StoreCopy, progress: &Progress) -> io::Result<BackedUp> {
        let file = BufWriter::with_capacity(BUFFER_LENGTH, file);
        let window = self.window.unwrap_or(WindowState { settings: Default::default(), entries: Vec::new() });
        let mut backup = copy.database.change(|values| UnfinishedBackup::begin(file, values, window))?;
        let mut replays = AllReplays::new(&self.folder);
        while let Some(batch) = replays.next_batch()? {
            batch.iter().try_for_each(|replay| backup.add_replay(replay))?;
            if !progress.reach(HISTORY_SHARE + (1.0 - HISTORY_SHARE) * replays.progress()) {
                return Err(io::ErrorKind::Interrupted.into());
            }
        }
        let readable = backup.summary.replays;
        self.unsaved_replays.iter().try_for_each(|replay| backup.add_replay(replay))?;
        // If the store cannot even say how many replays it has, each game is taken to have had one.
        backup.summary.unreadable_replays = match replays.expected {
            Some(expected) => expected.saturating_sub(readable),
            None => backup.summary.games.saturating_sub(backup.summary.replays),
        };
        backup.end(skin_file::read_png(&self.folder).as_deref())
    }
}
