//! A tab has a slot for as long as it holds the slot's Web Lock.

use std::task::Poll;

use super::database::{self, Saving};
use crate::{
    app::{Launch, Phrase, page},
    storage::{
        notes::{NoteChanges, StoredNotes},
        slots::slot_of,
    },
};

pub(in crate::storage) struct SlotKeeper;

impl SlotKeeper {
    pub(in crate::storage) fn new(_: &Launch) -> Self {
        Self
    }

    pub(in crate::storage) fn own(&self) -> Option<String> {
        page::own_slot()
    }

    pub(in crate::storage) fn notes_of_free_slots(&self) -> StoredNotes {
        let mut notes = database::notes();
        notes.retain(|key, _| slot_of(key).is_some_and(|slot| !page::is_slot_held(slot)));
        notes
    }

    /// Returns the slot with the notes as they are now, or `None` if a tab has it.
    pub(in crate::storage) fn hold(&self, slot: &str) -> Option<(HeldSlot, StoredNotes)> {
        (!page::is_slot_held(slot)).then(|| (self.hold_new(slot), database::notes()))
    }

    pub(in crate::storage) fn hold_new(&self, slot: &str) -> HeldSlot {
        page::hold_slot(slot);
        database::watch_note(slot);
        HeldSlot { slot: slot.into(), unconfirmed: NoteChanges::default(), latest: None, had_failed: false }
    }

    /// If this fails, the same is tried at the next start.
    pub(in crate::storage) fn write(&self, changes: NoteChanges) {
        Saving::start_with_notes_alone(&changes);
    }

    /// The browser checks its own storage for damage.
    pub(in crate::storage) fn take_notices(&self) -> Vec<Phrase> {
        Vec::new()
    }
}

/// Dropping it frees the slot.
pub(in crate::storage) struct HeldSlot {
    slot: String,
    /// Each save has all the changes since the last one that is known to have worked.
    unconfirmed: NoteChanges,
    latest: Option<Saving>,
    /// Whether the last save that had ended before the latest began was a failure.
    had_failed: bool,
}

impl HeldSlot {
    pub(in crate::storage) fn write(&mut self, changes: NoteChanges) {
        self.had_failed = self.has_failed();
        if self.latest.as_ref().is_some_and(|saving| saving.poll() == Poll::Ready(Ok(()))) {
            self.unconfirmed = NoteChanges::default();
        }
        self.unconfirmed.extend(changes);
        self.latest = Some(Saving::start_with_notes_alone(&self.unconfirmed));
    }

    pub(in crate::storage) fn has_failed(&self) -> bool {
        match self.latest.as_ref().map(|saving| saving.poll()) {
            Some(Poll::Ready(outcome)) => outcome.is_err(),
            Some(Poll::Pending) | None => self.had_failed,
        }
    }

    pub(in crate::storage) fn is_taken_over(&self) -> bool {
        database::is_note_taken_over(&self.slot)
    }
}

impl Drop for HeldSlot {
    fn drop(&mut self) {
        page::release_slot(&self.slot);
    }
}
