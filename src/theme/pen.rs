//! Draws outlines, given as SVG paths, at whatever size a picture has.

use bevy::prelude::*;
use zeno::{Cap, Command, Fill, Join, Mask, PathBuilder, PathData, Stroke, Style, Transform};

use super::picture::{Picture, over};

/// A picture is this many units high.
const UNITS: f32 = 16.0;
pub(super) const MIDDLE: Vec2 = Vec2::splat(UNITS / 2.0);

/// The strokes of a sign, in a box that is 8 wide and 12 high.
fn glyph(sign: char) -> &'static str {
    match sign {
        '0' => "M4 0C1.3 0 .2 2.5 .2 6C.2 9.5 1.3 12 4 12C6.7 12 7.8 9.5 7.8 6C7.8 2.5 6.7 0 4 0Z",
        '1' => "M1.6 2.4L5 0V12",
        '2' => "M.4 2.8C.7 1 2 0 4 0C6.2 0 7.6 1.3 7.6 3.2C7.6 6 3.5 8.4 .4 12H7.8",
        '3' => {
            "M.6 1.9C1.2 .6 2.4 0 4 0C6 0 7.4 1.1 7.4 2.9C7.4 4.7 5.8 5.7 3.6 5.7\
                M3.6 5.7C6.2 5.7 7.8 6.8 7.8 8.8C7.8 10.8 6.2 12 4 12C2.2 12 .9 11.3 .3 10"
        }
        '4' => "M6.2 12V0L0 8.6H8.2",
        '5' => {
            "M7.2 0H1.4L.8 5.4C1.6 4.7 2.7 4.3 4 4.3C6.3 4.3 7.8 5.8 7.8 8.1C7.8 10.4 6.2 12 3.9 12\
                C2.2 12 .9 11.3 .3 10.1"
        }
        '6' => {
            "M6.8 .7C6.1 .2 5.3 0 4.4 0C1.6 0 .2 2.6 .2 6.8C.2 10.2 1.7 12 4.1 12C6.3 12 7.8 10.5 7.8 8.3\
                C7.8 6.2 6.4 4.8 4.3 4.8C2.3 4.8 .7 6 .3 7.8"
        }
        '7' => "M.2 0H7.8L3 12",
        '8' => {
            "M4 5.6C2 5.6 .7 4.5 .7 2.8C.7 1.1 2 0 4 0C6 0 7.3 1.1 7.3 2.8C7.3 4.5 6 5.6 4 5.6\
                C1.7 5.6 .2 6.8 .2 8.8C.2 10.8 1.7 12 4 12C6.3 12 7.8 10.8 7.8 8.8C7.8 6.8 6.3 5.6 4 5.6"
        }
        '9' => {
            "M1.2 11.3C1.9 11.8 2.7 12 3.6 12C6.4 12 7.8 9.4 7.8 5.2C7.8 1.8 6.3 0 3.9 0C1.7 0 .2 1.5 .2 3.7\
                C.2 5.8 1.6 7.2 3.7 7.2C5.7 7.2 7.3 6 7.7 4.2"
        }
        '?' => "M.8 2.6C1.2 1 2.3 0 4 0C6 0 7.3 1.2 7.3 2.9C7.3 5.6 4 5.4 4 8M4 11.8V12",
        '%' => "M8 0L0 12M.2 1.4H.8V2.6H.2ZM7.2 9.4H7.8V10.6H7.2Z",
        ':' => "M4 3.4V3.5M4 9.9V10",
        _ => "M1 6H7",
    }
}

pub(super) struct Pen {
    pub picture: Picture,
    /// The pixels in a unit.
    scale: f32,
    /// The pixel where the units start.
    origin: Vec2,
}

impl Pen {
    pub(super) fn new(picture: Picture) -> Self {
        Self { scale: picture.size.y as f32 / UNITS, origin: Vec2::ZERO, picture }
    }

    pub(super) fn blank(size: UVec2) -> Self {
        Self::new(Picture::filled(size, Color::NONE))
    }

    /// The whole picture, in units.
    pub(super) fn area(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.picture.size.as_vec2() / self.scale)
    }

    /// Makes what is drawn from now on smaller, about the middle of the picture.
    pub(super) fn shrink_to(&mut self, share: f32) {
        self.scale *= share;
        self.origin = self.picture.size.as_vec2() * (1.0 - share) / 2.0;
    }

    pub(super) fn fill(&mut self, path: &str, colour: Color) {
        self.paint(&path.commands().collect::<Vec<_>>(), Fill::NonZero.into(), colour);
    }

    pub(super) fn stroke(&mut self, path: &str, width: f32, colour: Color) {
        self.paint(&path.commands().collect::<Vec<_>>(), round(width), colour);
    }

    pub(super) fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.paint(&circle(centre, radius), Fill::NonZero.into(), colour);
    }

    pub(super) fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Color) {
        self.paint(&circle(centre, radius), round(width), colour);
    }

    pub(super) fn plate(&mut self, area: Rect, radius: f32, colour: Color) {
        self.shaded_plate(area, radius, colour, colour);
    }

    /// Draws a rounded rectangle that shades from `top` to `bottom`. Its edges fall on whole pixels, to stay crisp.
    pub(super) fn shaded_plate(&mut self, area: Rect, radius: f32, top: Color, bottom: Color) {
        let [min, max] = [area.min, area.max].map(|corner| (corner * self.scale + 0.01).round() / self.scale);
        let mut path = Vec::new();
        path.add_round_rect(min.to_array(), max.x - min.x, max.y - min.y, radius, radius);
        let shade =
            |y: f32| if top == bottom { top } else { top.mix(&bottom, ((y - min.y) / area.height()).clamp(0.0, 1.0)) };
        self.paint_rows(&path, Fill::NonZero.into(), shade);
    }

    /// Centres bold digits on a point.
    pub(super) fn write(&mut self, text: &str, centre: Vec2, height: f32, colour: Color) {
        self.write_with(text, centre, height, 3.2, colour);
    }

    pub(super) fn write_small(&mut self, text: &str, centre: Vec2, height: f32, colour: Color) {
        self.write_with(text, centre, height, 2.0, colour);
    }

    /// `weight` is the width of the strokes, in twelfths of `height`.
    fn write_with(&mut self, text: &str, centre: Vec2, height: f32, weight: f32, colour: Color) {
        const PITCH: f32 = 12.0;
        let size = height / 12.0;
        for (place, sign) in text.chars().enumerate() {
            let left = (place as f32 - (text.len() - 1) as f32 / 2.0) * PITCH - 4.0;
            let place = Transform::scale(size, size).then_translate(centre.x + left * size, centre.y - 6.0 * size);
            let path: Vec<_> = glyph(sign).commands().map(|command| command.transform(&place)).collect();
            self.paint(&path, round(weight * size), colour);
        }
    }

    fn paint(&mut self, path: &[Command], style: Style, colour: Color) {
        self.paint_rows(path, style, |_| colour);
    }

    /// `colour_at` gives the colour of a row from its height in units.
    fn paint_rows(&mut self, path: &[Command], style: Style, colour_at: impl Fn(f32) -> Color) {
        // The path is scaled beforehand, so that curves are cut into lines as finely as the pixels need.
        let scale = Transform::scale(self.scale, self.scale).then_translate(self.origin.x, self.origin.y);
        let path: Vec<_> = path.iter().map(|command| command.transform(&scale)).collect();
        let style = if let Style::Stroke(stroke) = style { round(stroke.width * self.scale) } else { style };
        let UVec2 { x: width, y: height } = self.picture.size;
        let (coverage, _) = Mask::new(&path).style(style).size(width, height).render();
        let rows = self.picture.pixels.chunks_mut(width as usize).zip(coverage.chunks(width as usize));
        for (y, (pixels, coverage)) in rows.enumerate() {
            let [red, green, blue, alpha] = colour_at((y as f32 - self.origin.y) / self.scale).to_srgba().to_u8_array();
            for (pixel, &covered) in pixels.iter_mut().zip(coverage).filter(|&(_, &covered)| covered > 0) {
                *pixel = over([red, green, blue, (u16::from(alpha) * u16::from(covered) / 255) as u8], *pixel);
            }
        }
    }
}

fn round(width: f32) -> Style<'static> {
    Style::Stroke(*Stroke::new(width).cap(Cap::Round).join(Join::Round))
}

fn circle(centre: Vec2, radius: f32) -> Vec<Command> {
    let mut path = Vec::new();
    path.add_circle(centre.to_array(), radius);
    path
}
