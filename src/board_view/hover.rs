//! Lightens the covered tile under the mouse, in the modern themes.

use bevy::prelude::*;

use super::cell_tiles::CellTiles;
use crate::{
    app::AppSystems,
    drawing::{Redrawn, Textures},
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

fn draw_hover(
    mouse: Res<MouseOnBoard>,
    geometry: Res<Geometry>,
    tiles: CellTiles,
    mut textures: Textures,
    mut drawn: Redrawn<IRect>,
) {
    let cell = mouse
        .0
        .filter(|_| tiles.board.is_playable() && !textures.look.is_classic())
        .and_then(|at| tiles.board.size().cell_at(geometry.point(at)));
    let covered = cell.filter(|&cell| matches!(tiles.tile(cell), Tile::Covered | Tile::Question | Tile::Odds(_)));
    let gap = (geometry.cell as i32 / 32).max(1);
    drawn.show(covered.map(|cell| geometry.cell(cell).inflate(-gap)), |&area, root| {
        root.insert(textures.sprite(SpriteId::Hover, area, DEPTH));
    });
}
