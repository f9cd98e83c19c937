//! The analysis board: any position, to edit, with its odds, proofs and best guess. It is no game and sets no record.
//! The player's own game waits behind `Screen::Analysis`.

mod brush;
mod card;
mod findings;
mod keeping;
mod opening;
mod picture;
mod playing;
mod total;

use bevy::prelude::*;

pub(crate) use opening::{analyse_position, read_position};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, keeping::plugin, brush::plugin, findings::plugin, playing::plugin, card::plugin))
        .add_plugins(picture::plugin);
}
