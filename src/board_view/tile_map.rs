//! Draws a grid of squares as one tile map the size of the viewport. After a move, only the changed cells are painted.

use bevy::{
    prelude::*,
    sprite_render::{AlphaMode2d, TileData, TilemapChunk, TilemapChunkTileData},
};
use minefield::Cell;

use super::{
    cell_tiles::{CellTiles, DimsFinishedNumbers, EarlierPosition, RepaintKey},
    odds::ShownOdds,
    sprite_sheet::{ExtraTiles, SpriteSheet},
};
use crate::{
    app::AppSystems,
    board::{Board, Shown, ShownMoves},
    drawing::{Redrawn, centred_on},
    layout::{Geometry, area_contains, cells_of, place},
    theme::Look,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Board, ShownOdds>()
        .register_required_components::<Board, EarlierPosition>()
        .init_resource::<DimsFinishedNumbers>()
        .add_systems(Update, (spawn_tile_map, paint_tiles).chain().in_set(AppSystems::Draw));
}

fn spawn_tile_map(
    geometry: Res<Geometry>,
    (odds, dims): (Shown<&ShownOdds>, Res<DimsFinishedNumbers>),
    look: Res<Look>,
    mut images: ResMut<Assets<Image>>,
    mut packed: Local<Option<(SpriteSheet, Handle<Image>)>>,
    mut map: Redrawn<(UVec2, Handle<Image>)>,
) {
    packed.take_if(|_| look.is_changed());
    let side = geometry.cell as u32;
    let needed = match (&odds.0, dims.0) {
        (Some(_), _) => ExtraTiles::DimmedAndOdds,
        (None, true) => ExtraTiles::Dimmed,
        (None, false) => ExtraTiles::None,
    };
    // The odds disappear for a moment at each move, so their tiles stay in the sheet until it has to be redrawn anyway.
    let kept = packed.as_ref().filter(|(sheet, _)| sheet.side == side).map_or(needed, |(sheet, _)| sheet.extras);
    let sheet = SpriteSheet { side, extras: needed.max(kept) };
    packed.take_if(|(old, _)| *old != sheet);
    let wanted = (geometry.footprint.is_grid() && !geometry.is_overview()).then(|| {
        let (_, image) = packed.get_or_insert_with(|| (sheet, images.add(sheet.pack(&look))));
        (geometry.cells_in_view().size().as_uvec2(), image.clone())
    });
    map.show(wanted, |&(chunk_size, ref sprite_sheet), root| {
        root.insert((
            TilemapChunkTileData(vec![None; chunk_size.element_product() as usize]),
            TilemapChunk {
                chunk_size,
                tile_display_size: UVec2::splat(side),
                tileset: sprite_sheet.clone(),
                alpha_mode: AlphaMode2d::Opaque,
            },
            Transform::default(),
        ));
    });
}

/// What the tile map showed when it was last painted.
#[derive(Default)]
struct PaintedTiles {
    repaint_key: Option<RepaintKey>,
    sunken: Vec<Cell>,
}

fn paint_tiles(
    cell_tiles: CellTiles,
    geometry: Res<Geometry>,
    mut moves: ShownMoves,
    map: Single<(&mut TilemapChunkTileData, &mut Transform)>,
    mut painted: Local<PaintedTiles>,
) {
    let (mut tiles, mut transform) = map.into_inner();
    let (cells, sunken) = (geometry.cells_in_view(), &cell_tiles.board.sunken);
    transform.set_if_neq(centred_on(geometry.cells(cells), 0.0));

    let repaint_key = Some(cell_tiles.repaint_key(cells));
    let mut stale: Vec<Cell> = Vec::new();
    if tiles.is_added() || cell_tiles.odds.is_changed() || painted.repaint_key != repaint_key {
        moves.clear();
        stale.extend(cells_of(cells));
    } else {
        stale.extend(moves.read().flat_map(|moved| &moved.changes).map(|change| change.cell));
        if cell_tiles.dims.0 {
            // A change can finish the numbers around it.
            stale.retain(|&cell| area_contains(cells.inflate(1), place(cell)));
            stale = stale.into_iter().flat_map(|cell| cell_tiles.board.size().block(cell)).collect();
        }
        if painted.sunken != *sunken {
            stale.extend(painted.sunken.iter().chain(sunken));
        }
    }
    for cell in stale.into_iter().filter(|&cell| area_contains(cells, place(cell))) {
        // The tile map counts rows from the bottom, and the board counts them from the top.
        let (column, row) = (place(cell).x - cells.min.x, cells.max.y - 1 - place(cell).y);
        tiles[(row * cells.width() + column) as usize] =
            Some(TileData::from_tileset_index(cell_tiles.tile(cell).layer()));
    }
    *painted = PaintedTiles { repaint_key, sunken: sunken.clone() };
}
