//! The classic pictures: the bitmaps built into the program, and the coach's signs in pixels to match.

use bevy::prelude::*;

use super::{
    palette::rgb,
    picture::Picture,
    sprites::{Face, Tile},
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

/// The tiles, in the order of [`Tile::layer`].
pub(super) const TILES: [Bitmap; Tile::PLAIN] = bitmaps!("tiles":
    "open-0" "open-1" "open-2" "open-3" "open-4" "open-5" "open-6" "open-7" "open-8"
    "covered" "pressed" "flag" "question" "question-pressed" "mine" "mine-exploded" "flag-wrong"
);
const DIGITS: [Bitmap; 11] = bitmaps!("header":
    "digit-0" "digit-1" "digit-2" "digit-3" "digit-4" "digit-5" "digit-6" "digit-7" "digit-8" "digit-9" "digit-minus"
);
/// The faces, in the order of [`Face`].
const FACES: [Bitmap; 5] = bitmaps!("header": "face-smile" "face-gasp" "face-dead" "face-sunglasses" "face-pressed");

// These signs are eight pixels wide, with a number for each row.
const TICK: [u8; 8] = [0x01, 0x03, 0x07, 0x8E, 0xDC, 0xF8, 0x70, 0x20];
const CROSS: [u8; 8] = [0xC3, 0xE7, 0x7E, 0x3C, 0x3C, 0x7E, 0xE7, 0xC3];

// The numbers above 8 have no bitmaps, and are put together from these.
const NINE: [u8; 11] = [0x3C, 0x7E, 0xE7, 0xE7, 0xE7, 0x7F, 0x3F, 0x07, 0x07, 0x7E, 0x7C];
const NARROW_ZERO: [u8; 11] = [0x7C, 0xFE, 0xC6, 0xC6, 0xC6, 0xC6, 0xC6, 0xC6, 0xC6, 0xFE, 0x7C];
const NARROW_ONE: [u8; 11] = [0x60, 0xE0, 0xE0, 0x60, 0x60, 0x60, 0x60, 0x60, 0x60, 0x60, 0x60];
const NARROW_TWO: [u8; 11] = [0x7C, 0xFE, 0xCE, 0x06, 0x0E, 0x1C, 0x38, 0x70, 0xE0, 0xFE, 0xFE];

pub(super) fn tile(tile: Tile) -> Picture {
    let (digits, colour): (&[(u32, [u8; 11])], _) = match tile {
        Tile::Open(9) => (&[(4, NINE)], rgb(0x800080)),
        Tile::Open(10) => (&[(3, NARROW_ONE), (7, NARROW_ZERO)], rgb(0x785000)),
        Tile::Open(11) => (&[(4, NARROW_ONE), (9, NARROW_ONE)], rgb(0x004880)),
        Tile::Open(12) => (&[(3, NARROW_ONE), (7, NARROW_TWO)], rgb(0x405800)),
        _ => return Picture::decode(TILES[usize::from(tile.layer())].bytes),
    };
    let mut picture = self::tile(Tile::Open(0));
    digits.iter().for_each(|(left, rows)| picture.stamp(UVec2::new(*left, 3), rows, colour));
    picture
}

pub(super) fn face(face: Face) -> Picture {
    Picture::decode(FACES[face as usize].bytes)
}

pub(super) fn digit(sign: char) -> Picture {
    Picture::decode(DIGITS[sign.to_digit(10).unwrap_or(10) as usize].bytes)
}

/// The colour of a cell as one pixel. A covered cell is darker than its tile, since a pixel has no room for a bevel.
pub(super) fn dot(tile: Tile) -> Color {
    match tile {
        Tile::Open(0) => Color::srgb_u8(0xF0, 0xF0, 0xF0),
        Tile::Open(_) | Tile::Dimmed(_) => Color::srgb_u8(0xC4, 0xCC, 0xE4),
        Tile::Flag | Tile::MineExploded => Color::srgb_u8(0xB0, 0x00, 0x00),
        Tile::Mine | Tile::FlagWrong => Color::BLACK,
        _ => Color::srgb_u8(0x88, 0x88, 0x88),
    }
}

pub(super) fn draw_proved_safe(size: UVec2) -> Picture {
    draw_sign(&TICK, Color::srgb_u8(0x00, 0x78, 0x10), Color::srgba_u8(0x70, 0xFF, 0x70, 0x90), size)
}

pub(super) fn draw_proved_mine(size: UVec2) -> Picture {
    draw_sign(&CROSS, Color::srgb_u8(0xD0, 0x00, 0x00), Color::srgba_u8(0xFF, 0xA0, 0xA0, 0x90), size)
}

fn draw_sign(sign: &[u8], ink: Color, wash: Color, size: UVec2) -> Picture {
    let mut picture = Picture::filled(UVec2::splat(16), wash);
    picture.stamp(UVec2::splat(4), sign, ink);
    picture.fitted(size)
}
