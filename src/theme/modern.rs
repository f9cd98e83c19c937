//! The tiles and the header of the modern and high-contrast themes, drawn anew for each size. A tile is 16 units a side.

use bevy::prelude::*;

use super::{
    paints::Paints,
    palette::rgb,
    pen::{MIDDLE, Pen},
    picture::Picture,
    sprites::{Face, Tile},
};

const PLATE: Rect = Rect { min: Vec2::splat(0.5), max: Vec2::splat(15.5) };
/// The top of a covered tile. Its side shows below this.
pub(super) const TOP: Rect = Rect { min: Vec2::splat(0.5), max: Vec2::new(15.5, 14.5) };
pub(super) const CORNER: f32 = 2.6;

pub(super) fn draw_tile(tile: Tile, mut pen: Pen, paints: &Paints) -> Picture {
    // Where cells are no squares, it takes clearer edges to see which of them touch, and the smaller ones need larger digits.
    let (open, digit_height) = if pen.is_on_square() { (paints.open, 7.0) } else { (paints.open_polygon, 7.6) };
    match tile {
        Tile::Covered | Tile::Flag | Tile::Question | Tile::Odds(_) => {
            pen.plate(PLATE, CORNER, paints.lip);
            pen.plate(TOP, CORNER, paints.shine.lighter(0.08));
            pen.shaded_plate(Rect { min: TOP.min + 0.5 * Vec2::Y, ..TOP }, CORNER, paints.shine, paints.covered);
        }
        Tile::Pressed | Tile::QuestionPressed => {
            pen.plate(PLATE, CORNER, open);
            pen.shaded_plate(PLATE.inflate(-1.5), 2.0, paints.lip, paints.covered);
        }
        Tile::MineExploded => pen.plate(PLATE, CORNER, rgb(0xF0303A)),
        Tile::Open(_) | Tile::Dimmed(_) | Tile::Mine | Tile::FlagWrong => pen.plate(PLATE, CORNER, open),
    }
    match tile {
        Tile::Open(number @ 1..) => pen.write_number(number, digit_height, paints.numbers[usize::from(number - 1)]),
        Tile::Question | Tile::QuestionPressed => {
            pen.disc(TOP.center(), 5.4, paints.lip);
            pen.write("?", TOP.center(), 6.2, paints.on_covered);
        }
        Tile::Flag => draw_flag(&mut pen, paints.on_covered),
        Tile::FlagWrong => {
            draw_flag(&mut pen, paints.covered);
            pen.stroke("M3.4 3.4L12.6 12.6M12.6 3.4L3.4 12.6", 1.3, paints.mine);
        }
        Tile::Mine => draw_mine(&mut pen, paints.mine, open),
        Tile::MineExploded => draw_mine(&mut pen, Color::BLACK, Color::WHITE),
        _ => {}
    }
    pen.picture
}

fn draw_flag(pen: &mut Pen, pole: Color) {
    let pennant = "M6 3.2L12 5.8L6 8.4Z";
    pen.stroke(pennant, 0.9, pole);
    pen.fill(pennant, rgb(0xFF3B45));
    pen.stroke("M5.7 3V11.8M4 12H8", 1.2, pole);
}

fn draw_mine(pen: &mut Pen, body: Color, glint: Color) {
    pen.stroke("M8 2.9V13.1M2.9 8H13.1M4.4 4.4L11.6 11.6M11.6 4.4L4.4 11.6", 1.2, body);
    pen.disc(MIDDLE, 3.7, body);
    pen.disc(Vec2::splat(6.8), 0.9, glint);
}

pub(super) fn draw_face(face: Face, size: UVec2, paints: &Paints) -> Picture {
    let (mut pen, ink) = (Pen::blank(size), rgb(0x2B2100));
    pen.plate(Rect::new(0.0, 0.0, 16.0, 16.0), 4.6, paints.display);
    pen.shrink_to(if face == Face::Pressed { 0.66 } else { 0.8 });
    pen.shaded_plate(Rect::new(0.0, 0.0, 16.0, 16.0), 8.0, rgb(0xFFDC55), rgb(0xFFBE26));
    match face {
        Face::Dead => pen.stroke("M4.4 5L6.4 7M6.4 5L4.4 7M9.6 5L11.6 7M11.6 5L9.6 7", 0.9, ink),
        Face::Sunglasses => pen.fill("M2.6 5H13.4V6C13.4 9.2 8.8 9.2 8.6 6.2H7.4C7.2 9.2 2.6 9.2 2.6 6Z", ink),
        _ => [5.5, 10.5].into_iter().for_each(|x| pen.disc(Vec2::new(x, 6.2), 1.1, ink)),
    }
    match face {
        Face::Gasp => pen.disc(Vec2::new(8.0, 11.0), 1.8, ink),
        Face::Dead => pen.stroke("M5.2 11.8C6.6 9.8 9.4 9.8 10.8 11.8", 1.1, ink),
        _ => pen.stroke("M4.9 10.1C6.4 12.5 9.6 12.5 11.1 10.1", 1.1, ink),
    }
    pen.picture
}

pub(super) fn draw_digit(sign: char, size: UVec2, paints: &Paints) -> Picture {
    let mut pen = Pen::blank(size);
    pen.write(&sign.to_string(), pen.area().center(), 8.8, paints.digits);
    pen.picture
}

pub(super) fn draw_display(size: UVec2, paints: &Paints) -> Picture {
    let mut pen = Pen::blank(size);
    pen.plate(pen.area(), 8.0, paints.display);
    pen.picture
}

/// A white plate, which its sprite colours.
pub(super) fn draw_wash(mut pen: Pen) -> Picture {
    pen.plate(PLATE, CORNER, Color::WHITE);
    pen.picture
}

pub(super) fn draw_explosion(size: UVec2) -> Picture {
    let mut pen = Pen::blank(size);
    pen.ring(MIDDLE, 7.4, 1.0, rgb(0xFF7A1A));
    pen.picture
}
