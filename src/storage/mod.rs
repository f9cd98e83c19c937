//! Keeps the settings, the history, the replays and the games in play. `docs/developers/storage.md` has the formats.
//!
//! Apart from the skin, this module does not know the types that it stores. Settings add themselves to
//! `SettingForms`, and a feature names the type of the history's entries when it adds [`plugin`]. The folders `disk`
//! and `browser` offer the same types, one for each platform.

mod backing_up;
#[cfg(target_arch = "wasm32")]
mod browser;
mod changes;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod disk;
mod ledger;
mod notes;
mod old_layout;
mod restoring;
mod saving;
mod settings;
mod slots;

use stored_forms as forms;

pub(crate) use backing_up::{BackedUp, WindowState};
#[cfg(target_arch = "wasm32")]
use browser as platform;
#[cfg(not(target_arch = "wasm32"))]
use disk as platform;
pub(crate) use forms::{StorableEntry, StoredLog, Subject, read_game_id, write_game_id};
pub(crate) use platform::{Destination, ReplayReading, Store, Transfer};
pub(crate) use restoring::Restored;
pub(crate) use saving::{
    EntriesRead, NotSaving, NotesAtStart, SaveEntry, SaveNote, SaveProgress, SaveReplay, UnknownEntries, plugin,
};
pub(crate) use slots::{GameInSlot, Slot, SlotChange, SlotName, Slots};
