//! Saves on a thread of its own, because each write waits for the disk several times.

use std::{
    path::PathBuf,
    sync::mpsc::{Receiver, channel},
};

use super::{
    background::Background,
    contents::{Change, Contents, Report},
    disk::{self, Disk},
    forms::log::StoredLog,
    store_file,
};
use crate::{launch::Launch, texts::Phrase};

pub(super) struct Store {
    worker: Background<Vec<Change>>,
    reports: Receiver<Report>,
    unanswered: usize,
    folder: Option<PathBuf>,
}

impl Store {
    /// Reads at once, since the level decides the size of the window.
    pub(super) fn open(launch: &Launch) -> (Self, Contents) {
        let mut disk = Disk::new(store_file::folder(launch));
        let contents = disk.load();
        let (outbox, reports) = channel();
        let worker = Background::spawn(move |inbox| {
            for changes in inbox {
                // The game may have stopped listening, and what it sent must still be saved.
                outbox.send(disk.save(changes)).ok();
            }
        });
        (Self { worker, reports, unanswered: 0, folder: store_file::folder(launch) }, contents)
    }

    /// Each call is answered by one report.
    pub(super) fn send(&mut self, changes: Vec<Change>) {
        self.unanswered += usize::from(self.worker.send(changes));
    }

    pub(super) fn receive(&mut self) -> Option<Report> {
        self.reports.try_recv().ok().inspect(|_| self.unanswered -= 1)
    }

    /// In the order of `games`. A replay that was never stored is absent.
    pub(super) fn read_replays(&self, games: &[u64]) -> Result<Vec<Option<StoredLog>>, Phrase> {
        let read = |folder| {
            disk::read_replays(folder, games).map_err(|error| Phrase::verbatim(store_file::plain_words(&error)))
        };
        self.folder.as_deref().map_or(Ok(Vec::new()), read)
    }

    /// A disk that fills up keeps the rest for a later attempt, so nothing is refused beforehand.
    pub(super) fn has_room_for(&self, _length: usize) -> bool {
        true
    }

    pub(super) fn is_busy(&self) -> bool {
        self.unanswered > 0
    }
}
