//! Converts between spots and the [`Point`]s that a log holds. A point is a little square, and counts as its middle.

use super::{Mosaic, Spot};
use crate::{Cell, Point, Size};

const PER_UNIT: f64 = Point::PER_CELL as f64;
/// Even from the tip of a triangle, a point of the same cell is at most this many points away.
const MAX_NUDGE: i32 = 3;

impl From<Point> for Spot {
    fn from(point: Point) -> Self {
        Self::new(f64::from(point.x) + 0.5, f64::from(point.y) + 0.5) * PER_UNIT.recip()
    }
}

impl Mosaic {
    /// The point to log for a pointer at this spot. It is the nearest one in the same cell, so [`Size::cell_at`] gives
    /// for it just what [`Mosaic::cell_at`] gives for the spot.
    pub fn point(self, spot: Spot) -> Point {
        let Some(tile) = self.tile_at(spot) else { return Point::NOWHERE };
        let rounded = Point::new((spot.x * PER_UNIT).floor() as i32, (spot.y * PER_UNIT).floor() as i32);
        let is_in_tile = |&point: &Point| self.tile_at(point.into()) == Some(tile);
        if is_in_tile(&rounded) {
            return rounded;
        }
        let nudges = || -MAX_NUDGE..=MAX_NUDGE;
        let around =
            nudges().flat_map(|down| nudges().map(move |right| Point::new(rounded.x + right, rounded.y + down)));
        let distance = |&point: &Point| (Spot::from(point) - spot).length();
        around.filter(is_in_tile).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(Point::NOWHERE)
    }
}

impl Size {
    /// The cell under the point. On a board that wraps, it may be the cell whose copy lies there.
    #[inline]
    pub fn cell_at(self, point: Point) -> Option<Cell> {
        if !self.is_plain() {
            return self.cell_on_any_shape(point);
        }
        // Rounding towards zero would put -1 on the board.
        let line = |units: i32| u16::try_from(units.div_euclid(Point::PER_CELL)).ok();
        Some(Cell::new(line(point.x)?, line(point.y)?)).filter(|&cell| self.contains(cell))
    }

    #[inline(never)]
    fn cell_on_any_shape(self, point: Point) -> Option<Cell> {
        self.mosaic().cell_at(point.into())
    }

    /// The point in the middle of a cell.
    pub fn centre(self, cell: Cell) -> Point {
        if self.neighbourhood().shape.has_square_cells() {
            return cell.centre();
        }
        let mosaic = self.mosaic();
        mosaic.point(mosaic.middle(cell))
    }
}
