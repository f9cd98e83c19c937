//! Covered tiles with a mine probability written on them. The digits say it all, and the tint only repeats them.

use bevy::prelude::*;
use minefield::{Cell, Size};

/// Five pixels wide and seven high, a row to a number.
const DIGITS: [[u8; 7]; 10] = [
    [14, 17, 17, 17, 17, 17, 14],
    [4, 12, 4, 4, 4, 4, 14],
    [14, 17, 1, 2, 4, 8, 31],
    [14, 17, 1, 6, 1, 17, 14],
    [2, 6, 10, 18, 31, 2, 2],
    [31, 16, 30, 1, 1, 17, 14],
    [6, 8, 16, 30, 17, 17, 14],
    [31, 1, 2, 4, 4, 8, 8],
    [14, 17, 17, 14, 17, 17, 14],
    [14, 17, 17, 15, 1, 2, 12],
];
/// Eight pixels wide.
pub(super) const TICK: [u8; 8] = [0x01, 0x03, 0x07, 0x8E, 0xDC, 0xF8, 0x70, 0x20];
pub(super) const CROSS: [u8; 8] = [0xC3, 0xE7, 0x7E, 0x3C, 0x3C, 0x7E, 0xE7, 0xC3];
const TILDE: [u8; 2] = [0x32, 0x4C];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Odds {
    Safe,
    Mine,
    /// From 1 to 99, so that doubt never looks like certainty.
    Percent {
        percent: u8,
        is_estimate: bool,
    },
}

impl Odds {
    pub(crate) fn uncertain(probability: f64, is_estimate: bool) -> Self {
        Self::Percent { percent: (100.0 * probability).round().clamp(1.0, 99.0) as u8, is_estimate }
    }

    /// In the order of [`Odds::index`].
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let percents = |is_estimate| (1..=99).map(move |percent| Self::Percent { percent, is_estimate });
        [Self::Safe, Self::Mine].into_iter().chain(percents(false)).chain(percents(true))
    }

    pub(super) fn index(self) -> u16 {
        match self {
            Self::Safe => 0,
            Self::Mine => 1,
            Self::Percent { percent, is_estimate } => 1 + u16::from(percent) + 99 * u16::from(is_estimate),
        }
    }

    pub(super) fn draw_on(self, mut tile: Image) -> Image {
        let tint = match self {
            Self::Safe => Color::srgb_u8(0x80, 0xF0, 0x80),
            Self::Mine => Color::srgb_u8(0xFF, 0x70, 0x70),
            Self::Percent { percent, .. } => Color::hsl(100.0 - f32::from(percent), 0.55, 0.8),
        };
        for top in [2, 8] {
            for left in [2, 6] {
                stamp(&mut tile, UVec2::new(left, top), &[0xFF; 6], tint);
            }
        }
        match self {
            Self::Safe => stamp(&mut tile, UVec2::splat(4), &TICK, Color::BLACK),
            Self::Mine => stamp(&mut tile, UVec2::splat(4), &CROSS, Color::BLACK),
            Self::Percent { percent, is_estimate } => {
                let digits = percent.to_string();
                let corner = UVec2::new(if digits.len() == 1 { 5 } else { 2 }, 4 + 2 * u32::from(is_estimate));
                for (place, digit) in (0..).zip(digits.bytes()) {
                    let rows = DIGITS[usize::from(digit - b'0')].map(|row| row << 3);
                    stamp(&mut tile, corner + UVec2::X * 6 * place, &rows, Color::BLACK);
                }
                if is_estimate {
                    stamp(&mut tile, UVec2::new(4, 3), &TILDE, Color::BLACK);
                }
            }
        }
        tile
    }
}

/// Paints the set bits of each row, the highest bit leftmost.
pub(super) fn stamp(image: &mut Image, corner: UVec2, rows: &[u8], colour: Color) {
    for (y, row) in (corner.y..).zip(rows) {
        for x in (0..8).filter(|x| row & (0x80 >> x) != 0) {
            image.set_color_at(corner.x + x, y, colour).expect("the signs lie within a tile");
        }
    }
}

/// The overlay: odds for each cell of a board, row by row.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct ShownOdds(pub Option<(Size, Vec<Option<Odds>>)>);

impl ShownOdds {
    pub(super) fn at(&self, cell: Cell) -> Option<Odds> {
        let (size, odds) = self.0.as_ref()?;
        odds[size.index(cell)]
    }
}
