//! The colours of the board and the displays in the themes that are drawn.

use bevy::prelude::*;
use minefield::Neighbourhood;

use super::{palette::rgb, sprites::Tile};

#[derive(PartialEq)]
pub(super) struct Paints {
    pub covered: Color,
    /// A covered tile shades from this colour at its top to `covered`.
    pub shine: Color,
    /// The lower edge of a covered tile.
    pub lip: Color,
    pub on_covered: Color,
    pub open: Color,
    /// An open cell that is no square.
    pub open_polygon: Color,
    /// The colours of 1 to 12. The first eight are near their classic hues.
    pub numbers: [Color; Neighbourhood::MAX_NEIGHBOURS],
    pub mine: Color,
    pub display: Color,
    pub digits: Color,
}

macro_rules! rgbs {
    ($($hex:literal)*) => { [$(rgb($hex)),*] };
}

pub(super) static LIGHT: Paints = Paints {
    covered: rgb(0x517DD0),
    shine: rgb(0x6F9AE6),
    lip: rgb(0x35569B),
    on_covered: rgb(0xFFFFFF),
    open: rgb(0xFFFFFF),
    open_polygon: rgb(0xFFFFFF),
    numbers: rgbs!(0x1662D8 0x157A38 0xD0202C 0x3C2A9C 0x8A3410 0x00747E 0x16181D 0x636A78 0xA01880 0x8A5A00 0x0B5C8A 0x5A6600),
    mine: rgb(0x1C2230),
    display: rgb(0xFFFFFF),
    digits: rgb(0x182033),
};

pub(super) static DARK: Paints = Paints {
    covered: rgb(0x4D6BA3),
    shine: rgb(0x5C7CB8),
    lip: rgb(0x30466F),
    on_covered: rgb(0xFFFFFF),
    open: rgb(0x1A202B),
    open_polygon: rgb(0x242C3B),
    numbers: rgbs!(0x6FB1FF 0x63D385 0xFF7B7B 0xBDA2FF 0xFFB060 0x4FD6DC 0xF2F4F8 0xA4ACBC 0xFF9AE0 0xF0D060 0x9AD8FF 0xC0E070),
    mine: rgb(0xE6EAF2),
    display: rgb(0x212838),
    digits: rgb(0xF2F4F8),
};

pub(super) static CONTRAST: Paints = Paints {
    covered: rgb(0xFFFFFF),
    shine: rgb(0xFFFFFF),
    lip: rgb(0x9A9A9A),
    on_covered: rgb(0x000000),
    open: rgb(0x161616),
    open_polygon: rgb(0x2A2A2A),
    numbers: rgbs!(0x6CC8FF 0x50FF70 0xFF9090 0xE0B0FF 0xFFD000 0x00FFFF 0xFFFFFF 0xD0D0D0 0xFFA0F0 0xFFFF70 0xB0E4FF 0xC8FF70),
    mine: rgb(0xFFFFFF),
    display: rgb(0x2A2A2A),
    digits: rgb(0xFFFFFF),
};

impl Paints {
    pub(super) fn dot(&self, tile: Tile) -> Color {
        match tile {
            Tile::Open(0) => self.open,
            Tile::Open(number) | Tile::Dimmed(number) => self.open.mix(&self.numbers[usize::from(number - 1)], 0.25),
            Tile::Flag | Tile::MineExploded => self.numbers[2],
            Tile::Mine | Tile::FlagWrong => self.lip.darker(0.05),
            _ => self.covered,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theme::{Look, SpriteId, Theme, modern, palette::contrast, pen::Pen};

    /// The contrast between the two colours that cover most of the tile: the ground, and what is written on it.
    fn contrast_within(tile: Tile, theme: Theme) -> f32 {
        let picture = Look::of(theme, None).draw(SpriteId::Tile(tile), UVec2::splat(64));
        let mut counts = std::collections::HashMap::new();
        for row in picture.pixels.chunks(64).take(52).skip(12) {
            row[12..52].iter().for_each(|&pixel| *counts.entry(pixel).or_insert(0) += 1);
        }
        let mut colours: Vec<_> = counts.into_iter().collect();
        colours.sort_by_key(|&(_, count)| -count);
        let [ground, ink] = [0, 1].map(|place| Srgba::from_u8_array(colours[place].0).into());
        contrast(ground, ink)
    }

    #[test]
    fn every_number_has_a_contrast_of_at_least_4_5() {
        for (theme, paints) in [(Theme::Light, &LIGHT), (Theme::Dark, &DARK), (Theme::Contrast, &CONTRAST)] {
            for tile in Tile::all().filter(|tile| matches!(tile, Tile::Open(1..) | Tile::Question | Tile::Odds(_))) {
                let found = contrast_within(tile, theme);
                assert!(found >= 4.5, "layer {} has {found}", tile.layer());
            }
            assert!(paints.numbers.iter().all(|&number| contrast(number, paints.open_polygon) >= 4.5));
            assert!(contrast(paints.digits, paints.display) >= 4.5);
        }
    }

    #[test]
    fn a_dimmed_number_is_fainter_but_has_a_contrast_of_at_least_3_and_more_in_the_contrast_theme() {
        for theme in [Theme::Classic, Theme::Light, Theme::Dark, Theme::Contrast] {
            for number in 1..=12 {
                let found = contrast_within(Tile::Dimmed(number), theme);
                let least = if theme == Theme::Contrast { 4.5 } else { 3.0 };
                assert!((least..least + 0.2).contains(&found), "{number} has {found}");
            }
        }
    }

    #[test]
    fn tiles_differ_without_colour() {
        for paints in [&LIGHT, &DARK, &CONTRAST] {
            assert!(contrast(paints.covered, paints.open) >= 3.0);
            let greys = |tile| {
                let picture = modern::draw_tile(tile, Pen::blank(UVec2::splat(32)), paints).on(paints.open);
                picture.pixels.iter().map(|&pixel| Srgba::from_u8_array(pixel).luminance()).collect::<Vec<_>>()
            };
            let tiles: Vec<_> = Tile::all().take(Tile::PLAIN).map(greys).collect();
            for (place, tile) in tiles.iter().enumerate() {
                for (other_place, other) in tiles[..place].iter().enumerate() {
                    let apart = tile.iter().zip(other).filter(|&(a, b)| (a.max(*b) + 0.05) / (a.min(*b) + 0.05) >= 2.0);
                    assert!(apart.count() >= 16, "layers {other_place} and {place}");
                }
            }
        }
    }
}
