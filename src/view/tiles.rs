//! The board, as one tile map. Only the cells that changed are looked at.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    sprite_render::{AlphaMode2d, TileData, TilemapChunk, TilemapChunkTileData},
};
use minefield::{Cell, Cover, Phase};

use super::{
    geometry::{CELL, Geometry, centred_on},
    redrawn::Redrawn,
    sheet::{Sheet, Tile},
};
use crate::{
    board::{AdjacentCount, CellIndex, CellState, CellsChanged, Content, Session},
    schedule::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (place_tile_map, paint_tiles).chain().in_set(Step::Draw));
}

fn place_tile_map(geometry: Res<Geometry>, sheet: Res<Sheet>, mut map: Redrawn<(IRect, i32)>) {
    map.show(Some((geometry.board, CELL * geometry.zoom)), |&(area, cell), root| {
        let chunk_size = (area.size() / cell).as_uvec2();
        root.insert((
            TilemapChunkTileData(vec![None; chunk_size.element_product() as usize]),
            TilemapChunk {
                chunk_size,
                tile_display_size: UVec2::splat(cell as u32),
                tileset: sheet.tiles.clone(),
                alpha_mode: AlphaMode2d::Opaque,
            },
            centred_on(area, 0.0),
        ));
    });
}

/// When any of this changes, any tile may.
#[derive(PartialEq)]
struct Scene {
    game: u64,
    is_over: bool,
    is_paused: bool,
}

#[derive(Default)]
struct Painted {
    scene: Option<Scene>,
    sunken: Vec<Cell>,
}

fn paint_tiles(
    looks: Looks,
    mut changes: MessageReader<CellsChanged>,
    mut map: Single<&mut TilemapChunkTileData>,
    mut painted: Local<Painted>,
) {
    let Session { game, sunken, id, .. } = &*looks.session;
    let size = game.size();
    let scene = Some(Scene { game: *id, is_over: game.phase().is_over(), is_paused: game.is_paused() });
    let mut stale: Vec<Cell> = Vec::new();
    if map.is_added() || painted.scene != scene {
        changes.clear();
        stale.extend(size.cells());
    } else {
        stale.extend(changes.read().flat_map(|changed| &changed.0).map(|change| change.cell));
        if painted.sunken != *sunken {
            stale.extend(painted.sunken.iter().chain(sunken));
        }
    }
    for cell in stale {
        // The map's first row is its lowest.
        let place = size.index(Cell::new(cell.column, size.rows() - 1 - cell.row));
        map[place] = Some(TileData::from_tileset_index(looks.tile(cell).layer()));
    }
    *painted = Painted { scene, sunken: sunken.clone() };
}

#[derive(SystemParam)]
struct Looks<'w, 's> {
    session: Res<'w, Session>,
    index: Res<'w, CellIndex>,
    cells: Query<'w, 's, (&'static CellState, &'static Content, &'static AdjacentCount)>,
}

impl Looks<'_, '_> {
    fn tile(&self, cell: Cell) -> Tile {
        let (state, content, adjacent) = self.cells.get(self.index.entity(cell)).expect("the index holds only cells");
        let is_sunken = self.session.sunken.contains(&cell);
        match (state.0, content, self.session.game.phase()) {
            _ if self.session.game.is_paused() => Tile::Covered,
            (Cover::Open, Content::Mine, _) => Tile::MineExploded,
            (Cover::Open, Content::Safe, _) => Tile::Open(adjacent.0),
            (Cover::Flag, Content::Safe, Phase::Lost) => Tile::FlagWrong,
            (Cover::Flag, ..) | (_, Content::Mine, Phase::Won) => Tile::Flag,
            (_, Content::Mine, Phase::Lost) => Tile::Mine,
            (Cover::Question, ..) if is_sunken => Tile::QuestionPressed,
            (Cover::Question, ..) => Tile::Question,
            (Cover::Blank, ..) if is_sunken => Tile::Pressed,
            (Cover::Blank, ..) => Tile::Covered,
        }
    }
}
