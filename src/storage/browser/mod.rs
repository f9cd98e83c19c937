//! Storage in a browser, which several tabs share. The settings are in `localStorage`, and the rest in IndexedDB.

mod backup;
mod database;
mod large_files;
mod local_storage;
mod old_store;
mod restore;
mod slots;
mod store;
mod transfer;

pub(crate) use backup::Destination;
pub(super) use slots::{HeldSlot, SlotKeeper};
pub(crate) use store::{ReplayReading, Store};
pub(crate) use transfer::Transfer;
