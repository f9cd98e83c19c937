//! A tab's store. Each save is one transaction that only adds, so tabs keep each other's results.

use std::{cell::RefCell, collections::VecDeque, rc::Rc, task::Poll};

use super::{
    backup::Destination,
    database::{self, ReplayBatch, Saving},
    local_storage::LocalStorage,
    old_store,
    transfer::Transfer,
};
use crate::{
    app::{BackupFile, Launch, Msg, Phrase, SettingForms},
    board::GameId,
    storage::{
        backing_up::{BackedUp, WindowState},
        changes::{Changes, SaveReport, StoredState},
        forms::{StorableEntry, StoredLog, StoredReplay},
        ledger::Ledger,
        old_layout,
        restoring::Restored,
    },
};

#[derive(Clone)]
pub(crate) struct Store<E>(pub(super) Rc<RefCell<StoreState<E>>>);

pub(super) struct StoreState<E> {
    pub forms: SettingForms,
    ledger: Ledger<E>,
    /// The stored history, which a restore is merged with.
    pub entries: Vec<E>,
    /// The number of replays that this tab has added to the store.
    pub added_replays: usize,
    /// The reason why the latest save failed, if it did.
    pub failure: Option<Phrase>,
    saves: VecDeque<Save<E>>,
    /// The changes of saves that have failed. They go with the next one.
    unsaved: Changes<E>,
    notices: Vec<Phrase>,
}

/// A save that has not been reported yet.
struct Save<E> {
    changes: Changes<E>,
    saving: Saving,
    settings_outcome: Result<(), Msg>,
}

/// A replay that has been asked for. The browser reads it between two updates.
pub(crate) struct ReplayReading {
    unsaved: Option<StoredReplay>,
    stored: ReplayBatch,
}

impl ReplayReading {
    /// The answer is `None` if the replay was never stored or cannot be read.
    pub(crate) fn poll(&mut self) -> Poll<Option<StoredLog>> {
        self.stored.poll().map(|_| self.unsaved.take().or(self.stored.replays().pop())?.into_log())
    }
}

impl<E: StorableEntry> Store<E> {
    pub(in crate::storage) fn open(_: &Launch, forms: SettingForms) -> (Self, StoredState<E>) {
        let (mut ledger, mut notices) = (Ledger::default(), Vec::new());
        database::take_entries_at_start().lines().for_each(|entry| ledger.note(entry));
        let entries = ledger.report().entries;
        let mut stored = StoredState { entries: entries.clone(), notes: database::notes(), ..Default::default() };
        // The first save meets any failure again and reports it. It also has an older release's data.
        let mut unsaved = Changes::default();
        if let Ok(storage) = LocalStorage::open() {
            stored.settings = old_layout::read_settings(&storage);
            unsaved = old_store::carry_over(&storage, &stored.notes, &mut notices);
            stored.entries.extend(unsaved.entries.iter().filter_map(|entry| entry.understood.clone()));
        }
        let state = StoreState {
            forms,
            ledger,
            entries,
            added_replays: 0,
            failure: None,
            saves: VecDeque::new(),
            unsaved,
            notices,
        };
        (Self(Rc::new(state.into())), stored)
    }

    /// Begins to save the changes. Each call is answered by one report.
    pub(in crate::storage) fn send(&mut self, new_changes: Changes<E>) {
        let state = &mut *self.0.borrow_mut();
        let mut changes = std::mem::take(&mut state.unsaved);
        changes.extend(new_changes);
        let settings_outcome =
            LocalStorage::open().and_then(|mut storage| storage.change_settings(&changes.settings, &state.forms));
        let settings = std::mem::take(&mut changes.settings);
        if settings_outcome.is_err() {
            state.unsaved.settings = settings;
        }
        let saving = Saving::start(&state.ledger.lacking(&changes.entries), &changes.replays, &changes.notes);
        state.saves.push_back(Save { changes, saving, settings_outcome });
    }

    /// Has the store read what others have written, and write what it could not before.
    pub(crate) fn catch_up(&mut self) {
        self.send(Changes::default());
    }

    pub(in crate::storage) fn receive(&mut self) -> Option<SaveReport<E>> {
        let state = &mut *self.0.borrow_mut();
        let Poll::Ready(outcome) = state.saves.front()?.saving.poll() else { return None };
        let Save { changes, saving, settings_outcome } = state.saves.pop_front()?;
        match outcome {
            Ok(()) => {
                saving.take_new_entries().lines().for_each(|entry| state.ledger.note(entry));
                state.added_replays += saving.added_replays();
                // A save that began before an earlier one failed does not have that one's changes.
                let earlier = state.failure.take().filter(|_| !state.unsaved.is_empty());
                state.failure = settings_outcome.err().map(Msg::phrase).or(earlier);
            }
            Err(cause) => {
                state.unsaved.extend(changes);
                state.failure = Some(cause);
            }
        }
        let report = state.ledger.report();
        state.entries.extend_from_slice(&report.entries);
        Some(SaveReport { failure: state.failure.clone(), notices: std::mem::take(&mut state.notices), ..report })
    }

    pub(crate) fn is_busy(&self) -> bool {
        !self.0.borrow().saves.is_empty()
    }

    pub(crate) fn read_replay(&mut self, game: GameId) -> ReplayReading {
        let unsaved = self
            .0
            .borrow()
            .unconfirmed()
            .flat_map(|changes| &changes.replays)
            .find(|replay| replay.game == game)
            .cloned();
        ReplayReading { unsaved, stored: ReplayBatch::of_game(game) }
    }

    pub(crate) fn back_up(
        &self,
        window: WindowState<E>,
        destination: Destination,
    ) -> Result<Transfer<BackedUp>, Phrase> {
        let unsaved_replays = self.0.borrow().unconfirmed().flat_map(|changes| &changes.replays).cloned().collect();
        Ok(Transfer::back_up(window, unsaved_replays, destination))
    }

    pub(crate) fn restore(&self, backup: BackupFile) -> Result<Transfer<Restored>, Phrase> {
        LocalStorage::open()?;
        Ok(Transfer::restore(self.clone(), backup))
    }
}

impl<E> StoreState<E> {
    /// The changes that may not be in the database.
    fn unconfirmed(&self) -> impl Iterator<Item = &Changes<E>> {
        self.saves.iter().map(|save| &save.changes).chain([&self.unsaved])
    }
}
