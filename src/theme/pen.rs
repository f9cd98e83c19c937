//! Draws outlines, given as SVG paths, at whatever size a picture has.

use bevy::prelude::*;
use zeno::{Cap, Command, Fill, Join, Mask, PathBuilder, PathData, Stroke, Style, Transform};

use super::{
    glyphs::glyph,
    picture::{Picture, over},
    polygon::Polygon,
    silhouette::Silhouette,
};

/// A picture is this many units high.
const UNITS: f32 = 16.0;
pub(super) const MIDDLE: Vec2 = Vec2::splat(UNITS / 2.0);

pub(super) struct Pen {
    pub picture: Picture,
    /// The pixels in a unit.
    scale: f32,
    /// The pixel where the units start.
    origin: Vec2,
    /// If the picture is of a cell that is no square, plates and frames follow this.
    outline: Option<CellOutline>,
}

struct CellOutline {
    polygon: Polygon,
    /// The units in a sixteenth of a square cell. Gaps and lines go by this, so that they are alike on large and small cells.
    sixteenth: f32,
}

impl Pen {
    pub(super) fn new(picture: Picture) -> Self {
        Self { scale: picture.size.y as f32 / UNITS, origin: Vec2::ZERO, outline: None, picture }
    }

    /// The units span the square in the cell's middle that a digit is drawn for.
    pub(super) fn of_cell(silhouette: Silhouette) -> Self {
        let side = silhouette.sign_side();
        let polygon = Polygon(silhouette.corners().map(|corner| MIDDLE + corner * UNITS / side).collect());
        Self {
            scale: side / UNITS,
            origin: silhouette.middle() - side / 2.0,
            outline: Some(CellOutline { polygon, sixteenth: silhouette.cell() / side }),
            ..Self::blank(silhouette.size())
        }
    }

    /// The units are pixels.
    pub(super) fn in_pixels(size: UVec2) -> Self {
        Self { scale: 1.0, ..Self::blank(size) }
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

    /// The cell's outline, moved inwards by so many sixteenths of a cell. A square cell has none.
    pub(super) fn outline(&self, depth: f32) -> Option<Polygon> {
        self.outline.as_ref().map(|outline| outline.polygon.inset(|_| depth * outline.sixteenth))
    }

    pub(super) fn is_on_square(&self) -> bool {
        self.outline.is_none()
    }

    pub(super) fn fill_polygon(&mut self, polygon: &Polygon, rounding: f32, colour: Color) {
        self.paint(&polygon.path(rounding), Fill::NonZero.into(), colour);
    }

    pub(super) fn stroke_polygon(&mut self, polygon: &Polygon, rounding: f32, width: f32, colour: Color) {
        self.paint(&polygon.path(rounding), round(width), colour);
    }

    pub(super) fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        self.paint(
            &[Command::MoveTo(from.to_array().into()), Command::LineTo(to.to_array().into())],
            round(width),
            colour,
        );
    }

    /// Draws a bitmap in the middle, with a pixel to a unit. It takes a whole multiple of its size where one is near.
    pub(super) fn bitmap(&mut self, bitmap: &Picture) {
        let whole = self.scale.round();
        let zoom = if (0.82..1.08).contains(&(whole / self.scale)) { whole } else { self.scale };
        let size = (bitmap.size.as_vec2() * zoom).round().max(Vec2::ONE);
        let corner = self.origin + MIDDLE * self.scale - size / 2.0;
        self.picture.blend(&bitmap.resized(size.as_uvec2()), corner.round().as_ivec2());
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
    ///
    /// On a cell that is no square it draws the outline, as far inside the cell as `area` lies inside a square one.
    pub(super) fn shaded_plate(&mut self, area: Rect, radius: f32, top: Color, bottom: Color) {
        let [min, max] = [area.min, area.max].map(|corner| (corner * self.scale + 0.01).round() / self.scale);
        let mut path = Vec::new();
        if let Some(CellOutline { polygon, sixteenth }) = &self.outline {
            let (side, lower_by, higher_by) = (area.min.x, area.min.y - area.min.x, area.max.x - area.max.y);
            let depth = |facing: Vec2| side + lower_by * (-facing.y).max(0.0) + higher_by * facing.y.max(0.0);
            path = polygon.inset(|facing| depth(facing) * sixteenth).path(0.7 * radius * sixteenth);
        } else {
            path.add_round_rect(min.to_array(), max.x - min.x, max.y - min.y, radius, radius);
        }
        let shade =
            |y: f32| if top == bottom { top } else { top.mix(&bottom, ((y - min.y) / area.height()).clamp(0.0, 1.0)) };
        self.paint_rows(&path, Fill::NonZero.into(), shade);
    }

    /// Centres bold digits on a point.
    pub(super) fn write(&mut self, text: &str, centre: Vec2, height: f32, colour: Color) {
        self.write_with(text, centre, height, 3.2, colour);
    }

    /// Centres a cell's number. From 10 on its digits stand close, so that it stays nearly as high.
    pub(super) fn write_number(&mut self, number: u8, height: f32, colour: Color) {
        let Some(ones) = number.checked_sub(10) else { return self.write(&number.to_string(), MIDDLE, height, colour) };
        let (height, middles) = (0.92 * height, if ones == 1 { [-0.29, 0.41] } else { [-0.45, 0.33] });
        for (digit, middle) in [1, ones].into_iter().zip(middles) {
            self.write(&digit.to_string(), MIDDLE + Vec2::X * middle * height, height, colour);
        }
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
