//! Slots for games in play. Each window holds one, so that closing it or a crash loses at most a second.

#[cfg(target_arch = "wasm32")]
mod browser;
mod contents;
#[cfg(not(target_arch = "wasm32"))]
mod disk;

#[cfg(target_arch = "wasm32")]
pub(crate) use browser::{Slot, survey_slots};
pub(crate) use contents::SlotContents;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use disk::{Slot, survey_slots};
