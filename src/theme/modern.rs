//! The pictures of the modern and high-contrast themes, drawn anew for each size. A tile is 16 units a side.

use bevy::prelude::*;

use super::{
    paints::Paints,
    palette::rgb,
    pen::Pen,
    picture::Picture,
    sprites::{Face, Highlight, Odds, SpriteId, Tile},
};

const MIDDLE: Vec2 = Vec2::splat(8.0);
const PLATE: Rect = Rect { min: Vec2::splat(0.5), max: Vec2::splat(15.5) };
const CORNER: f32 = 3.0;
const TICK: &str = "M4.6 8.4L7 10.8L11.4 5.4";
const CROSS: &str = "M5 5L11 11M11 5L5 11";
const RED: Color = rgb(0xE5242F);
const DEEP_RED: Color = rgb(0xB3121C);

fn blank(size: UVec2, units: f32) -> Pen {
    Pen::new(Picture::filled(size, Color::NONE), units)
}

pub(super) fn draw(sprite: SpriteId, size: UVec2, paints: &Paints) -> Picture {
    let mut pen = blank(size, 16.0);
    let width = 16.0 * size.x as f32 / size.y as f32;
    match sprite {
        SpriteId::Tile(tile) => draw_tile(&mut pen, tile, paints),
        SpriteId::Face(face) => draw_face(&mut pen, face),
        SpriteId::Digit(sign) => pen.write(&sign.to_string(), Vec2::new(width / 2.0, 8.0), 8.2, paints.digits),
        SpriteId::Display => pen.plate(Rect::new(0.0, 0.0, width, 16.0), 4.0, paints.display),
        SpriteId::Highlight(highlight) => draw_highlight(&mut pen, highlight, paints),
        SpriteId::Ring => return draw_ring(size),
    }
    pen.picture
}

fn draw_tile(pen: &mut Pen, tile: Tile, paints: &Paints) {
    match tile {
        Tile::Covered | Tile::Flag | Tile::Question | Tile::Odds(_) => {
            pen.plate(PLATE, CORNER, paints.lip);
            pen.plate(Rect { max: PLATE.max - Vec2::Y, ..PLATE }, CORNER, paints.covered);
        }
        Tile::Pressed | Tile::QuestionPressed => pen.plate(PLATE.inflate(-1.5), CORNER, paints.covered),
        Tile::MineExploded => pen.plate(PLATE, CORNER, DEEP_RED),
        Tile::Open(_) | Tile::Mine | Tile::FlagWrong => pen.plate(PLATE, CORNER, paints.open),
    }
    match tile {
        Tile::Open(number @ 1..) => {
            pen.write(&number.to_string(), MIDDLE, 7.6, paints.numbers[usize::from(number - 1)])
        }
        Tile::Question | Tile::QuestionPressed => pen.write("?", MIDDLE - 0.4 * Vec2::Y, 7.6, paints.on_covered),
        Tile::Flag => draw_flag(pen, paints.on_covered),
        Tile::FlagWrong => {
            draw_flag(pen, paints.covered);
            pen.stroke("M3.4 3.4L12.6 12.6M12.6 3.4L3.4 12.6", 1.4, paints.mine);
        }
        Tile::Mine => draw_mine(pen, paints.mine, paints.open),
        Tile::MineExploded => {
            let burst = "M8 1L9.7 3.8L13 3L12.2 6.3L15 8L12.2 9.7L13 13L9.7 12.2L8 15L6.3 12.2L3 13L3.8 9.7L1 8\
                         L3.8 6.3L3 3L6.3 3.8Z";
            pen.fill(burst, rgb(0xFFD84A));
            pen.disc(MIDDLE, 3.0, Color::BLACK);
        }
        _ => {}
    }
}

fn draw_flag(pen: &mut Pen, pole: Color) {
    let pennant = "M5.6 3.2L12 5.9L5.6 8.6Z";
    pen.stroke(pennant, 1.3, pole);
    pen.stroke("M5.6 3.2V12", 1.3, pole);
    pen.fill(pennant, RED);
}

fn draw_mine(pen: &mut Pen, body: Color, glint: Color) {
    pen.stroke("M8 2.9V13.1M2.9 8H13.1M4.4 4.4L11.6 11.6M11.6 4.4L4.4 11.6", 1.2, body);
    pen.disc(MIDDLE, 3.7, body);
    pen.disc(Vec2::splat(6.8), 0.9, glint);
}

pub(super) fn write_odds(odds: Odds, covered: Picture) -> Picture {
    let mut pen = Pen::new(covered, 16.0);
    pen.plate(Rect::new(1.5, 1.5, 14.5, 13.5), 2.0, odds.tint());
    match odds {
        Odds::Safe => pen.stroke(TICK, 1.7, Color::BLACK),
        Odds::Mine => pen.stroke(CROSS, 1.7, Color::BLACK),
        Odds::Percent { percent, is_estimate: false } => {
            pen.write(&percent.to_string(), Vec2::new(8.0, 7.6), 6.0, Color::BLACK);
        }
        Odds::Percent { percent, is_estimate: true } => {
            pen.write(&percent.to_string(), Vec2::new(8.0, 9.2), 5.4, Color::BLACK);
            pen.stroke("M5.5 4.2C7 2.2 9 5.6 10.5 3.6", 0.9, Color::BLACK);
        }
    }
    pen.picture
}

fn draw_face(pen: &mut Pen, face: Face) {
    let ink = rgb(0x2B2100);
    let (radius, skin) = if face == Face::Pressed { (7.0, rgb(0xE8AE1C)) } else { (8.0, rgb(0xFFCE3A)) };
    pen.disc(MIDDLE, radius, skin);
    match face {
        Face::Dead => pen.stroke("M4.4 5L6.4 7M6.4 5L4.4 7M9.6 5L11.6 7M11.6 5L9.6 7", 0.9, ink),
        Face::Sunglasses => {
            let lenses = "M2.6 5H13.4V6C13.4 9.2 8.8 9.2 8.6 6.2H7.4C7.2 9.2 2.6 9.2 2.6 6Z";
            pen.fill(lenses, ink);
        }
        _ => [5.5, 10.5].into_iter().for_each(|x| pen.disc(Vec2::new(x, 6.2), 1.05, ink)),
    }
    match face {
        Face::Gasp => pen.disc(Vec2::new(8.0, 11.0), 1.8, ink),
        Face::Dead => pen.stroke("M5.2 11.8C6.6 9.8 9.4 9.8 10.8 11.8", 1.0, ink),
        _ => pen.stroke("M4.9 10.1C6.4 12.5 9.6 12.5 11.1 10.1", 1.0, ink),
    }
}

fn draw_highlight(pen: &mut Pen, highlight: Highlight, paints: &Paints) {
    let mut badge = |ground: Color, sign: &str, ink: Color| {
        pen.plate(PLATE.inflate(-1.0), 2.0, ground);
        pen.stroke(sign, 1.8, ink);
    };
    match highlight {
        Highlight::Safe => badge(rgb(0xB9F6C3), TICK, rgb(0x00601C)),
        Highlight::Mine => badge(rgb(0xFFD0D0), CROSS, DEEP_RED),
        Highlight::Numbers => {
            let frame = "M4 1H12Q15 1 15 4V12Q15 15 12 15H4Q1 15 1 12V4Q1 1 4 1Z";
            pen.stroke(frame, 1.7, paints.numbers[0]);
        }
        Highlight::OtherNumbers => {
            let corners = "M1 5V4Q1 1 4 1H5M11 1H12Q15 1 15 4V5M15 11V12Q15 15 12 15H11M5 15H4Q1 15 1 12V11";
            pen.stroke(corners, 1.9, rgb(0xF07400));
        }
        Highlight::Involved => {
            pen.disc(MIDDLE, 3.0, Color::WHITE);
            pen.disc(MIDDLE, 1.9, Color::BLACK);
        }
        Highlight::KnownMine => {
            let wedges = "M1 1H5L1 5ZM15 1V5L11 1ZM15 15H11L15 11ZM1 15V11L5 15Z";
            pen.stroke(wedges, 1.2, Color::WHITE);
            pen.fill(wedges, RED);
        }
        Highlight::Guess => {
            pen.ring(MIDDLE, 5.9, 3.2, Color::WHITE);
            pen.ring(MIDDLE, 5.9, 1.9, rgb(0x9010D0));
        }
    }
}

pub(super) fn draw_ring(size: UVec2) -> Picture {
    let mut pen = blank(size, 16.0);
    pen.ring(MIDDLE, 7.4, 1.0, rgb(0xFF7A1A));
    pen.picture
}
