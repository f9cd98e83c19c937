//! A shape's picture in the gallery: one cell, the cells that its number counts, and a few more around them.

use bevy::prelude::*;
use minefield::{
    Cell, Level, Neighbourhood, Shape,
    geometry::{Frame, Spot},
};

use super::{palette::rgb, pen::Pen, picture::Picture, polygon::Polygon};

const NUMBER: Color = rgb(0xFFFFFF);
const COUNTED: Color = rgb(0xFFC940);
const OTHER: Color = rgb(0x6590DE);

pub(super) fn draw_shape(shape: Shape, size: UVec2) -> Picture {
    let mosaic = Level::Expert.size(Neighbourhood { shape, wraps: true }).mosaic();
    let centre = mosaic.placement(Cell::new(0, 0));
    // The picture reaches this many board units from the middle, which is five whole squares across.
    let reach = if shape.has_square_cells() { 2.5 } else { 2.8 };
    let (mut pen, scale) = (Pen::in_pixels(size), size.min_element() as f32 / (2.0 * reach as f32));
    let reach = Spot::new(reach, reach);
    for place in mosaic.placements_in(Frame { min: centre.middle - reach, max: centre.middle + reach }) {
        let corners = shape.pieces()[place.piece].corners.iter().map(|&corner| place.middle + corner - centre.middle);
        let colour = match () {
            () if place == centre => NUMBER,
            () if mosaic.around(centre).any(|near| near == place) => COUNTED,
            () => OTHER,
        };
        let pixel = |corner: Spot| size.as_vec2() / 2.0 + Vec2::new(corner.x as f32, corner.y as f32) * scale;
        pen.fill_polygon(&Polygon(corners.map(pixel).collect()).inset(|_| 0.05 * scale), 0.0, colour);
    }
    pen.picture
}
