//! The colours and the pictures in force.

use bevy::prelude::*;

use super::{
    choices::Theme,
    classic, classic_polygons,
    dimming::dim,
    gallery, marks, modern,
    paints::{self, Paints},
    palette::{self, Palette},
    pen::Pen,
    picture::Picture,
    silhouette::Silhouette,
    skin::Skin,
    sprites::{Highlight, Odds, SpriteId, Tile},
};

/// The tiles of a theme's preview, row by row.
const PREVIEW: [Tile; 6] = [Tile::Open(1), Tile::Flag, Tile::Covered, Tile::Open(2), Tile::Open(3), Tile::Covered];

#[derive(Resource, Clone, PartialEq)]
pub(crate) struct Look {
    pub palette: &'static Palette,
    art: Art,
    /// The player's skin is kept under any theme, for its preview.
    skin: Option<Skin>,
}

#[derive(Clone, PartialEq)]
enum Art {
    Classic,
    Skin(Skin),
    Modern(&'static Paints),
}

impl Look {
    pub(super) fn of(theme: Theme, skin: Option<Skin>) -> Self {
        let (palette, art) = match (theme, &skin) {
            (Theme::Skin, Some(skin)) => (&palette::CLASSIC, Art::Skin(skin.clone())),
            (Theme::Classic | Theme::Skin, _) => (&palette::CLASSIC, Art::Classic),
            (Theme::Dark, _) => (&palette::DARK, Art::Modern(&paints::DARK)),
            (Theme::Light | Theme::System, _) => (&palette::LIGHT, Art::Modern(&paints::LIGHT)),
            (Theme::Contrast, _) => (&palette::CONTRAST, Art::Modern(&paints::CONTRAST)),
        };
        Self { palette, art, skin }
    }

    /// Whether the frame and the widgets are those of Windows XP.
    pub(crate) fn is_classic(&self) -> bool {
        !matches!(self.art, Art::Modern(_))
    }

    /// Draws the sprite for showing at `size` pixels. A bitmap that shows at a whole multiple comes as it is.
    pub(crate) fn draw(&self, sprite: SpriteId, size: UVec2) -> Picture {
        let blank = || Pen::blank(size);
        match (sprite, &self.art) {
            (SpriteId::Tile(Tile::Odds(odds)), _) => {
                self.write_odds(odds, Pen::new(self.draw_whole(Tile::Covered, size)))
            }
            (SpriteId::Tile(Tile::Dimmed(number)), _) => self.dim(number, |tile| self.draw_whole(tile, size)),
            (SpriteId::Tile(tile), Art::Skin(skin)) if usize::from(tile.layer()) < Tile::PLAIN => {
                skin.tile(tile).resized(size)
            }
            (SpriteId::Tile(tile), Art::Modern(paints)) => modern::draw_tile(tile, blank(), paints),
            (SpriteId::Tile(tile), _) => classic::tile(tile).fitted(size),
            (SpriteId::Face(face), Art::Modern(paints)) => modern::draw_face(face, size, paints),
            (SpriteId::Face(face), _) => classic::face(face).fitted(size),
            (SpriteId::Digit(sign), Art::Modern(paints)) => modern::draw_digit(sign, size, paints),
            (SpriteId::Digit(sign), _) => classic::digit(sign).fitted(size),
            (SpriteId::Display, Art::Modern(paints)) => modern::draw_display(size, paints),
            (SpriteId::Display, _) => Picture::filled(UVec2::ONE, Color::BLACK),
            (SpriteId::Highlight(Highlight::Safe), Art::Classic | Art::Skin(_)) => classic::draw_proved_safe(size),
            (SpriteId::Highlight(Highlight::Mine), Art::Classic | Art::Skin(_)) => classic::draw_proved_mine(size),
            (SpriteId::Highlight(highlight), _) => marks::draw_highlight(highlight, blank(), self.palette),
            (SpriteId::RingedDigit(digit, ring), _) => {
                marks::draw_ringed_digit(digit, ring, size, self.palette, self.paints())
            }
            (SpriteId::HighlightAtEdge(highlight), _) => marks::draw_at_edge(highlight, blank(), self.palette),
            (SpriteId::Wash, _) => modern::draw_wash(blank()),
            (SpriteId::Counted, _) => marks::draw_counted(blank()),
            (SpriteId::Explosion, _) => modern::draw_explosion(size),
            (SpriteId::Icon(icon), _) => icon.draw(size),
            (SpriteId::Preview(theme), _) => self.draw_preview(theme, size),
            (SpriteId::Gallery(shape), _) => gallery::draw_shape(shape, size),
        }
    }

    /// Draws a sprite for a cell that is no square. A skin has only squares, so the classic look stands in for it.
    pub(crate) fn draw_on_cell(&self, sprite: SpriteId, silhouette: Silhouette) -> Picture {
        let (mut pen, draw) = (Pen::of_cell(silhouette), |tile| self.draw_on_cell(SpriteId::Tile(tile), silhouette));
        match (sprite, &self.art) {
            (SpriteId::Tile(Tile::Odds(odds)), _) => {
                pen.picture = draw(Tile::Covered);
                self.write_odds(odds, pen)
            }
            (SpriteId::Tile(Tile::Dimmed(number)), _) => self.dim(number, draw),
            (SpriteId::Tile(tile), Art::Modern(paints)) => modern::draw_tile(tile, pen, paints),
            (SpriteId::Tile(tile), _) => classic_polygons::draw_tile(tile, pen),
            (SpriteId::Highlight(highlight), _) => marks::draw_highlight(highlight, pen, self.palette),
            (SpriteId::HighlightAtEdge(highlight), _) => marks::draw_at_edge(highlight, pen, self.palette),
            (SpriteId::Wash, _) => modern::draw_wash(pen),
            (SpriteId::Counted, _) => marks::draw_counted(pen),
            _ => self.draw(sprite, pen.picture.size),
        }
    }

    /// The colour between and around cells that are no squares. The classic frame is too like a covered cell.
    pub(crate) fn ground(&self) -> Color {
        if self.is_classic() { Color::srgb_u8(0x98, 0x98, 0x98) } else { self.palette.frame }
    }

    /// The colour that lies over a covered tile under the pointer.
    pub(crate) fn hover(&self) -> Color {
        match self.art {
            Art::Modern(paints) if paints.covered == Color::srgb(1.0, 1.0, 1.0) => paints.on_covered.with_alpha(0.25),
            Art::Modern(paints) => paints.on_covered.with_alpha(0.13),
            Art::Classic | Art::Skin(_) => Color::WHITE.with_alpha(0.3),
        }
    }

    /// Every tile of squares at `size`. Each is drawn only when the iterator reaches it.
    pub(crate) fn draw_all_tiles(&self, size: UVec2) -> impl Iterator<Item = Picture> {
        let covered = self.draw_whole(Tile::Covered, size);
        Tile::all().take(Tile::OF_SQUARES).map(move |tile| match tile {
            Tile::Odds(odds) => self.write_odds(odds, Pen::new(covered.clone())),
            plain => self.draw_whole(plain, size),
        })
    }

    /// The colour of a cell that is too small for its tile.
    pub(crate) fn dot(&self, tile: Tile) -> Color {
        if let Art::Modern(paints) = self.art { paints.dot(tile) } else { classic::dot(tile) }
    }

    /// The classic numbers have nearly the colours of the light theme's.
    fn paints(&self) -> &'static Paints {
        if let Art::Modern(paints) = self.art { paints } else { &paints::LIGHT }
    }

    /// Draws a tile with exactly `size` pixels, so that it can be drawn on.
    fn draw_whole(&self, tile: Tile, size: UVec2) -> Picture {
        self.draw(SpriteId::Tile(tile), size).resized(size)
    }

    fn dim(&self, number: u8, draw: impl Fn(Tile) -> Picture) -> Picture {
        let is_contrast = *self.palette == palette::CONTRAST;
        let least = if is_contrast { palette::CONTRAST_OF_SMALL_TEXT } else { palette::CONTRAST_OF_LARGE_TEXT };
        dim(&draw(Tile::Open(number)), draw(Tile::Open(0)), least)
    }

    fn write_odds(&self, odds: Odds, covered: Pen) -> Picture {
        if self.is_classic() {
            marks::write_odds(odds, covered, Rect::new(1.0, 1.0, 15.0, 15.0), 0.0)
        } else {
            marks::write_odds(odds, covered, modern::TOP, modern::CORNER)
        }
    }

    /// Draws three columns and two rows of a theme's tiles. The system's theme is light above and dark below.
    fn draw_preview(&self, theme: Theme, size: UVec2) -> Picture {
        let (mut preview, side) = (Picture::filled(size, Color::NONE), (size / UVec2::new(3, 2)).min_element().max(1));
        for (place, tile) in (0..).zip(PREVIEW) {
            let shown = if theme == Theme::System && place >= 3 { Theme::Dark } else { theme };
            let look = Self::of(shown, self.skin.clone());
            let picture = look.draw_whole(tile, UVec2::splat(side)).on(look.palette.frame);
            preview.paste(&picture, UVec2::new(place % 3, place / 3) * side);
        }
        preview
    }
}
