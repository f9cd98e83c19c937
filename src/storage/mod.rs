//! Keeps the settings, the history, the replays and the games in play. `docs/developers/storage.md` has the formats.
//!
//! Apart from the skin, this module does not know the types that it stores. Settings add themselves to
//! `SettingForms`, and a feature names the type of the history's entries when it adds [`plugin`]. The folders `disk`
//! and `browser` offer the same types, one for each platform.

mod backing_up;
#[cfg(target_arch = "wasm32")]
mod browser;
mod contents;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod disk;
mod forms;
mod pages;
mod replays;
mod restoring;
mod saving;
mod slot_contents;
mod values;

pub(crate) use backing_up::{BackedUp, WindowState};
#[cfg(target_arch = "wasm32")]
pub(crate) use browser::{ReplayWorth, Slot, SlotName, Slots, Store, Transfer};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use disk::{Slot, SlotName, Slots, Store, Transfer};
pub(crate) use forms::{StorableEntry, StoredLog, read_game_id, write_game_id};
pub(crate) use restoring::Restored;
pub(crate) use saving::{EntriesRead, NotSaving, SaveEntry, SaveProgress, SaveReplay, UnknownEntries, plugin};
pub(crate) use slot_contents::{GameInSlot, SlotChange, SlotContents};
