//! A slot as some keys in `localStorage`, whose Web Lock a tab holds for as long as it has the slot.

use bevy::prelude::*;

use super::local_storage::LocalStorage;
use crate::{
    app::{Launch, Msg, Notices, page},
    board::random_number,
    storage::{
        forms::{Found, write_game_id},
        slot_contents::{GameInSlot, SlotChange, SlotContents, UnsavedSlot, keys_of_slot, read_slot},
        values::Values,
    },
};

const KEY_PREFIX: &str = "resume/";

/// The slot's key.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SlotName(String);

/// All the slots of the site.
#[derive(Resource)]
pub(crate) struct Slots;

impl Slots {
    pub(crate) fn new(_: &Launch) -> Self {
        Self
    }

    pub(crate) fn names(&self) -> Vec<SlotName> {
        let names = LocalStorage::open().ok().names_after(KEY_PREFIX).unwrap_or_default();
        names.iter().filter(|name| !name.contains('/')).map(|name| SlotName(format!("{KEY_PREFIX}{name}"))).collect()
    }

    /// The slot that the tab had before it was reloaded.
    pub(crate) fn own(&self) -> Option<SlotName> {
        page::own_slot().map(SlotName)
    }

    /// Returns `None` if a tab has the slot.
    pub(crate) fn open(&self, name: SlotName) -> Option<FreeSlot> {
        (!page::is_slot_held(&name.0)).then_some(FreeSlot { key: name.0 })
    }

    /// Its name is random, so that two tabs that start together never pick the same.
    pub(crate) fn open_empty(&self) -> Option<FreeSlot> {
        Some(FreeSlot { key: format!("{KEY_PREFIX}{}", write_game_id(random_number())) })
    }
}

/// A slot that no tab has.
pub(crate) struct FreeSlot {
    key: String,
}

impl FreeSlot {
    /// A damaged slot is set aside, with a notice.
    pub(crate) fn read<G>(&self, load: fn(GameInSlot) -> Option<G>, notices: &mut Notices) -> SlotContents<G> {
        let Ok(storage) = LocalStorage::open() else { return SlotContents::Untouchable };
        read_slot(&storage, &self.key, load).unwrap_or(Some(SlotContents::Untouchable)).unwrap_or_else(|| {
            let keys = keys_of_slot(&storage, &self.key).unwrap_or_default();
            let copies: Option<Vec<String>> = keys.iter().map(|key| storage.set_aside(key)).collect();
            let Some(first_copy) = copies.into_iter().flatten().next() else { return SlotContents::Untouchable };
            notices.push_back(Msg::StoreGameDamaged.phrase().text("place", first_copy));
            SlotContents::Nothing
        })
    }

    /// If this fails, the slot is emptied when it is next read.
    pub(crate) fn empty(self) {
        let mut unsaved = UnsavedSlot::default();
        unsaved.add(SlotChange::Empty);
        unsaved.write(&mut LocalStorage::open().ok(), &self.key).ok();
    }

    pub(crate) fn claim(self) -> Slot {
        page::hold_slot(&self.key);
        Slot { last_seen: read_head(&self.key), key: self.key, unsaved: UnsavedSlot::default(), has_failed: false }
    }
}

fn read_head(key: &str) -> Option<Found> {
    LocalStorage::open().ok().get(key).ok()
}

/// The slot that this tab has. Dropping it frees the slot.
pub(crate) struct Slot {
    key: String,
    unsaved: UnsavedSlot,
    /// What the slot's key held after this tab's latest save.
    last_seen: Option<Found>,
    has_failed: bool,
}

impl Slot {
    pub(crate) fn change(&mut self, changes: Vec<SlotChange>) {
        changes.into_iter().for_each(|change| self.unsaved.add(change));
        self.has_failed = self.unsaved.write(&mut LocalStorage::open().ok(), &self.key).is_err();
        if !self.has_failed {
            self.unsaved.mark_written();
        }
        self.last_seen = read_head(&self.key);
    }

    /// Whether the latest save was a failure.
    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Whether another tab has written to the slot, as it may on plain HTTP, where there are no Web Locks.
    pub(crate) fn is_taken_over(&self) -> bool {
        read_head(&self.key) != self.last_seen
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        page::release_slot(&self.key);
    }
}
