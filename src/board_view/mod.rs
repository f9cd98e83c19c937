//! Draws the board. It only reads the game, and never changes it.

mod animations;
mod cell_tiles;
mod counted;
mod cursor;
mod groups;
mod highlights;
mod hover;
mod long_press_ring;
mod minimap;
mod odds;
mod overlays;
mod sprite_sheet;
mod tile_map;
mod tiling;
mod tint;

use bevy::prelude::*;

pub(crate) use cell_tiles::{CellTiles, DimsFinishedNumbers, EarlierPosition};
pub(crate) use counted::{CountedCells, FingerOnBoard};
pub(crate) use cursor::{CellRectangle, KeyCursor, Selection};
pub(crate) use highlights::{Emphasis, Highlights, OutlinedGroup};
pub(crate) use hover::MouseOnBoard;
pub(crate) use long_press_ring::{HeldPress, LongPressRing};
pub(crate) use minimap::MINIMAP_DEPTH;
pub(crate) use odds::{BoardOdds, ShownOdds};
pub use tiling::CellSprite;
pub(crate) use tint::BoardUsed;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        tile_map::plugin,
        tiling::plugin,
        counted::plugin,
        minimap::plugin,
        highlights::plugin,
        groups::plugin,
        cursor::plugin,
        animations::plugin,
        long_press_ring::plugin,
        hover::plugin,
        tint::plugin,
    ));
}
