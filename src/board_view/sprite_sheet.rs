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
    pub extras: ExtraTiles,
}

/// The tiles that follow the 17. Most games never show one, so they are drawn only when needed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ExtraTiles {
    None,
    Dimmed,
    /// There are two hundred tiles with odds on them.
    DimmedAndOdds,
}

impl SpriteSheet {
    pub(super) fn pack(self, look: &Look) -> Image {
        let size = UVec2::splat(self.side);
        let tiles: Vec<Picture> = match self.extras {
            ExtraTiles::None => {
                Tile::all().take(Tile::PLAIN).map(|tile| look.draw(SpriteId::Tile(tile), size)).collect()
            }
            ExtraTiles::Dimmed => look.draw_all_tiles(size).take(Tile::WITHOUT_ODDS).collect(),
            ExtraTiles::DimmedAndOdds => look.draw_all_tiles(size).collect(),
        };
        Picture::stack(&tiles.into_iter().map(|tile| tile.on(look.palette.frame)).collect::<Vec<_>>())
    }
}
