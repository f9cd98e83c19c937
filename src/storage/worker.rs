//! Saves on a thread of its own, because each write waits for the disk several times.

use std::{
    path::PathBuf,
    sync::mpsc::{Receiver, channel},
};

use super::{
    background::Background,
    contents::{Contents, Report, StorableEntry, StoreChange},
    disk::{self, Disk},
    forms::StoredLog,
    store_file,
};
use crate::app::{Launch, Phrase, SettingForms};

pub(crate) struct Store<E> {
    worker: Background<Vec<StoreChange<E>>>,
    reports: Receiver<Report<E>>,
    pending_reports: usize,
    folder: Option<PathBuf>,
}

impl<E: StorableEntry> Store<E> {
    /// Reads the store before it returns, because the stored level decides the size of the window.
    pub(super) fn open(launch: &Launch, settings: SettingForms) -> (Self, Contents<E>) {
        let mut disk = Disk::new(store_file::folder(launch), settings);
        let contents = disk.load();
        let (outbox, reports) = channel();
        let worker = Background::spawn(move |inbox| {
            for changes in inbox {
                // The game may have stopped listening, and what it sent must still be saved.
                outbox.send(disk.save(changes)).ok();
            }
        });
        (Self { worker, reports, pending_reports: 0, folder: store_file::folder(launch) }, contents)
    }

    /// Queues the changes for saving. Each call is answered by one report.
    pub(crate) fn send(&mut self, changes: Vec<StoreChange<E>>) {
        self.pending_reports += usize::from(self.worker.send(changes));
    }

    pub(super) fn receive(&mut self) -> Option<Report<E>> {
        self.reports.try_recv().ok().inspect(|_| self.pending_reports -= 1)
    }

    /// Returns the replays in the order of `games`, with `None` for one that was never stored.
    pub(crate) fn read_replays(&self, games: &[u64]) -> Result<Vec<Option<StoredLog>>, Phrase> {
        let read = |folder| {
            disk::read_replays(folder, games).map_err(|error| Phrase::verbatim(store_file::describe_error(&error)))
        };
        self.folder.as_deref().map_or(Ok(Vec::new()), read)
    }

    /// Always returns `true`. If the disk fills up, the unwritten changes are kept for a later attempt.
    pub(crate) fn has_room_for(&self, _length: usize) -> bool {
        true
    }

    pub(super) fn is_busy(&self) -> bool {
        self.pending_reports > 0
    }
}
