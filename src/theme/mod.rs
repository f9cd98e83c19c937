//! How things look: the colours and the pictures that the chosen theme comes to.

mod choices;
mod classic;
mod modern;
mod paints;
mod palette;
mod pen;
mod picture;
mod skin;
#[cfg(not(target_arch = "wasm32"))]
mod skin_files;
mod sprites;

use bevy::prelude::*;

use crate::app::{AddSetting, AppSystems};
pub(crate) use choices::{Motion, SystemPreferences, Theme, is_animated};
use paints::Paints;
pub(crate) use palette::Palette;
pub(crate) use picture::Picture;
pub(crate) use skin::Skin;
pub(crate) use sprites::{Face, Highlight, Odds, SpriteId, Tile};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Look { palette: &palette::CLASSIC, art: Art::Classic })
        .add_setting::<Theme>()
        .add_setting::<Motion>()
        .init_resource::<SystemPreferences>()
        .add_systems(Update, follow_theme.in_set(AppSystems::React));
}

/// The colours and the pictures in force.
#[derive(Resource, Clone, PartialEq)]
pub(crate) struct Look {
    pub palette: &'static Palette,
    art: Art,
}

#[derive(Clone, PartialEq)]
enum Art {
    Classic,
    Skin(Skin),
    Modern(&'static Paints),
}

impl Look {
    /// Whether the frame has bevels.
    pub(crate) fn is_classic(&self) -> bool {
        !matches!(self.art, Art::Modern(_))
    }

    /// Draws the sprite for showing at `size` pixels. A bitmap that only needs enlarging comes as it is.
    pub(crate) fn draw(&self, sprite: SpriteId, size: UVec2) -> Picture {
        self.draw_over(sprite, size, || self.draw(SpriteId::Tile(Tile::Covered), size))
    }

    /// The first `count` tiles, with the covered one drawn only once for all the odds.
    pub(crate) fn draw_tiles(&self, count: usize, size: UVec2) -> impl Iterator<Item = Picture> {
        let covered = self.draw(SpriteId::Tile(Tile::Covered), size);
        Tile::all().take(count).map(move |tile| self.draw_over(SpriteId::Tile(tile), size, || covered.clone()))
    }

    /// `covered` gives the tile that odds are written on.
    fn draw_over(&self, sprite: SpriteId, size: UVec2, covered: impl FnOnce() -> Picture) -> Picture {
        match (&self.art, sprite) {
            (Art::Modern(_) | Art::Skin(_), SpriteId::Tile(Tile::Odds(odds))) => modern::write_odds(odds, covered()),
            (Art::Modern(paints), _) => modern::draw(sprite, size, paints),
            (Art::Skin(skin), SpriteId::Tile(tile)) => skin.tile(tile).resized(size),
            (Art::Classic | Art::Skin(_), _) => classic::draw(sprite, size),
        }
    }

    /// The colour of a cell that is too small for its tile.
    pub(crate) fn dot(&self, tile: Tile) -> Color {
        if let Art::Modern(paints) = self.art { paints.dot(tile) } else { classic::dot(tile) }
    }
}

fn follow_theme(theme: Res<Theme>, system: Res<SystemPreferences>, skin: Option<Res<Skin>>, mut look: ResMut<Look>) {
    let (palette, art) = match (*theme, skin) {
        (Theme::Skin, Some(skin)) => (&palette::CLASSIC, Art::Skin(skin.clone())),
        (Theme::Classic | Theme::Skin, _) => (&palette::CLASSIC, Art::Classic),
        (Theme::System, _) if system.dark => (&palette::DARK, Art::Modern(&paints::DARK)),
        (Theme::Dark, _) => (&palette::DARK, Art::Modern(&paints::DARK)),
        (Theme::Light | Theme::System, _) => (&palette::LIGHT, Art::Modern(&paints::LIGHT)),
        (Theme::Contrast, _) => (&palette::CONTRAST, Art::Modern(&paints::CONTRAST)),
    };
    look.set_if_neq(Look { palette, art });
}
