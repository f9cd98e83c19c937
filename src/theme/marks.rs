//! What the coach draws on cells at any size: odds, rings and other highlights.

use bevy::prelude::*;

use super::{
    paints::Paints,
    palette::{Palette, rgb},
    pen::{MIDDLE, Pen},
    picture::Picture,
    sprites::{Highlight, Odds},
};
use crate::app::Ring;

const SMALL_TICK: &str = "M11.3 3.4L12.3 4.5L14.1 2.2";
const SMALL_CROSS: &str = "M11.5 2.1L13.9 4.5M13.9 2.1L11.5 4.5";
const TICK: &str = "M4.6 8.4L7 10.8L11.4 5.4";
const CROSS: &str = "M5 5L11 11M11 5L5 11";
const FRAME: &str = "M4 1H12Q15 1 15 4V12Q15 15 12 15H4Q1 15 1 12V4Q1 1 4 1Z";
const HEXAGON: &str = "M8 .9L14.7 4.2V11.8L8 15.1L1.3 11.8V4.2Z";
const CORNERS: &str = "M1.3 6V1.3H6M10 1.3H14.7V6M14.7 10V14.7H10M6 14.7H1.3V10";
const DASHED_FRAME: &str = "M2 4V2H4M7 2H9M12 2H14V4M14 7V8.6M14 11.6V13.6H12M9 13.6H7M4 13.6H2V11.6M2 8.6V7";
const SPIKES: &str = "M8 4V11.6M4.2 7.8H11.8M5.3 5.1L10.7 10.5M10.7 5.1L5.3 10.5";
const GREEN: Color = rgb(0x007810);
const BRIGHT_GREEN: Color = rgb(0x14A03C);
const RED: Color = rgb(0xD00000);
const VIOLET: Color = rgb(0x9010D0);
const ORANGE: Color = rgb(0xF07400);
const AMBER: Color = rgb(0xF0A000);

/// Writes the odds on the covered tile that the pen has, on a plate whose corners have this radius.
pub(super) fn write_odds(odds: Odds, mut pen: Pen, plate: Rect, radius: f32) -> Picture {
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

pub(super) fn draw_highlight(highlight: Highlight, mut pen: Pen, palette: &Palette) -> Picture {
    let mut cover = |ground: Color, sign: &str, ink: Color| {
        pen.plate(Rect::new(1.5, 1.5, 14.5, 14.0), 2.0, ground);
        pen.stroke(sign, 1.8, ink);
    };
    match highlight {
        Highlight::Safe => cover(rgb(0xB9F6C3), TICK, GREEN),
        Highlight::Mine => cover(rgb(0xFFD0D0), CROSS, RED),
        Highlight::SupposedMine | Highlight::SupposedSafe => {
            pen.plate(Rect::new(1.5, 1.5, 14.5, 14.0), 1.0, rgb(0xF3E4FF));
            draw_dashed_frame(&mut pen, VIOLET);
            if highlight == Highlight::SupposedSafe {
                pen.stroke(TICK, 1.3, VIOLET);
            } else {
                pen.stroke(SPIKES, 0.9, VIOLET);
                pen.disc(Vec2::new(8.0, 7.8), 2.7, VIOLET);
            }
        }
        Highlight::Guess => {
            pen.ring(MIDDLE, 5.6, 3.0, Color::WHITE);
            pen.ring(MIDDLE, 5.6, 1.8, VIOLET);
        }
        Highlight::Ringed(_)
        | Highlight::Played
        | Highlight::WrongFlag
        | Highlight::Impossible
        | Highlight::Satisfied
        | Highlight::Doubtful => {
            return draw_at_edge(highlight, pen, palette);
        }
    }
    pen.picture
}

/// Draws a highlight in a corner or along the edge, so that the flag or the mine in the cell still shows.
pub(super) fn draw_at_edge(highlight: Highlight, mut pen: Pen, palette: &Palette) -> Picture {
    let corner = Vec2::new(12.7, 3.3);
    // What is proved has a solid badge, and what is only supposed a hollow one.
    let mut badge = |[rim, ground]: [Color; 2], sign: &str| {
        pen.disc(corner, 3.3, rim);
        pen.disc(corner, 2.8, ground);
        pen.stroke(sign, 0.9, rim);
    };
    match highlight {
        Highlight::Safe => badge([Color::WHITE, GREEN], SMALL_TICK),
        Highlight::Mine => badge([Color::WHITE, RED], SMALL_CROSS),
        Highlight::SupposedSafe => badge([VIOLET, Color::WHITE], SMALL_TICK),
        Highlight::SupposedMine => badge([VIOLET, Color::WHITE], SMALL_CROSS),
        Highlight::Ringed(ring) => draw_ring(&mut pen, ring, palette),
        Highlight::Guess => {
            pen.ring(MIDDLE, 7.2, 1.6, Color::WHITE);
            pen.ring(MIDDLE, 7.2, 1.1, VIOLET);
        }
        Highlight::Played => {
            draw_frame(&mut pen, 2.0, Color::WHITE);
            draw_frame(&mut pen, 1.3, rgb(0x1060E0));
        }
        Highlight::Doubtful => {
            draw_frame(&mut pen, 2.0, Color::WHITE);
            draw_frame(&mut pen, 1.5, ORANGE);
        }
        Highlight::WrongFlag => draw_warning(&mut pen, corner, ORANGE, Color::BLACK),
        Highlight::Impossible => draw_warning(&mut pen, corner, rgb(0xE5242F), Color::WHITE),
        Highlight::Satisfied => {
            draw_frame(&mut pen, 1.0, BRIGHT_GREEN);
            pen.disc(corner, 2.9, BRIGHT_GREEN);
            pen.stroke(SMALL_TICK, 0.9, Color::WHITE);
        }
    }
    pen.picture
}

pub(super) fn draw_ringed_digit(digit: u8, ring: Ring, size: UVec2, palette: &Palette, paints: &Paints) -> Picture {
    let mut pen = Pen::blank(size);
    let ink = paints.numbers.get(usize::from(digit).wrapping_sub(1)).copied().unwrap_or(palette.ink);
    pen.write_number(digit, 6.4, ink);
    draw_ring(&mut pen, ring, palette);
    pen.picture
}

fn draw_ring(pen: &mut Pen, ring: Ring, palette: &Palette) {
    let colour = palette.rings[ring as usize];
    match ring {
        Ring::Circle => pen.ring(MIDDLE, 7.1, 1.5, colour),
        Ring::Square => pen.stroke(FRAME, 1.5, colour),
        Ring::Hexagon => pen.stroke(HEXAGON, 1.5, colour),
        Ring::Corners => pen.stroke(CORNERS, 2.5, colour),
    }
}

/// Marks a cell that the number under the pointer counts. It leaves the middle clear.
pub(super) fn draw_counted(mut pen: Pen) -> Picture {
    pen.plate(Rect::new(1.0, 1.0, 15.0, 15.0), 2.4, AMBER.with_alpha(0.12));
    draw_frame(&mut pen, 0.9, AMBER);
    pen.picture
}

fn draw_frame(pen: &mut Pen, width: f32, colour: Color) {
    match pen.outline(1.0) {
        Some(outline) => pen.stroke_polygon(&outline, 2.4, width, colour),
        None => pen.stroke(FRAME, width, colour),
    }
}

fn draw_dashed_frame(pen: &mut Pen, colour: Color) {
    let Some(outline) = pen.outline(2.0) else { return pen.stroke(DASHED_FRAME, 0.9, colour) };
    for edge in outline.edges() {
        let is_long = edge.from.distance(edge.to) > 10.0;
        let dashes = if is_long { &[[0.0, 0.15], [0.4, 0.6], [0.85, 1.0]][..] } else { &[[0.0, 0.25], [0.75, 1.0]] };
        dashes.iter().for_each(|&[from, to]| pen.line(edge.at(from), edge.at(to), 0.9, colour));
    }
}

fn draw_warning(pen: &mut Pen, corner: Vec2, colour: Color, ink: Color) {
    draw_frame(pen, 1.7, colour);
    pen.disc(corner, 3.3, colour);
    pen.stroke("M12.7 1.5V3.4M12.7 5V5.1", 1.1, ink);
}
