//! Packs the 17 tiles into one sprite sheet: a texture with a layer for each, which the tile map draws from.
//!
//! In the classic theme the tiles are the 17 bitmaps in `assets/tiles`. [`Tile::layer`] gives each its place.

use bevy::prelude::*;

use crate::theme::{Look, Picture, SpriteId, Tile};

/// Which sprite sheet is needed.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct SpriteSheet {
    /// The side of a tile, in physical pixels.
    pub side: u32,
    /// The tiles with odds on them follow the 17. There are two hundred, and most games never show one.
    pub has_odds: bool,
}

impl SpriteSheet {
    pub(super) fn pack(self, look: &Look) -> Image {
        let size = UVec2::splat(self.side);
        let tiles: Vec<Picture> = if self.has_odds {
            look.draw_all_tiles(size).collect()
        } else {
            Tile::all().take(Tile::PLAIN).map(|tile| look.draw(SpriteId::Tile(tile), size)).collect()
        };
        Picture::stack(&tiles.into_iter().map(|tile| tile.on(look.palette.frame)).collect::<Vec<_>>())
    }
}
