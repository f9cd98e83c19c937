//! Makes a backup in a browser, a batch of replays at a time, and has the browser download it.

use std::{
    io::{self, BufWriter},
    task::Poll,
};

use super::{
    database::{self, EntryReading, ReplayBatch},
    large_files::Download,
    local_storage::LocalStorage,
    transfer::{Steps, Transfer},
};
use crate::{
    app::{Msg, Phrase},
    storage::{
        backing_up::{BackedUp, UnfinishedBackup, WindowState},
        forms::{StorableEntry, StoredReplay},
        old_layout,
    },
};

const REPLAYS_IN_A_BATCH: usize = 500;
const BUFFER_LENGTH: usize = 4 << 20;

/// Where a backup goes.
#[derive(Clone)]
pub(crate) struct Destination {
    pub file_name: &'static str,
}

impl Destination {
    /// Only the browser knows whether a download is saved, so the game does not say that it is.
    pub(crate) fn describe(&self) -> Phrase {
        Msg::WebBackupHandedOver.into()
    }
}

struct Backup<E> {
    destination: Destination,
    download: Download,
    window: WindowState<E>,
    unsaved_replays: Vec<StoredReplay>,
    entries: EntryReading,
    replays: ReplayBatch,
    /// It is there once the history has been written.
    backup: Option<UnfinishedBackup<BufWriter<Download>>>,
}

impl Transfer<BackedUp> {
    pub(super) fn back_up<E: StorableEntry>(
        window: WindowState<E>,
        unsaved_replays: Vec<StoredReplay>,
        destination: Destination,
    ) -> Self {
        let (entries, replays) = (database::read_all_entries(), ReplayBatch::after(None, REPLAYS_IN_A_BATCH));
        Self::of(Backup {
            destination,
            download: Download::new(),
            window,
            unsaved_replays,
            entries,
            replays,
            backup: None,
        })
    }
}

impl<E: StorableEntry> Steps<BackedUp> for Backup<E> {
    fn progress(&self) -> f32 {
        let share =
            |backup: &UnfinishedBackup<_>| backup.games_with_replay.len() as f32 / backup.subjects.len().max(1) as f32;
        self.backup.as_ref().map_or(0.0, share).min(1.0)
    }

    fn step(&mut self) -> Result<Option<BackedUp>, Phrase> {
        let (Poll::Ready(entries_read), Poll::Ready(replays_read)) = (self.entries.poll(), self.replays.poll()) else {
            return Ok(None);
        };
        let written = self.write_batch().map_err(|error| Msg::WebStorageFailed.phrase().text("cause", error))?;
        // What the tab has in memory is worth saving even if the database cannot be read.
        let unreadable = entries_read.and(replays_read).err().map(|cause| cause.followed_by(Msg::BackupWithoutStore));
        Ok(written.map(|summary| BackedUp { notices: unreadable.into_iter().collect(), ..summary }))
    }

    fn describe_stop(&self) -> Phrase {
        Msg::FileStopped.into()
    }
}

impl<E: StorableEntry> Backup<E> {
    fn write_batch(&mut self) -> io::Result<Option<BackedUp>> {
        let mut backup = match self.backup.take() {
            Some(backup) => backup,
            None => {
                let settings =
                    LocalStorage::open().map(|storage| old_layout::read_settings(&storage)).unwrap_or_default();
                let file = BufWriter::with_capacity(BUFFER_LENGTH, self.download.clone());
                UnfinishedBackup::begin(
                    file,
                    &settings,
                    self.entries.take_entries().lines(),
                    std::mem::take(&mut self.window),
                )?
            }
        };
        let replays = self.replays.replays();
        let is_last = replays.len() < REPLAYS_IN_A_BATCH;
        if !is_last {
            self.replays = ReplayBatch::after(replays.last().map(|replay| replay.game), REPLAYS_IN_A_BATCH);
        }
        replays.iter().try_for_each(|replay| backup.add_replay(replay))?;
        if !is_last {
            self.backup = Some(backup);
            return Ok(None);
        }
        self.unsaved_replays.iter().try_for_each(|replay| backup.add_replay(replay))?;
        let summary = backup.end(None)?;
        self.download.start(self.destination.file_name);
        Ok(Some(summary))
    }
}
