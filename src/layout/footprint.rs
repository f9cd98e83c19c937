//! The room that a board takes at each zoom, whatever its shape.

use bevy::{math::DVec2, prelude::*};
use minefield::{Size, geometry::Spot};

/// A square of fewer physical pixels than this shows as a dot, and takes no click.
pub(super) const SMALLEST_SQUARE: f32 = 8.0;
/// The same for the cells that are drawn one by one, since a screen full of smaller ones would be slow.
pub(super) const SMALLEST_POLYGON: f32 = 12.0;
/// The board units that keep the tips of polygons off the frame.
const CLEARANCE: f64 = 0.12;

/// The rectangle around a board and its rim of copies. Its lengths are in board units, which is the side of a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Footprint {
    pub size: Size,
    /// The spot at its top left corner.
    corner: DVec2,
    units: DVec2,
    /// The distances at which the shape's patch repeats.
    repeat: DVec2,
}

impl Default for Footprint {
    fn default() -> Self {
        Self::of(Size::BEGINNER)
    }
}

impl Footprint {
    pub(crate) fn of(size: Size) -> Self {
        let (frame, shape) = (size.mosaic().frame(), size.neighbourhood().shape);
        let clearance = if shape.has_square_cells() { 0.0 } else { CLEARANCE };
        let corner = vector(frame.min) - clearance;
        Self { size, corner, units: vector(frame.max) + clearance - corner, repeat: vector(shape.repeat()) }
    }

    /// Whether the board is a rectangle of squares with no rim, which one tile map can draw.
    pub(crate) fn is_grid(self) -> bool {
        self.size.neighbourhood().shape.has_square_cells() && !self.size.neighbourhood().wraps
    }

    /// Below this zoom, cells show as dots.
    pub(super) fn smallest_tile(self) -> f32 {
        if self.is_grid() { SMALLEST_SQUARE } else { SMALLEST_POLYGON }
    }

    /// How many times as far as on squares the zoom must go, for the smallest cell to be as easy to hit and to read.
    pub(super) fn crampedness(self) -> f32 {
        let pieces = self.size.neighbourhood().shape.pieces().iter();
        pieces.map(|piece| (0.5 / piece.radius) as f32).fold(1.0, f32::max).min(1.4)
    }

    pub(super) fn units(self) -> Vec2 {
        self.units.as_vec2()
    }

    /// The pixels to a board unit, at the zoom where a square has this side.
    ///
    /// They are a little fewer, so that the patch repeats after whole pixels. Then one sharp picture fits all its copies.
    pub(super) fn scale(self, cell: f32) -> DVec2 {
        let scale = DVec2::splat(cell.into());
        if cell < self.smallest_tile() { scale } else { (self.repeat * scale + 1e-6).floor() / self.repeat }
    }

    pub(super) fn pixels(self, cell: f32) -> IVec2 {
        (self.units * self.scale(cell) - 1e-3).ceil().as_ivec2()
    }

    /// How far a spot lies from the top left corner.
    pub(super) fn offset_of(self, spot: Spot) -> DVec2 {
        vector(spot) - self.corner
    }

    pub(super) fn spot_at(self, offset: DVec2) -> Spot {
        let DVec2 { x, y } = self.corner + offset;
        Spot::new(x, y)
    }
}

fn vector(Spot { x, y }: Spot) -> DVec2 {
    DVec2::new(x, y)
}
