//! Lightens the covered tile under the mouse. Classic squares keep their exact bitmaps.

use bevy::prelude::*;

use super::{
    cell_tiles::CellTiles,
    overlays::{CellOverlay, CellOverlays},
};
use crate::{
    app::AppSystems,
    layout::Geometry,
    theme::{SpriteId, Tile},
};

const DEPTH: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MouseOnBoard>().add_systems(Update, draw_hover.in_set(AppSystems::Draw));
}

/// The physical pixel that the mouse is on, while a click there would reach the board.
#[derive(Resource, Default)]
pub(crate) struct MouseOnBoard(pub Option<IVec2>);

fn draw_hover(mouse: Res<MouseOnBoard>, geometry: Res<Geometry>, tiles: CellTiles, mut overlays: CellOverlays) {
    let look = &overlays.textures.look;
    let (is_exact, colour) = (look.is_classic() && tiles.board.size().is_plain(), look.hover());
    let cell = mouse.0.filter(|_| tiles.board.is_playable() && !is_exact).and_then(|at| geometry.cell_at(at));
    let covered = cell.filter(|&cell| matches!(tiles.tile(cell), Tile::Covered | Tile::Question | Tile::Odds(_)));
    overlays.show(DEPTH, covered.map(|cell| CellOverlay::new(SpriteId::Wash, cell).coloured(colour)).into_iter());
}
