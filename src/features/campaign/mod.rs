//! The campaign: whole boards that need no guess, where a guess is a slip and nothing is ever lost.
//!
//! The boards come from `minefield::campaign`. Progress is never stored as such: it follows from the history's entries.

mod attempt;
mod card;
mod chapters;
mod keeping;
mod names;
mod progress;

use bevy::prelude::*;

pub(crate) use attempt::stage_action;
pub(crate) use names::chapter_name;
pub(crate) use progress::Campaign;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((progress::plugin, keeping::plugin, attempt::plugin, card::plugin, chapters::plugin));
}
