//! Saves on a thread of its own, because each write waits for the disk several times.

use std::{
    path::PathBuf,
    sync::mpsc::{Receiver, Sender, channel},
    thread::{self, JoinHandle},
};

use super::{
    contents::{Change, Contents, Report},
    disk::{self, Disk},
    replays::StoredLog,
    store_file,
};
use crate::launch::Launch;

pub(super) struct Store {
    /// Absent only while being dropped.
    worker: Option<(Sender<Vec<Change>>, JoinHandle<()>)>,
    reports: Receiver<Report>,
    unanswered: usize,
    folder: Option<PathBuf>,
}

impl Store {
    /// Reads at once, since the level decides the size of the window.
    pub(super) fn open(launch: &Launch) -> (Self, Contents) {
        let mut disk = Disk::new(store_file::folder(launch));
        let contents = disk.load();
        let (requests, inbox) = channel();
        let (outbox, reports) = channel();
        let thread = thread::spawn(move || {
            for changes in inbox {
                // The game may have stopped listening, and what it sent must still be saved.
                outbox.send(disk.save(changes)).ok();
            }
        });
        (
            Self { worker: Some((requests, thread)), reports, unanswered: 0, folder: store_file::folder(launch) },
            contents,
        )
    }

    /// Each call is answered by one report.
    pub(super) fn send(&mut self, changes: Vec<Change>) {
        if self.worker.as_ref().is_some_and(|(requests, _)| requests.send(changes).is_ok()) {
            self.unanswered += 1;
        }
    }

    pub(super) fn receive(&mut self) -> Option<Report> {
        self.reports.try_recv().ok().inspect(|_| self.unanswered -= 1)
    }

    /// In the order of `games`, as far as they can be read.
    pub(super) fn read_replays(&self, games: &[u64]) -> Vec<Option<StoredLog>> {
        self.folder.as_ref().and_then(|folder| disk::read_replays(folder, games).ok()).unwrap_or_default()
    }

    /// A disk that fills up keeps the rest for a later attempt, so nothing is refused beforehand.
    pub(super) fn has_room_for(&self, _length: usize) -> bool {
        true
    }

    pub(super) fn is_busy(&self) -> bool {
        self.unanswered > 0
    }
}

impl Drop for Store {
    /// Waits for the last saves.
    fn drop(&mut self) {
        if let Some((requests, thread)) = self.worker.take() {
            drop(requests);
            thread.join().ok();
        }
    }
}
