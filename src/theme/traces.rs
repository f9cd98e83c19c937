//! A line around some cells: bright, with a dark edge, so that it shows on any tile.

use bevy::prelude::*;

use super::{pen::Pen, picture::Picture, polygon::Polygon};

/// The width of the dark edge on each side of the line, in physical pixels.
const EDGE: f32 = 1.0;

#[derive(Clone, PartialEq)]
pub(crate) struct Trace {
    /// The line lies just inside this, which is in physical pixels.
    pub polygon: Polygon,
    pub width: f32,
    pub colour: Color,
    pub edge_colour: Color,
}

impl Trace {
    /// The pixels that it may cover. A line around a hole lies outside its polygon.
    pub(crate) fn area(&self) -> IRect {
        let bounds = self.polygon.0.iter().fold(Rect::EMPTY, |bounds, &corner| bounds.union_point(corner));
        bounds.inflate(2.0 * (self.width + 2.0 * EDGE)).as_irect()
    }

    /// Draws the part that lies in this area.
    pub(crate) fn draw(&self, area: IRect) -> Picture {
        let moved = Polygon(self.polygon.0.iter().map(|&corner| corner - area.min.as_vec2()).collect());
        let (line, mut pen) = (moved.inset(|_| EDGE + self.width / 2.0), Pen::in_pixels(area.size().as_uvec2()));
        pen.stroke_polygon(&line, 0.0, self.width + 2.0 * EDGE, self.edge_colour);
        pen.stroke_polygon(&line, 0.0, self.width, self.colour);
        pen.picture
    }
}
