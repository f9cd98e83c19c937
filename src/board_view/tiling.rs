//! Draws a board that no tile map can: one of polygons, or one that wraps. Each cell and copy in view is a sprite.

use bevy::prelude::*;
use minefield::Cell;

use super::{
    cell_tiles::{CellTiles, RepaintKey},
    overlays::OPACITY_OF_COPIES,
};
use crate::{
    app::AppSystems,
    board::ShownMoves,
    drawing::{Redrawn, Textures, centred_on, fill},
    layout::{CellPlace, Footprint, Geometry},
    theme::{Look, SpriteId, Tile},
};

/// The sprites cover the view in blocks of this many physical pixels, so that most steps of a pan need no new ones.
const BLOCK: i32 = 192;
const GROUND_DEPTH: f32 = -0.1;
/// These are drawn beforehand, so that a click seldom waits for a picture.
const COMMON_TILES: [Tile; 7] =
    [Tile::Pressed, Tile::Flag, Tile::Open(0), Tile::Open(1), Tile::Open(2), Tile::Open(3), Tile::Open(4)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_ground, spawn_sprites, (pan_sprites, paint_sprites)).chain().in_set(AppSystems::Draw),
    );
}

/// The sprite of a cell, or of one of its copies.
#[derive(Component)]
pub struct CellSprite {
    /// The cell that it shows.
    pub cell: Cell,
    /// Whether it lies in the rim of a board that wraps.
    pub is_copy: bool,
    place: CellPlace,
    tile: Option<Tile>,
}

impl CellSprite {
    /// Which tile it shows. The first 17 are in the order of the sprite sheet.
    pub fn layer(&self) -> Option<u16> {
        self.tile.map(Tile::layer)
    }
}

/// The parent of the sprites, which lies at the board's corner.
#[derive(Component)]
struct SpriteAnchor;

#[derive(PartialEq)]
struct TilingInView {
    footprint: Footprint,
    zoom: f32,
    /// The pixels that have sprites, from the board's corner.
    covered: IRect,
}

fn draw_ground(geometry: Res<Geometry>, look: Res<Look>, mut drawn: Redrawn<IRect>) {
    drawn.show_sprites((!geometry.footprint.is_grid()).then_some(geometry.viewport), |&area, root| {
        fill(root, area, look.ground(), GROUND_DEPTH);
    });
}

fn spawn_sprites(geometry: Res<Geometry>, mut textures: Textures, mut drawn: Redrawn<TilingInView>) {
    let Geometry { footprint, cell: zoom, viewport, board, .. } = *geometry;
    let blocks = |pixel: IVec2| (pixel - board.min).div_euclid(IVec2::splat(BLOCK)) * BLOCK;
    let whole = IRect::from_corners(IVec2::ZERO, board.size());
    let covered = IRect::from_corners(blocks(viewport.min), blocks(viewport.max) + BLOCK).intersect(whole);
    let wanted = (!footprint.is_grid() && !geometry.is_overview()).then_some(TilingInView { footprint, zoom, covered });
    drawn.show_sprites(wanted, |_, root| {
        let mut at_corner = *geometry;
        at_corner.board = whole;
        let mut prepared = Vec::new();
        root.insert(SpriteAnchor).with_children(|root| {
            for placement in at_corner.placements_in(covered) {
                let (place, opacity) =
                    (at_corner.place(placement), if placement.is_copy { OPACITY_OF_COPIES } else { 1.0 });
                root.spawn((
                    CellSprite { cell: placement.cell, is_copy: placement.is_copy, place, tile: None },
                    Sprite::from_color(Color::WHITE.with_alpha(opacity), place.area.size().as_vec2()),
                    centred_on(place.area, 0.0),
                ));
                if !prepared.contains(&placement.piece) {
                    prepared.push(placement.piece);
                    COMMON_TILES.into_iter().for_each(|tile| _ = image_of(tile, place, &mut textures));
                }
            }
        });
    });
}

fn pan_sprites(geometry: Res<Geometry>, mut anchor: Single<&mut Transform, With<SpriteAnchor>>) {
    anchor.set_if_neq(centred_on(IRect::from_corners(geometry.board.min, geometry.board.min), 0.0));
}

/// What the sprites showed when they were last painted.
#[derive(PartialEq)]
struct PaintedSprites {
    anchor: Entity,
    repaint_key: RepaintKey,
    sunken: Vec<Cell>,
}

fn paint_sprites(
    (cell_tiles, mut moves): (CellTiles, ShownMoves),
    anchor: Single<Entity, With<SpriteAnchor>>,
    sprites: Query<(&mut CellSprite, &mut Sprite, &mut Transform)>,
    mut textures: Textures,
    mut painted: Local<Option<PaintedSprites>>,
) {
    let repaint_key = cell_tiles.repaint_key(IRect::EMPTY);
    let now = Some(PaintedSprites { anchor: *anchor, repaint_key, sunken: cell_tiles.board.sunken.clone() });
    if moves.read().count() == 0 && !cell_tiles.odds.is_changed() && *painted == now {
        return;
    }
    *painted = now;
    for (mut shown, mut sprite, mut transform) in sprites {
        let tile = cell_tiles.tile(shown.cell);
        if shown.tile != Some(tile) {
            (shown.tile, sprite.image) = (Some(tile), image_of(tile, shown.place, &mut textures));
            // Bevy draws sprites in one go if they have one picture and follow each other in depth.
            transform.translation.z = depth_of(&sprite.image);
        }
    }
}

fn image_of(tile: Tile, place: CellPlace, textures: &mut Textures) -> Handle<Image> {
    textures.cell_image(SpriteId::Tile(tile), place.silhouette, place.area.size())
}

/// Each picture has a depth of its own, below everything that lies on the board.
fn depth_of(image: &Handle<Image>) -> f32 {
    let AssetId::Index { index, .. } = image.id() else { return 0.0 };
    (index.to_bits() % 10_000) as f32 * 1e-5
}
