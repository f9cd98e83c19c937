//! Storage as files in the data folder, which several windows share.

mod adding;
mod background;
mod backup;
mod database;
mod exports;
mod replay_store;
mod restore;
mod salvage;
mod shared_store;
pub(crate) mod skin_file;
mod slots;
mod store_file;
mod transfer;
mod worker;

pub(crate) use adding::StoreWriter;
pub(crate) use exports::save_file;
pub(crate) use shared_store::read_store;
pub(crate) use slots::{Slot, SlotName, Slots};
pub(crate) use store_file::{data_folder, describe_error};
pub(crate) use transfer::Transfer;
pub(crate) use worker::Store;
