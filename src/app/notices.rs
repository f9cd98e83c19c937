//! Things to tell the player, from anywhere in the game.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::phrase::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_message::<Toast>();
}

/// Messages that the player must read. Each gets a dialog, once no clock is running.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Notices(VecDeque<Phrase>);

/// A few words that show for a moment and take no click.
#[derive(Message)]
pub(crate) struct Toast(pub Phrase);

/// Says at once why a file or a folder cannot be used: as a notice, or as a toast while the clock runs.
#[derive(Event)]
pub(crate) struct Refusal(pub Phrase);
