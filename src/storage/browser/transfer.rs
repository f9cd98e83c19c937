//! A restore in a browser, which has one thread. It does one batch in each update.

use std::{collections::HashSet, io::Cursor, sync::Arc};

use super::{local_storage::LocalStorage, store::Store};
use crate::{
    app::{BackupFile, Msg, Phrase, file_refusal, page},
    storage::{
        contents::Added,
        forms::StorableEntry,
        replays,
        restoring::{CHECKING_SHARE, Pass, Restored},
        values::Values,
    },
};

const BATCH_MEMORY: u64 = 4 << 20;

pub(crate) struct Transfer<T>(Box<dyn Steps<T>>);

trait Steps<T> {
    fn progress(&self) -> f32;
    fn stop(&mut self);
    /// Returns `Ok(None)` while there is more to do.
    fn step(&mut self) -> Result<Option<T>, Phrase>;
}

impl<T> Transfer<T> {
    /// The share of the work that is done, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.0.progress()
    }

    /// Asks the work to end early. Its outcome then says what was left undone.
    pub(crate) fn stop(&mut self) {
        self.0.stop();
    }

    /// Does some of the work, and returns the outcome when it has ended and is stored.
    pub(crate) fn advance(&mut self) -> Option<Result<T, Phrase>> {
        self.0.step().transpose()
    }
}

impl Transfer<Restored> {
    pub(super) fn restore<E: StorableEntry>(store: Store<E>, backup: BackupFile) -> Self {
        Self(Box::new(Restore { store, pass: begin_pass(&backup), backup, stage: Stage::Checking { needed: 0 } }))
    }
}

struct Restore<E: StorableEntry> {
    store: Store<E>,
    backup: BackupFile,
    pass: Pass<Cursor<SharedBytes>, E>,
    stage: Stage,
}

enum Stage {
    /// The new entries so far need this many characters.
    Checking {
        needed: usize,
    },
    Writing {
        replays_before: HashSet<String>,
    },
    /// The last batch has been sent.
    Ending {
        replays_before: HashSet<String>,
    },
    Stopped,
}

/// Both passes read the same copy of the file, which may fill much of the browser's memory.
struct SharedBytes(Arc<Vec<u8>>);

impl AsRef<[u8]> for SharedBytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

fn begin_pass<E: StorableEntry>(backup: &BackupFile) -> Pass<Cursor<SharedBytes>, E> {
    Pass::new(Cursor::new(SharedBytes(backup.bytes.clone())), backup.bytes.len() as u64)
}

fn stored_replays() -> HashSet<String> {
    LocalStorage::open().ok().names_after(replays::KEY_PREFIX).into_iter().flatten().collect()
}

impl<E: StorableEntry> Steps<Restored> for Restore<E> {
    fn progress(&self) -> f32 {
        match self.stage {
            Stage::Checking { .. } => CHECKING_SHARE * self.pass.progress(),
            _ => CHECKING_SHARE + (1.0 - CHECKING_SHARE) * self.pass.progress(),
        }
    }

    fn stop(&mut self) {
        self.stage = Stage::Stopped;
    }

    fn step(&mut self) -> Result<Option<Restored>, Phrase> {
        if self.store.is_busy() {
            return Ok(None);
        }
        let refuse = |cause| file_refusal(&self.backup.name, cause);
        let failure = self.store.0.borrow().failure;
        match (&mut self.stage, failure) {
            (Stage::Stopped, _) => return Err(Msg::RestoreStopped.into()),
            (Stage::Checking { needed }, _) => match self.pass.next_batch(BATCH_MEMORY).map_err(refuse)? {
                Some(batch) => {
                    let state = self.store.0.borrow();
                    let new = batch.entries.iter().filter(|entry| !state.contents.has(entry));
                    *needed += new.map(|entry| entry.form.to_string().len()).sum::<usize>();
                }
                None if !has_room_for(*needed) => return Err(refuse(Msg::WebBackupTooBig.into())),
                None => {
                    (self.pass, self.stage) =
                        (begin_pass(&self.backup), Stage::Writing { replays_before: stored_replays() });
                    self.store.0.borrow_mut().added_games = 0;
                    self.store.catch_up();
                }
            },
            (_, Some(cause)) => return Err(Msg::RestoreUnfinished.phrase().nested("cause", cause)),
            (Stage::Writing { replays_before }, None) => match self.pass.next_batch(BATCH_MEMORY).map_err(refuse)? {
                Some(batch) => self.store.send(batch),
                None => {
                    self.stage = Stage::Ending { replays_before: std::mem::take(replays_before) };
                    self.pass.leave_out_skin_theme();
                    let settings = self.pass.settings_batch(&self.store.0.borrow().forms);
                    self.store.send(settings);
                }
            },
            (Stage::Ending { replays_before }, None) => {
                // A replay that was written may have been dropped again for a later one.
                let replays = stored_replays().difference(replays_before).count();
                let added = Added { games: self.store.0.borrow().added_games, replays };
                return Ok(Some(Restored { added, ..std::mem::take(&mut self.pass.summary) }));
            }
        }
        Ok(None)
    }
}

/// Whether results of `length` characters would fit if the stored replays were dropped.
fn has_room_for(length: usize) -> bool {
    let replays = LocalStorage::open().map_or(0, |storage| storage.length_of_values(replays::KEY_PREFIX));
    // The keys and envelopes of the history's pages add about 2%.
    page::has_storage_space((length + length / 50).saturating_sub(replays))
}
