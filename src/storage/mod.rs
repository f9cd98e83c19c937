//! Keeps the settings, the history and the replays. It is the only user of `bevy_pkv`; `docs/storage.md` has the format.
//!
//! This module does not know the types that it stores. Settings add themselves to `SettingForms`, and a feature
//! names the type of the history's entries when it adds [`plugin`].

#[cfg(not(target_arch = "wasm32"))]
mod background;
#[cfg(target_arch = "wasm32")]
mod browser;
mod contents;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod forms;
mod replays;
mod saving;
mod slots;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod store_file;
mod versioned;
#[cfg(not(target_arch = "wasm32"))]
mod worker;

#[cfg(target_arch = "wasm32")]
pub(crate) use browser::Store;
pub(crate) use contents::{StorableEntry, StoreChange};
pub(crate) use forms::{Backup, BackupError, Stored, StoredLog, read_game_id, write_game_id};
pub(crate) use saving::{EntriesRead, NotSaving, SaveProgress, SaveReplay, plugin};
pub(crate) use slots::{Slot, SlotContents, survey_slots};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use worker::Store;
