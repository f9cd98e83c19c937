//! Where everything goes: how much room there is, the size of the cells, panning, and the size of the window.

mod arranging;
mod extra_room;
mod geometry;
mod panning;
mod readings;
mod room;
mod sizing;
mod window;
mod zoom;

use bevy::prelude::*;

use crate::app::AddSetting;
pub(crate) use arranging::arrange_game;
pub(crate) use extra_room::ExtraRoom;
pub(crate) use geometry::{DIGIT, Geometry, Track, cells_of, has, place, sides};
pub(crate) use panning::Panning;
pub(crate) use readings::{NegativeCounter, Readings};
pub(crate) use room::Room;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use sizing::Sizing;
pub(crate) use zoom::ChosenZoom;

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<ChosenZoom>().add_setting::<NegativeCounter>().add_plugins((
        room::plugin,
        window::plugin,
        extra_room::plugin,
    ));
}
