//! A screenshot of any Minesweeper on the analysis board. The crate `picture-reader` reads it.
//!
//! The picture lives only in memory, and only until the analysis board closes or takes another position.

mod card;
mod comparing;
mod corners;
mod correcting;
mod reading;
mod texture;

use std::collections::BTreeMap;

use bevy::prelude::*;
use minefield::{Cell, Seen};
use picture_reader::{Picture, Reading};

use crate::{
    app::Screen,
    board::{Editing, OnScreen, Shown},
    features::coach::{hide_odds, show_odds},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((reading::plugin, correcting::plugin, comparing::plugin, corners::plugin, card::plugin))
        .add_observer(start_without_odds)
        .add_systems(OnExit(Screen::Analysis), forget_picture);
}

/// The position on the analysis board was read from this picture. It is a resource, because a correction makes a new board.
#[derive(Resource)]
pub(super) struct ReadPicture {
    picture: Picture,
    reading: Reading,
    /// The edits that could be undone when the picture was opened.
    edits_at_start: usize,
    /// What the player has said that these cells show.
    checked: BTreeMap<Cell, Seen>,
    /// The cell that the card's tiles correct.
    chosen: Option<Cell>,
    /// The board's part of the picture, while that shows in the board's place.
    compared: Option<Handle<Image>>,
}

pub(super) fn forget_picture(mut commands: Commands) {
    commands.remove_resource::<ReadPicture>();
}

/// Undo may go back to the position that was there before the picture.
fn forget_when_undone(picture: Res<ReadPicture>, editing: Shown<&Editing>, mut commands: Commands) {
    if editing.count_edits() < picture.edits_at_start {
        commands.run_system_cached(show_odds);
        forget_picture(commands);
    }
}

/// The board should look like the picture, so that the two can be compared.
fn start_without_odds(_: On<Add, OnScreen>, _: If<Res<ReadPicture>>, _: Shown<&Editing>, mut commands: Commands) {
    commands.run_system_cached(hide_odds);
}
