//! Hints, odds, the verdict on a loss, undo, retry and watching the solver. The reasoning is all in `minefield`.

mod autoplay;
mod card;
mod far_proof;
mod menu;
mod odds;
mod sentences;
mod tip;
mod topic;

use bevy::prelude::*;

pub(crate) use card::{explain_flag, explain_verdict};
pub(crate) use far_proof::show_proof_button;
pub(crate) use menu::{COACH_KEYS, COACH_MENU, HINT_KEY, retry_action, undo_action};
pub(crate) use topic::{Coach, Topic};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, topic::plugin, autoplay::plugin, odds::plugin, card::plugin));
}
