//! Watching a replay, with the coach's review of it. The player's own game waits behind `Screen::Replay`.

mod card;
mod playback;
mod pointer;
mod quiz;
mod reading;
mod sources;
mod timeline;
mod viewer;

use bevy::prelude::*;

pub(crate) use playback::{Playback, Showing};
pub(crate) use reading::read_replay;
pub(crate) use sources::{AwaitedReplay, ReplayOnScreen, review_action};
pub(crate) use viewer::show_replay;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((viewer::plugin, card::plugin, pointer::plugin, quiz::plugin, sources::plugin));
}
