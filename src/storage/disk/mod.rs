//! Storage as files in the data folder, which several windows share.
//!
//! The store is two SQLite files with the same rows, so that damage to one costs nothing. `twins` uses them while they
//! are sound. `survey` reads whatever is left of them, or of an older release's store, and `rebuilding` makes them anew.

mod background;
mod backup;
#[cfg(test)]
mod damage_tests;
mod database;
mod folder;
mod journal;
mod old_store;
mod rebuilding;
mod records;
mod redb_file;
mod replacing;
mod restore;
mod settings_file;
mod shared_store;
pub(crate) mod skin_file;
mod slots;
mod survey;
mod transfer;
mod twins;
mod worker;

pub(crate) use backup::Destination;
pub(crate) use folder::{data_folder, describe_error, has_store};
pub(crate) use replacing::{Replacing, check_kind, refusal, save_file};
pub(crate) use shared_store::SharedStore;
pub(super) use slots::{HeldSlot, SlotKeeper};
pub(crate) use transfer::Transfer;
pub(crate) use worker::{ReplayReading, Store};
