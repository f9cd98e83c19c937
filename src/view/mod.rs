//! What the player sees of the game. The view only reads.

mod banner;
mod frame;
mod geometry;
mod header;
mod lights;
mod looks;
mod odds;
mod panning;
mod pointer;
mod pulse;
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
pub(crate) use lights::{Light, Lights};
pub(crate) use odds::{Odds, ShownOdds};
pub(crate) use panning::Panning;
pub(crate) use pointer::ShownPointer;
pub(crate) use pulse::LongPressed;
pub(crate) use redrawn::Redrawn;
pub(crate) use screen::{Screen, measure_screen};
pub(crate) use sheet::{Sheet, Tile};
pub(crate) use typeface::label;
pub(crate) use window::ExtraRoom;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        screen::plugin,
        window::plugin,
        typeface::plugin,
        sheet::plugin,
        frame::plugin,
        header::plugin,
        tiles::plugin,
        lights::plugin,
        banner::plugin,
        toast::plugin,
        pulse::plugin,
        pointer::plugin,
    ));
}
