//! Cells that the player must be able to see and read.

use bevy::prelude::*;
use minefield::{Cell, Size};

use super::footprint::Footprint;

/// Its lengths are in board units, from the corner of the board's [`Footprint`].
#[derive(Clone, Copy)]
pub(crate) struct Sight {
    /// The rectangle that holds all the cells.
    pub(super) cells: Rect,
    /// These cells and more, which come into view too if they fit.
    pub(super) context: Rect,
    /// The middle of the one that shows even if they do not all fit.
    pub(super) focus: Vec2,
}

impl Sight {
    /// On a board that wraps, a cell counts where it lies nearest to the focus, which may be in the rim.
    pub(crate) fn new(
        size: Size,
        focus: Cell,
        cells: impl Iterator<Item = Cell>,
        context: impl Iterator<Item = Cell>,
    ) -> Self {
        let (footprint, mosaic) = (Footprint::of(size), size.mosaic());
        let focus = footprint.offset_of(mosaic.middle(focus)).as_vec2();
        let area = |middle: Vec2| Rect::from_center_size(middle, Vec2::ONE);
        let widen = |bounds: Rect, cell: Cell| {
            let middles = mosaic.placements_of(cell).map(|placement| footprint.offset_of(placement.middle).as_vec2());
            let nearest = middles.min_by(|one, other| one.distance(focus).total_cmp(&other.distance(focus)));
            bounds.union(area(nearest.unwrap_or(focus)))
        };
        let cells = cells.fold(area(focus), widen);
        Self { cells, context: context.fold(cells, widen), focus }
    }
}
