//! Watching a replay, with the coach's review of it. The player's own game waits behind [`Screen::Replay`].

mod card;
mod playback;
mod pointer;
mod quiz;
mod sources;
mod timeline;
mod viewer;

use bevy::prelude::*;

pub(crate) use sources::{ReplayOnScreen, review_action, stored_replay, watch_stored_game};
pub(crate) use viewer::watch_replay;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((viewer::plugin, card::plugin, pointer::plugin, quiz::plugin, sources::plugin));
}
