//! The board, as one tile map the size of the viewport. Only the cells that changed are looked at.

use bevy::{
    prelude::*,
    sprite_render::{AlphaMode2d, TileData, TilemapChunk, TilemapChunkTileData},
};
use minefield::{Cell, Phase};

use super::{
    geometry::{CELL, Geometry, centred_on},
    looks::Looks,
    odds::ShownOdds,
    redrawn::Redrawn,
    sheet::Sheet,
};
use crate::{
    board::{CellsChanged, Session},
    schedule::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownOdds>().add_systems(Update, (spawn_tile_map, paint_tiles).chain().in_set(Step::Draw));
}

/// The columns and rows that the map holds. Their number stays the same while the board pans.
fn mapped(geometry: &Geometry) -> IRect {
    let cell = CELL * geometry.zoom;
    let all = geometry.board.size() / cell;
    let count = (geometry.viewport.size() / cell + 2).min(all);
    let first = ((geometry.viewport.min - geometry.board.min) / cell).min(all - count);
    IRect::from_corners(first, first + count)
}

fn spawn_tile_map(geometry: Res<Geometry>, sheet: Res<Sheet>, mut map: Redrawn<(UVec2, i32)>) {
    map.show(Some((mapped(&geometry).size().as_uvec2(), geometry.zoom)), |&(chunk_size, zoom), root| {
        root.insert((
            TilemapChunkTileData(vec![None; chunk_size.element_product() as usize]),
            TilemapChunk {
                chunk_size,
                tile_display_size: UVec2::splat((CELL * zoom) as u32),
                tileset: sheet.tiles.clone(),
                alpha_mode: AlphaMode2d::Opaque,
            },
            Transform::default(),
        ));
    });
}

/// When any of this changes, any tile may.
#[derive(PartialEq)]
struct Scene {
    game: u64,
    cells: IRect,
    phase: Phase,
    is_paused: bool,
}

#[derive(Default)]
struct Painted {
    scene: Option<Scene>,
    sunken: Vec<Cell>,
}

fn paint_tiles(
    looks: Looks,
    geometry: Res<Geometry>,
    mut changes: MessageReader<CellsChanged>,
    map: Single<(&mut TilemapChunkTileData, &mut Transform)>,
    mut painted: Local<Painted>,
) {
    let Session { game, sunken, id, .. } = &*looks.session;
    let (mut tiles, mut transform) = map.into_inner();
    let cells = mapped(&geometry);
    let pixel = |cell: IVec2| geometry.board.min + cell * CELL * geometry.zoom;
    transform.set_if_neq(centred_on(IRect::from_corners(pixel(cells.min), pixel(cells.max)), 0.0));

    let scene = Some(Scene { game: *id, cells, phase: game.phase(), is_paused: game.is_paused() });
    let (columns, rows) = (cells.min.x as u16..cells.max.x as u16, cells.min.y as u16..cells.max.y as u16);
    let mut stale: Vec<Cell> = Vec::new();
    if tiles.is_added() || looks.odds.is_changed() || painted.scene != scene {
        changes.clear();
        stale.extend(rows.clone().flat_map(|row| columns.clone().map(move |column| Cell::new(column, row))));
    } else {
        stale.extend(changes.read().flat_map(|changed| &changed.0).map(|change| change.cell));
        if painted.sunken != *sunken {
            stale.extend(painted.sunken.iter().chain(sunken));
        }
    }
    for cell in stale.into_iter().filter(|cell| columns.contains(&cell.column) && rows.contains(&cell.row)) {
        // The map's first row is its lowest.
        let place = usize::from(rows.end - 1 - cell.row) * columns.len() + usize::from(cell.column - columns.start);
        tiles[place] = Some(TileData::from_tileset_index(looks.tile(cell).layer()));
    }
    *painted = Painted { scene, sunken: sunken.clone() };
}
