//! What the player sees of the game. The view only reads.

mod animations;
mod arranging;
pub(crate) mod banner;
mod cell_tiles;
mod cursor;
mod dots;
mod extra_room;
mod frame;
mod geometry;
mod header;
mod lights;
mod odds;
mod panning;
mod pointer;
mod pulse;
mod readings;
mod redrawn;
mod screen;
mod shapes;
mod sheet;
mod sizing;
mod tiles;
mod toast;
mod typeface;
mod window;

use bevy::prelude::*;

pub(crate) use banner::DismissBanner;
pub(crate) use cell_tiles::CellTiles;
pub(crate) use cursor::{KeyCursor, Selection};
pub(crate) use extra_room::ExtraRoom;
pub(crate) use geometry::{Geometry, Track};
pub(crate) use header::FacePressed;
pub(crate) use lights::Lights;
pub(crate) use odds::{BoardOdds, ShownOdds};
pub(crate) use panning::Panning;
pub(crate) use pointer::ShownPointer;
pub(crate) use pulse::LongPressed;
pub(crate) use redrawn::Redrawn;
pub(crate) use screen::Screen;
pub(crate) use sheet::Sheet;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use sizing::Sizing;
pub(crate) use typeface::{LINE_HEIGHT, label};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        screen::plugin,
        (window::plugin, extra_room::plugin),
        typeface::plugin,
        sheet::plugin,
        frame::plugin,
        header::plugin,
        tiles::plugin,
        dots::plugin,
        lights::plugin,
        cursor::plugin,
        animations::plugin,
        banner::plugin,
        toast::plugin,
        pulse::plugin,
        pointer::plugin,
    ));
}
