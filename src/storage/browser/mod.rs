//! Storage as `localStorage`, which several tabs share.

mod local_storage;
mod slots;
mod space;
mod store;
mod transfer;

pub(crate) use slots::{Slot, SlotName, Slots};
pub(crate) use space::ReplayWorth;
pub(crate) use store::Store;
pub(crate) use transfer::Transfer;
