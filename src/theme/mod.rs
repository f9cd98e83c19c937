//! How things look: the colours and the pictures that the chosen theme and the system's wishes come to.

mod classic;
mod modern;
mod paints;
mod palette;
mod pen;
mod picture;
mod signs;
mod skin;
#[cfg(not(target_arch = "wasm32"))]
mod skin_files;

use bevy::prelude::*;

use paints::Paints;
pub(crate) use palette::Palette;
pub(crate) use picture::Picture;
pub(crate) use signs::{Face, Light, Odds, Sign, Tile};
pub(crate) use skin::Skin;

use crate::{
    schedule::Step,
    settings::{Motion, Settings, Theme},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Look { palette: &palette::CLASSIC, art: Art::Classic })
        .init_resource::<SystemWishes>()
        .add_systems(Update, follow_theme.in_set(Step::React));
}

/// What the player has asked of the desktop or the browser.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct SystemWishes {
    pub dark: bool,
    pub reduced_motion: bool,
}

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

    /// The sign, to be shown at `size` pixels. A bitmap that only needs enlarging comes as it is.
    pub(crate) fn draw(&self, sign: Sign, size: UVec2) -> Picture {
        self.draw_over(sign, size, || self.draw(Sign::Tile(Tile::Covered), size))
    }

    /// The first `count` tiles, with the covered one drawn only once for all the odds.
    pub(crate) fn draw_tiles(&self, count: usize, size: UVec2) -> impl Iterator<Item = Picture> {
        let covered = self.draw(Sign::Tile(Tile::Covered), size);
        Tile::all().take(count).map(move |tile| self.draw_over(Sign::Tile(tile), size, || covered.clone()))
    }

    /// `covered` gives the tile that odds are written on.
    fn draw_over(&self, sign: Sign, size: UVec2, covered: impl FnOnce() -> Picture) -> Picture {
        match (&self.art, sign) {
            (Art::Modern(_) | Art::Skin(_), Sign::Tile(Tile::Odds(odds))) => modern::write_odds(odds, covered()),
            (Art::Modern(paints), _) => modern::draw(sign, size, paints),
            (Art::Skin(skin), Sign::Tile(tile)) => skin.tile(tile).resized(size),
            (Art::Classic | Art::Skin(_), _) => classic::draw(sign, size),
        }
    }

    /// The colour of a cell that is too small for its tile.
    pub(crate) fn dot(&self, tile: Tile) -> Color {
        if let Art::Modern(paints) = self.art { paints.dot(tile) } else { classic::dot(tile) }
    }
}

pub(crate) fn is_animated(settings: &Settings, wishes: SystemWishes) -> bool {
    match settings.motion {
        Motion::ByTheme => {
            matches!(settings.theme, Theme::Light | Theme::Dark | Theme::System) && !wishes.reduced_motion
        }
        Motion::Full => true,
        Motion::Reduced => false,
    }
}

fn follow_theme(settings: Res<Settings>, wishes: Res<SystemWishes>, skin: Option<Res<Skin>>, mut look: ResMut<Look>) {
    let (palette, art) = match (settings.theme, skin) {
        (Theme::Skin, Some(skin)) => (&palette::CLASSIC, Art::Skin(skin.clone())),
        (Theme::Classic | Theme::Skin, _) => (&palette::CLASSIC, Art::Classic),
        (Theme::System, _) if wishes.dark => (&palette::DARK, Art::Modern(&paints::DARK)),
        (Theme::Dark, _) => (&palette::DARK, Art::Modern(&paints::DARK)),
        (Theme::Light | Theme::System, _) => (&palette::LIGHT, Art::Modern(&paints::LIGHT)),
        (Theme::Contrast, _) => (&palette::CONTRAST, Art::Modern(&paints::CONTRAST)),
    };
    look.set_if_neq(Look { palette, art });
}
