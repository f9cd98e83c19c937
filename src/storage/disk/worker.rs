//! A window's store. It saves on a thread of its own, because each write waits for the disk several times.

use std::{
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, channel},
    task::Poll,
};

use super::{
    background::Background,
    backup::{Backup, Destination},
    database::{Database, Fault},
    folder::{data_folder, lock_for_reading},
    old_store::OldStore,
    shared_store::SharedStore,
    transfer::Transfer,
    twins::Twin,
};
use crate::{
    app::{BackupFile, Launch, Phrase, SettingForms, log},
    board::GameId,
    storage::{
        backing_up::{BackedUp, WindowState},
        changes::{Changes, SaveReport, StoredState},
        forms::{StorableEntry, StoredLog, StoredReplay},
        restoring::Restored,
    },
};

pub(crate) struct Store<E> {
    worker: Background<StoreRequest<E>>,
    reports: Receiver<SaveReport<E>>,
    pending_reports: usize,
    /// The replays that have been sent to the thread, and may not be on the disk.
    unsaved_replays: Vec<StoredReplay>,
    folder: Result<PathBuf, Phrase>,
    forms: SettingForms,
}

enum StoreRequest<E> {
    Save(Changes<E>),
    Mend(Twin),
}

/// A replay that has been asked for. On the desktop it is there at once.
pub(crate) struct ReplayReading(Option<StoredLog>);

impl ReplayReading {
    /// The answer is `None` if the replay was never stored or cannot be read.
    pub(crate) fn poll(&mut self) -> Poll<Option<StoredLog>> {
        Poll::Ready(self.0.take())
    }
}

impl<E: StorableEntry> Store<E> {
    /// Reads the store before it returns, because the stored level decides the size of the window.
    pub(in crate::storage) fn open(launch: &Launch, forms: SettingForms) -> (Self, StoredState<E>) {
        let folder = data_folder(launch);
        folder.iter().for_each(|folder| log(&format!("The data folder is {}.", folder.display())));
        let mut store = SharedStore::new(folder.clone(), forms.clone());
        // The first save meets any failure again and reports it.
        let stored = store.load().unwrap_or_default();
        let (outbox, reports) = channel();
        let worker = Background::spawn(move |inbox| {
            for request in inbox {
                let outcome = match request {
                    StoreRequest::Save(changes) => store.save(changes),
                    StoreRequest::Mend(twin) => store.mend(twin).and_then(|()| store.save(Changes::default())),
                };
                // The game may have stopped listening, and what it sent must still be saved.
                outbox.send(store.report(outcome)).ok();
            }
        });
        (Self { worker, reports, pending_reports: 0, unsaved_replays: Vec::new(), folder, forms }, stored)
    }

    /// Queues the changes for saving. Each call is answered by one report.
    pub(in crate::storage) fn send(&mut self, changes: Changes<E>) {
        self.unsaved_replays.extend_from_slice(&changes.replays);
        self.pending_reports += usize::from(self.worker.send(StoreRequest::Save(changes)));
    }

    /// Has the store read what others have written, and write what it could not before.
    pub(crate) fn catch_up(&mut self) {
        self.send(Changes::default());
    }

    pub(in crate::storage) fn receive(&mut self) -> Option<SaveReport<E>> {
        let report = self.reports.try_recv().ok()?;
        self.pending_reports -= 1;
        if report.failure.is_none() && !self.is_busy() {
            self.unsaved_replays.clear();
        }
        Some(report)
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.pending_reports > 0
    }

    pub(crate) fn read_replay(&mut self, game: GameId) -> ReplayReading {
        let unsaved = self.unsaved_replays.iter().find(|replay| replay.game == game).cloned();
        let replay = unsaved.or_else(|| self.read_stored_replay(&self.folder.clone().ok()?, game));
        ReplayReading(replay.and_then(StoredReplay::into_log))
    }

    /// Replays are verified only when they are read, so this is where damage to one shows.
    fn read_stored_replay(&mut self, folder: &Path, game: GameId) -> Option<StoredReplay> {
        let _lock = lock_for_reading(folder).ok()?;
        let read = |twin: Twin| Database::open_for_reading(&folder.join(twin.file_name()))?.replay_of(game);
        let (in_copy, is_damaged) = match read(Twin::Main) {
            Ok(Some(replay)) => return Some(replay),
            Err(Fault::System(_)) => {
                (read(Twin::Copy).ok().flatten().or_else(|| OldStore::replay_of(folder, game)), false)
            }
            in_main => {
                let in_copy = read(Twin::Copy).ok().flatten();
                let is_damaged = in_main.is_err() || in_copy.is_some();
                (in_copy, is_damaged)
            }
        };
        if is_damaged && !self.is_busy() {
            self.pending_reports += usize::from(self.worker.send(StoreRequest::Mend(Twin::Main)));
        }
        in_copy
    }

    pub(crate) fn back_up(
        &self,
        window: WindowState<E>,
        destination: Destination,
    ) -> Result<Transfer<BackedUp>, Phrase> {
        let (folder, unsaved_replays) = (self.folder.clone()?, self.unsaved_replays.clone());
        Ok(Backup { folder, window, unsaved_replays }.start(destination))
    }

    pub(crate) fn restore(&self, backup: BackupFile) -> Result<Transfer<Restored>, Phrase> {
        Ok(Transfer::restore::<E>(self.folder.clone()?, self.forms.clone(), backup))
    }
}
