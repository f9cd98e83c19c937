//! The board, as one tile map the size of the viewport. Only the cells that changed are looked at.

use bevy::{
    prelude::*,
    sprite_render::{AlphaMode2d, TileData, TilemapChunk, TilemapChunkTileData},
};
use minefield::Cell;

use super::{
    cell_tiles::{CellTiles, Scene},
    geometry::{Geometry, cells_of, centred_on, has, place},
    odds::ShownOdds,
    redrawn::Redrawn,
    sheet::{Sheet, TileSet},
};
use crate::{board::Moved, schedule::Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownOdds>().add_systems(Update, (spawn_tile_map, paint_tiles).chain().in_set(Step::Draw));
}

fn spawn_tile_map(
    geometry: Res<Geometry>,
    odds: Res<ShownOdds>,
    mut last: Local<Option<TileSet>>,
    mut sheet: Sheet,
    mut map: Redrawn<(UVec2, TileSet)>,
) {
    let side = geometry.cell as u32;
    // The overlay is away for a moment at each move, so its tiles stay until the sheet has to be drawn anew.
    let has_odds = odds.0.is_some() || *last == Some(TileSet { side, has_odds: true });
    let set = *last.insert(TileSet { side, has_odds });
    let wanted = (!geometry.is_dotted()).then(|| (geometry.cells_in_view().size().as_uvec2(), set));
    map.show(wanted, |&(chunk_size, set), root| {
        root.insert((
            TilemapChunkTileData(vec![None; chunk_size.element_product() as usize]),
            TilemapChunk {
                chunk_size,
                tile_display_size: UVec2::splat(set.side),
                tileset: sheet.tiles(set),
                alpha_mode: AlphaMode2d::Opaque,
            },
            Transform::default(),
        ));
    });
}

#[derive(Default)]
struct Painted {
    scene: Option<Scene>,
    sunken: Vec<Cell>,
}

fn paint_tiles(
    cell_tiles: CellTiles,
    geometry: Res<Geometry>,
    mut moves: MessageReader<Moved>,
    map: Single<(&mut TilemapChunkTileData, &mut Transform)>,
    mut painted: Local<Painted>,
) {
    let (mut tiles, mut transform) = map.into_inner();
    let (cells, sunken) = (geometry.cells_in_view(), &cell_tiles.session.sunken);
    transform.set_if_neq(centred_on(geometry.cells(cells), 0.0));

    let scene = Some(cell_tiles.scene(cells));
    let mut stale: Vec<Cell> = Vec::new();
    if tiles.is_added() || cell_tiles.odds.is_changed() || painted.scene != scene {
        moves.clear();
        stale.extend(cells_of(cells));
    } else {
        stale.extend(moves.read().flat_map(|moved| &moved.changes).map(|change| change.cell));
        if painted.sunken != *sunken {
            stale.extend(painted.sunken.iter().chain(sunken));
        }
    }
    for cell in stale.into_iter().filter(|&cell| has(cells, place(cell))) {
        // The map's first row is its lowest.
        let (column, row) = (place(cell).x - cells.min.x, cells.max.y - 1 - place(cell).y);
        tiles[(row * cells.width() + column) as usize] =
            Some(TileData::from_tileset_index(cell_tiles.tile(cell).layer()));
    }
    *painted = Painted { scene, sunken: sunken.clone() };
}
