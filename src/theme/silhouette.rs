//! The outline of a cell that is no square, in the pixels of its picture.

use bevy::{math::DVec2, prelude::*};
use minefield::{Shape, geometry::Piece};

/// A silhouette's middle lies on a multiple of this share of a pixel.
const MIDDLE_STEPS: f64 = 16.0;
/// Its scale is a multiple of this share of a pixel.
const SCALE_STEPS: f64 = 256.0;
/// The clear pixels around the polygon.
const MARGIN: f32 = 2.0;

/// Cells with equal silhouettes share their pictures.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Silhouette {
    shape: Shape,
    piece: usize,
    /// The pixels to a board unit, in [`SCALE_STEPS`].
    scale: UVec2,
    /// How far the piece's middle lies from the middle of the picture, in [`MIDDLE_STEPS`].
    shift: UVec2,
}

impl Silhouette {
    /// Returns the silhouette of a piece whose middle is at this pixel, and the area that its picture must fill.
    pub(crate) fn at(middle: DVec2, shape: Shape, piece: usize, scale: DVec2) -> (Self, IRect) {
        let steps = (middle * MIDDLE_STEPS).round();
        let (centre, shift) =
            (steps.div_euclid(DVec2::splat(MIDDLE_STEPS)), steps.rem_euclid(DVec2::splat(MIDDLE_STEPS)));
        let silhouette =
            Self { shape, piece, scale: (scale * SCALE_STEPS).round().as_uvec2(), shift: shift.as_uvec2() };
        (silhouette, IRect::from_center_size(centre.as_ivec2(), silhouette.size().as_ivec2()))
    }

    /// Whether the two can be on one board at one zoom.
    pub(crate) fn goes_with(self, other: Self) -> bool {
        (self.shape, self.scale) == (other.shape, other.scale)
    }

    /// The size of the picture. Its middle is always inside the polygon.
    pub(super) fn size(self) -> UVec2 {
        let reach = self.corners().fold(Vec2::ZERO, |reach, corner| reach.max(corner.abs()));
        2 * (reach + MARGIN).ceil().as_uvec2()
    }

    pub(super) fn middle(self) -> Vec2 {
        self.size().as_vec2() / 2.0 + self.shift.as_vec2() / MIDDLE_STEPS as f32
    }

    /// The corners, clockwise, as seen from the middle.
    pub(super) fn corners(self) -> impl Iterator<Item = Vec2> {
        self.piece().corners.iter().map(move |corner| Vec2::new(corner.x as f32, corner.y as f32) * self.scale())
    }

    /// The side of a square cell at this zoom.
    pub(super) fn cell(self) -> f32 {
        self.scale().min_element()
    }

    /// The side of the square that a digit or a flag is drawn for. It differs a little less than the cells do.
    pub(super) fn sign_side(self) -> f32 {
        self.cell() * (2.0 * self.piece().radius as f32).lerp(1.0, 0.25)
    }

    fn scale(self) -> Vec2 {
        self.scale.as_vec2() / SCALE_STEPS as f32
    }

    fn piece(self) -> &'static Piece {
        &self.shape.pieces()[self.piece]
    }
}
