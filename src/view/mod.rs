//! What the player sees of the game. The view only reads.

mod banner;
mod frame;
mod geometry;
mod header;
mod readings;
mod redrawn;
mod screen;
mod sheet;
mod tiles;
mod toast;
mod typeface;
mod window;

use bevy::prelude::*;

pub(crate) use banner::DismissBanner;
pub(crate) use geometry::Geometry;
pub(crate) use header::FacePressed;
pub(crate) use redrawn::Redrawn;
pub(crate) use screen::{Screen, measure_screen};
pub(crate) use typeface::label;
pub(crate) use window::RoomForPanels;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        screen::plugin,
        window::plugin,
        typeface::plugin,
        sheet::plugin,
        frame::plugin,
        header::plugin,
        tiles::plugin,
        banner::plugin,
        toast::plugin,
    ));
}
