//! Things to tell the player, from anywhere in the game.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::texts::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().init_resource::<Saving>().add_message::<Toast>();
}

/// Messages that must be read. Each gets a dialog, once no clock is running.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Notices(VecDeque<Phrase>);

/// A few words that show for a moment and take no click.
#[derive(Message)]
pub(crate) struct Toast(pub Phrase);

/// Present while what the player does is not being stored.
#[derive(Resource)]
pub(crate) struct NotSaving;

/// How far the latest finished game has come, by its id.
#[derive(Resource, Default)]
pub(crate) struct Saving {
    pub sent: Option<u64>,
    /// Its result and its replay, and those of every game before it, would survive a crash.
    pub stored: Option<u64>,
}
