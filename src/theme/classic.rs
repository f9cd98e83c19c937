//! The classic pictures: the bitmaps built into the program, and the coach's signs in pixels to match.

use bevy::prelude::*;

use super::{
    modern,
    picture::Picture,
    sprites::{Highlight, Odds, SpriteId, Tile},
};

macro_rules! bitmaps {
    ($folder:literal: $($name:literal)*) => {
        [$(Bitmap { name: $name, bytes: include_bytes!(concat!("../../assets/", $folder, "/", $name, ".bmp")) }),*]
    };
}

pub(super) struct Bitmap {
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only a desktop loads skins"))]
    pub name: &'static str,
    bytes: &'static [u8],
}

/// In the order of [`Tile::layer`].
pub(super) const TILES: [Bitmap; Tile::PLAIN] = bitmaps!("tiles":
    "open-0" "open-1" "open-2" "open-3" "open-4" "open-5" "open-6" "open-7" "open-8"
    "covered" "pressed" "flag" "question" "question-pressed" "mine" "mine-exploded" "flag-wrong"
);
const DIGITS: [Bitmap; 11] = bitmaps!("header":
    "digit-0" "digit-1" "digit-2" "digit-3" "digit-4" "digit-5" "digit-6" "digit-7" "digit-8" "digit-9" "digit-minus"
);
/// In the order of [`Face`](super::Face).
const FACES: [Bitmap; 5] = bitmaps!("header": "face-smile" "face-gasp" "face-dead" "face-sunglasses" "face-pressed");

/// Five pixels wide and seven high, a row to a number.
const SMALL_DIGITS: [[u8; 7]; 10] = [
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
const TICK: [u8; 8] = [0x01, 0x03, 0x07, 0x8E, 0xDC, 0xF8, 0x70, 0x20];
const CROSS: [u8; 8] = [0xC3, 0xE7, 0x7E, 0x3C, 0x3C, 0x7E, 0xE7, 0xC3];
const TILDE: [u8; 2] = [0x32, 0x4C];

pub(super) fn draw(sprite: SpriteId, size: UVec2) -> Picture {
    let picture = match sprite {
        SpriteId::Tile(Tile::Odds(odds)) => write_odds(odds),
        SpriteId::Tile(tile) => Picture::decode(TILES[usize::from(tile.layer())].bytes),
        SpriteId::Face(face) => Picture::decode(FACES[face as usize].bytes),
        SpriteId::Digit(sign) => Picture::decode(DIGITS[sign.to_digit(10).unwrap_or(10) as usize].bytes),
        SpriteId::Display => Picture::filled(UVec2::ONE, Color::BLACK),
        SpriteId::Highlight(highlight) => draw_highlight(highlight),
        SpriteId::Ring => modern::draw_ring(size),
    };
    if size.x < picture.size.x { picture.resized(size) } else { picture }
}

/// Darker than the covered tile, which is told from an open one mostly by its bevel.
pub(super) fn dot(tile: Tile) -> Color {
    match tile {
        Tile::Open(0) => Color::srgb_u8(0xF0, 0xF0, 0xF0),
        Tile::Open(_) => Color::srgb_u8(0xC4, 0xCC, 0xE4),
        Tile::Flag | Tile::MineExploded => Color::srgb_u8(0xB0, 0x00, 0x00),
        Tile::Mine | Tile::FlagWrong => Color::BLACK,
        _ => Color::srgb_u8(0x88, 0x88, 0x88),
    }
}

fn write_odds(odds: Odds) -> Picture {
    let mut tile = Picture::decode(TILES[usize::from(Tile::Covered.layer())].bytes);
    for top in [2, 8] {
        for left in [2, 6] {
            tile.stamp(UVec2::new(left, top), &[0xFF; 6], odds.tint());
        }
    }
    match odds {
        Odds::Safe => tile.stamp(UVec2::splat(4), &TICK, Color::BLACK),
        Odds::Mine => tile.stamp(UVec2::splat(4), &CROSS, Color::BLACK),
        Odds::Percent { percent, is_estimate } => {
            let digits = percent.to_string();
            let corner = UVec2::new(if digits.len() == 1 { 5 } else { 2 }, 4 + 2 * u32::from(is_estimate));
            for (place, digit) in (0..).zip(digits.bytes()) {
                let rows = SMALL_DIGITS[usize::from(digit - b'0')].map(|row| row << 3);
                tile.stamp(corner + UVec2::X * 6 * place, &rows, Color::BLACK);
            }
            if is_estimate {
                tile.stamp(UVec2::new(4, 3), &TILDE, Color::BLACK);
            }
        }
    }
    tile
}

fn draw_highlight(highlight: Highlight) -> Picture {
    let mut picture = Picture::filled(UVec2::splat(16), Color::NONE);
    // Each shape is symmetric, so it is given by the distances from the nearest two edges.
    let mut paint = |colour: Color, covers: fn(u32, u32) -> bool| {
        for (x, y) in (0..16).flat_map(|y| (0..16).map(move |x| (x, y))) {
            if covers(x.min(15 - x), y.min(15 - y)) {
                picture.stamp(UVec2::new(x, y), &[0x80], colour);
            }
        }
    };
    match highlight {
        Highlight::Numbers => paint(Color::srgb_u8(0x00, 0x78, 0xFF), |x, y| x.min(y) < 2),
        Highlight::OtherNumbers => paint(Color::srgb_u8(0xFF, 0x78, 0x00), |x, y| x.min(y) < 2 && x.max(y) < 6),
        Highlight::Involved => paint(Color::WHITE, |x, y| x.min(y) >= 5 && x + y > 10),
        Highlight::KnownMine => paint(Color::srgb_u8(0xB0, 0x00, 0x00), |x, y| x + y < 5),
        Highlight::Guess => paint(Color::srgb_u8(0x90, 0x10, 0xD0), |x, y| (x.min(y) < 2 || x + y < 7) && x + y >= 4),
        Highlight::Safe => paint(Color::srgba_u8(0x70, 0xFF, 0x70, 0x90), |_, _| true),
        Highlight::Mine => paint(Color::srgba_u8(0xFF, 0xA0, 0xA0, 0x90), |_, _| true),
    }
    match highlight {
        Highlight::Involved => picture.stamp(UVec2::splat(6), &[0x60, 0xF0, 0xF0, 0x60], Color::BLACK),
        Highlight::Safe => picture.stamp(UVec2::splat(4), &TICK, Color::srgb_u8(0x00, 0x78, 0x10)),
        Highlight::Mine => picture.stamp(UVec2::splat(4), &CROSS, Color::srgb_u8(0xD0, 0x00, 0x00)),
        _ => {}
    }
    picture
}
