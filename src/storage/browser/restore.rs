//! Merges a backup into a tab's store. Each update reads what the browser has fetched of the file.

use std::{io, time::Duration};

use bevy::platform::time::Instant;

use super::{
    large_files::PageFile,
    store::Store,
    transfer::{Steps, Transfer},
};
use crate::{
    app::{BackupFile, Msg, Phrase, file_refusal},
    storage::{
        forms::{BackupError, StorableEntry},
        restoring::{FirstPass, ReplayPass, Restored, explain},
    },
};

const SLICE: Duration = Duration::from_millis(40);
const BATCH_LENGTH: usize = 4 << 20;

struct Restore<E> {
    store: Store<E>,
    file_name: String,
    first_pass: FirstPass<PageFile, E>,
    replay_pass: ReplayPass<PageFile>,
    stage: RestoreStage,
    summary: Restored,
    replays_before: usize,
}

/// Each stage begins once the store has ended the save of the one before.
#[derive(Clone, Copy, PartialEq)]
enum RestoreStage {
    Checking,
    MergingHistory,
    AddingReplays,
    Ending,
}

impl Transfer<Restored> {
    pub(super) fn restore<E: StorableEntry>(store: Store<E>, BackupFile { name, file, length }: BackupFile) -> Self {
        Self::of(Restore {
            store,
            file_name: name,
            first_pass: FirstPass::new(PageFile::open(&file), length),
            replay_pass: ReplayPass::new(PageFile::open(&file), length),
            stage: RestoreStage::Checking,
            summary: Restored::default(),
            replays_before: 0,
        })
    }
}

impl<E: StorableEntry> Steps<Restored> for Restore<E> {
    fn progress(&self) -> f32 {
        if self.stage == RestoreStage::Checking { self.first_pass.progress() } else { self.replay_pass.progress() }
    }

    fn step(&mut self) -> Result<Option<Restored>, Phrase> {
        if self.store.is_busy() {
            return Ok(None);
        }
        if let Some(cause) = self.store.0.borrow().failure.clone().filter(|_| self.stage != RestoreStage::Checking) {
            return Err(Msg::RestoreUnfinished.phrase().nested("cause", cause));
        }
        match self.advance() {
            Err(BackupError::Unreadable(error)) if error.kind() == io::ErrorKind::WouldBlock => Ok(None),
            outcome => outcome.map_err(|error| file_refusal(&self.file_name, explain(error))),
        }
    }

    fn describe_stop(&self) -> Phrase {
        Msg::RestoreStopped.into()
    }
}

impl<E: StorableEntry> Restore<E> {
    fn advance(&mut self) -> Result<Option<Restored>, BackupError> {
        match self.stage {
            RestoreStage::Checking => {
                let deadline = Instant::now() + SLICE;
                while self.first_pass.read_part()? {
                    if Instant::now() >= deadline {
                        return Ok(None);
                    }
                }
                self.store.catch_up();
                self.stage = RestoreStage::MergingHistory;
            }
            RestoreStage::MergingHistory => {
                let history = self.first_pass.take_history(&self.store.0.borrow().entries, &mut self.summary);
                self.replays_before = self.store.0.borrow().added_replays;
                self.store.send(history);
                self.stage = RestoreStage::AddingReplays;
            }
            RestoreStage::AddingReplays => match self.replay_pass.next_batch(BATCH_LENGTH)? {
                Some(batch) => self.store.send(batch),
                None => {
                    self.first_pass.leave_out_skin_theme();
                    let settings = self.first_pass.take_settings(&self.store.0.borrow().forms, &mut self.summary);
                    self.store.send(settings);
                    self.stage = RestoreStage::Ending;
                }
            },
            RestoreStage::Ending => {
                let replays = self.store.0.borrow().added_replays - self.replays_before;
                let damaged_replays = self.replay_pass.damaged;
                return Ok(Some(Restored { replays, damaged_replays, ..std::mem::take(&mut self.summary) }));
            }
        }
        Ok(None)
    }
}
