//! A window's store. It saves on a thread of its own, because each write waits for the disk several times.

use std::{
    path::PathBuf,
    sync::mpsc::{Receiver, channel},
};

use super::{
    background::Background, backup::Backup, replay_store, shared_store::SharedStore, store_file::data_folder,
    transfer::Transfer,
};
use crate::{
    app::{BackupFile, Launch, Phrase, SettingForms},
    board::GameId,
    storage::{
        backing_up::{BackedUp, WindowState},
        contents::{Changes, Report, StoredState},
        forms::{StorableEntry, StoredLog},
        replays::StoredReplay,
        restoring::Restored,
    },
};

pub(crate) struct Store<E> {
    worker: Background<Changes<E>>,
    reports: Receiver<Report<E>>,
    pending_reports: usize,
    /// The replays that have been sent to the thread, and may not be on the disk.
    unsaved_replays: Vec<StoredReplay>,
    folder: Result<PathBuf, Phrase>,
    forms: SettingForms,
}

impl<E: StorableEntry> Store<E> {
    /// Reads the store before it returns, because the stored level decides the size of the window.
    pub(in crate::storage) fn open(launch: &Launch, forms: SettingForms) -> (Self, StoredState<E>) {
        let folder = data_folder(launch);
        let mut store = SharedStore::new(folder.clone(), forms.clone());
        let stored = store.load();
        let (outbox, reports) = channel();
        let worker = Background::spawn(move |inbox| {
            for changes in inbox {
                // The game may have stopped listening, and what it sent must still be saved.
                outbox.send(store.save(changes)).ok();
            }
        });
        (Self { worker, reports, pending_reports: 0, unsaved_replays: Vec::new(), folder, forms }, stored)
    }

    /// Queues the changes for saving. Each call is answered by one report.
    pub(in crate::storage) fn send(&mut self, changes: Changes<E>) {
        self.unsaved_replays.extend_from_slice(&changes.replays);
        self.pending_reports += usize::from(self.worker.send(changes));
    }

    /// Has the store read what others have written, and write what it could not before.
    pub(crate) fn catch_up(&mut self) {
        self.send(Changes::default());
    }

    pub(in crate::storage) fn receive(&mut self) -> Option<Report<E>> {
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

    /// Returns `None` if the replay was never stored or cannot be read.
    pub(crate) fn read_replay(&self, game: GameId) -> Option<StoredLog> {
        let unsaved = self.unsaved_replays.iter().find(|replay| replay.game == game).cloned();
        unsaved.or_else(|| replay_store::read_one(self.folder.as_ref().ok()?, game).ok()?)?.into_log()
    }

    pub(crate) fn back_up(&self, window: WindowState<E>, path: PathBuf) -> Result<Transfer<BackedUp>, Phrase> {
        let (folder, unsaved_replays) = (self.folder.clone()?, self.unsaved_replays.clone());
        Ok(Backup { folder, window: Some(window), unsaved_replays }.start(path))
    }

    pub(crate) fn restore(&self, backup: BackupFile) -> Result<Transfer<Restored>, Phrase> {
        Ok(Transfer::restore::<E>(self.folder.clone()?, self.forms.clone(), backup))
    }
}
