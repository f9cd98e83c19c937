//! What the coach draws on cells at any size: odds, and the highlights of the modern themes.

use bevy::prelude::*;

use super::{
    paints::Paints,
    palette::rgb,
    pen::Pen,
    picture::Picture,
    sprites::{Highlight, Odds},
};

const MIDDLE: Vec2 = Vec2::splat(8.0);
const TICK: &str = "M4.6 8.4L7 10.8L11.4 5.4";
const CROSS: &str = "M5 5L11 11M11 5L5 11";
const FRAME: &str = "M4 1H12Q15 1 15 4V12Q15 15 12 15H4Q1 15 1 12V4Q1 1 4 1Z";
const GREEN: Color = rgb(0x007810);
const RED: Color = rgb(0xD00000);
const VIOLET: Color = rgb(0x9010D0);
const ORANGE: Color = rgb(0xF07400);

/// Writes the odds on a covered tile, on a plate whose corners have this radius.
pub(super) fn write_odds(odds: Odds, covered: Picture, plate: Rect, radius: f32) -> Picture {
    let mut pen = Pen::new(covered);
    pen.plate(plate, radius, odds.tint());
    match odds {
        Odds::Safe => pen.stroke(TICK, 1.7, Color::BLACK),
        Odds::Mine => pen.stroke(CROSS, 1.7, Color::BLACK),
        Odds::Percent { percent, is_estimate } => {
            // The percent sign keeps a single digit from passing for a cell's number.
            let (digits, middle) = (percent.to_string(), plate.center() + Vec2::Y * f32::from(is_estimate));
            pen.write(&digits, middle - Vec2::X * 2.1, 4.2, Color::BLACK);
            pen.write_small("%", middle + Vec2::new(2.1 * digits.len() as f32, 0.3), 4.0, Color::BLACK);
            if is_estimate {
                pen.stroke("M5.5 4.2C7 2.2 9 5.6 10.5 3.6", 0.9, Color::BLACK);
            }
        }
    }
    pen.picture
}

pub(super) fn draw_highlight(highlight: Highlight, size: UVec2, paints: &Paints) -> Picture {
    let mut pen = Pen::blank(size);
    let mut cover = |ground: Color, sign: &str, ink: Color| {
        pen.plate(Rect::new(1.5, 1.5, 14.5, 14.0), 2.0, ground);
        pen.stroke(sign, 1.8, ink);
    };
    match highlight {
        Highlight::Safe => cover(rgb(0xB9F6C3), TICK, GREEN),
        Highlight::Mine => cover(rgb(0xFFD0D0), CROSS, RED),
        Highlight::Numbers => pen.stroke(FRAME, 1.5, paints.numbers[0]),
        Highlight::OtherNumbers => {
            let corners = "M1 5V4Q1 1 4 1H5M11 1H12Q15 1 15 4V5M15 11V12Q15 15 12 15H11M5 15H4Q1 15 1 12V11";
            pen.stroke(corners, 1.9, ORANGE);
        }
        Highlight::Involved => draw_dot(&mut pen, MIDDLE, 3.0),
        Highlight::KnownMine => {
            let wedges = "M1 1H4.4L1 4.4ZM15 1V4.4L11.6 1ZM15 15H11.6L15 11.6ZM1 15V11.6L4.4 15Z";
            pen.stroke(wedges, 1.2, Color::WHITE);
            pen.fill(wedges, rgb(0xE5242F));
        }
        Highlight::Guess => {
            pen.ring(MIDDLE, 5.6, 3.0, Color::WHITE);
            pen.ring(MIDDLE, 5.6, 1.8, VIOLET);
        }
        Highlight::WrongFlag => return draw_at_edge(highlight, size),
    }
    pen.picture
}

/// Draws a highlight in a corner or along the edge, so that the flag or the mine in the cell still shows.
pub(super) fn draw_at_edge(highlight: Highlight, size: UVec2) -> Picture {
    let (mut pen, corner) = (Pen::blank(size), Vec2::new(12.7, 3.3));
    let mut badge = |ground: Color, sign: &str| {
        pen.disc(corner, 3.3, Color::WHITE);
        pen.disc(corner, 2.8, ground);
        pen.stroke(sign, 0.9, Color::WHITE);
    };
    match highlight {
        Highlight::Safe => badge(GREEN, "M11.3 3.4L12.3 4.5L14.1 2.2"),
        Highlight::Mine => badge(RED, "M11.5 2.1L13.9 4.5M13.9 2.1L11.5 4.5"),
        Highlight::Guess => {
            pen.ring(MIDDLE, 7.2, 1.6, Color::WHITE);
            pen.ring(MIDDLE, 7.2, 1.1, VIOLET);
        }
        Highlight::WrongFlag => {
            pen.stroke(FRAME, 1.7, ORANGE);
            pen.disc(corner, 3.3, ORANGE);
            pen.stroke("M12.7 1.5V3.4M12.7 5V5.1", 1.1, Color::BLACK);
        }
        _ => draw_dot(&mut pen, Vec2::new(2.6, 13.4), 2.4),
    }
    pen.picture
}

fn draw_dot(pen: &mut Pen, centre: Vec2, radius: f32) {
    pen.disc(centre, radius, Color::WHITE);
    pen.disc(centre, 0.63 * radius, Color::BLACK);
}
