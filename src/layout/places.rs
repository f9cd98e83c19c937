//! Which cell lies at a pixel, and which pixels a cell covers.

use bevy::{math::DVec2, prelude::*};
use minefield::{
    Cell, Point, Size,
    geometry::{Frame, Placement, Spot},
};

use super::geometry::{CELL, Geometry, area_contains};
use crate::theme::{Polygon, Silhouette};

/// A cell of the board lies within this many board units of any spot in the rectangle around it.
const FARTHEST_CELL: f64 = 2.0;

/// Where a cell, or a copy of it, is drawn.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct CellPlace {
    /// The pixels that its pictures fill.
    pub area: IRect,
    /// A square has none.
    pub silhouette: Option<Silhouette>,
}

impl Geometry {
    /// The pixel in the board's own units. Where something hides the board, it is off the board.
    pub(crate) fn point(&self, pixel: IVec2) -> Point {
        let is_hidden = !area_contains(self.viewport, pixel) || self.is_overview();
        let (size, spot) = (self.footprint.size, self.spot_at(pixel.as_dvec2() + 0.5));
        if size.neighbourhood().wraps {
            let is_drawn = size.mosaic().placement_at(spot).is_some_and(|placement| self.is_drawn(placement));
            return if is_hidden || !is_drawn { Point::NOWHERE } else { size.mosaic().point(spot) };
        }
        if is_hidden && area_contains(self.board, pixel) {
            return Point::new(-1, -1);
        }
        if !self.footprint.is_grid() {
            return size.mosaic().point(spot);
        }
        let units = ((pixel - self.board.min).as_vec2() * CELL as f32 / self.cell).floor().as_ivec2();
        Point::new(units.x, units.y)
    }

    /// The cell that a click on this pixel would reach.
    pub(crate) fn cell_at(&self, pixel: IVec2) -> Option<Cell> {
        self.footprint.size.cell_at(self.point(pixel))
    }

    /// The cell in view that is nearest to the pixel.
    pub(crate) fn nearest_cell(&self, pixel: IVec2) -> Cell {
        let mosaic = self.footprint.size.mosaic();
        let Spot { x, y } = self.spot_at(pixel.min(self.viewport.max - 1).max(self.viewport.min).as_dvec2() + 0.5);
        let spot = Spot::new(x.max(0.0).min(mosaic.extent().x), y.max(0.0).min(mosaic.extent().y));
        let reach = Spot::new(FARTHEST_CELL, FARTHEST_CELL);
        let near = mosaic.placements_in(Frame { min: spot - reach, max: spot + reach });
        let distance = |placement: &Placement| (placement.middle - spot).length();
        let nearest = || near.filter(|placement| !placement.is_copy).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let found = mosaic.placement_at(spot).filter(|placement| !placement.is_copy).or_else(nearest);
        found.map_or(Cell::new(0, 0), |placement| placement.cell)
    }

    /// A square cell, or the square around the largest circle in any other.
    pub(crate) fn cell(&self, cell: Cell) -> IRect {
        self.core(self.footprint.size.mosaic().placement(cell))
    }

    /// Does the same as [`Geometry::cell`] for any of a cell's places.
    pub(crate) fn core(&self, placement: Placement) -> IRect {
        let radius = self.footprint.size.neighbourhood().shape.pieces()[placement.piece].radius;
        let pixel = |reach: f64| self.pixel_of(placement.middle + Spot::new(reach, reach)).round().as_ivec2();
        IRect::from_corners(pixel(-radius), pixel(radius))
    }

    pub(crate) fn place(&self, placement: Placement) -> CellPlace {
        let shape = self.footprint.size.neighbourhood().shape;
        if shape.has_square_cells() {
            return CellPlace { area: self.core(placement), silhouette: None };
        }
        let (silhouette, area) = Silhouette::at(self.pixel_of(placement.middle), shape, placement.piece, self.scale());
        CellPlace { area, silhouette: Some(silhouette) }
    }

    /// The places of these cells, copies included, that are in view or just beside it. Dots have none.
    pub(crate) fn placements_of(&self, cells: impl IntoIterator<Item = Cell>) -> impl Iterator<Item = Placement> {
        let (mosaic, near_view) = (self.footprint.size.mosaic(), self.viewport.as_rect().inflate(2.0 * self.cell));
        let all = cells.into_iter().filter(|_| !self.is_overview()).flat_map(move |cell| mosaic.placements_of(cell));
        all.filter(move |placement| near_view.contains(self.pixel_of(placement.middle).as_vec2()))
    }

    /// The cells and the copies that are drawn in these pixels.
    pub(crate) fn placements_in(&self, area: IRect) -> impl Iterator<Item = Placement> {
        let [min, max] = [area.min, area.max].map(|corner| self.spot_at(corner.as_dvec2()));
        let area = (!self.is_overview()).then_some(Frame { min, max });
        let all = area.into_iter().flat_map(|frame| self.footprint.size.mosaic().placements_in(frame));
        all.filter(|&placement| self.is_drawn(placement))
    }

    /// The closed lines around a group of places.
    pub(crate) fn outline(&self, placements: impl IntoIterator<Item = Placement>) -> impl Iterator<Item = Polygon> {
        let lines = self.footprint.size.mosaic().outline(placements).into_iter();
        lines.map(|line| Polygon(line.into_iter().map(|corner| self.pixel_of(corner).as_vec2()).collect()))
    }

    pub(crate) fn pixel_of(&self, spot: Spot) -> DVec2 {
        self.board.min.as_dvec2() + self.footprint.offset_of(spot) * self.scale()
    }

    /// Where these columns and rows of a grid are.
    pub(crate) fn cells(&self, cells: IRect) -> IRect {
        let pixel = |corner: IVec2| self.board.min + (corner.as_vec2() * self.cell).ceil().as_ivec2();
        IRect::from_corners(pixel(cells.min), pixel(cells.max))
    }

    /// Columns and rows of a grid that cover the viewport. Their number stays the same while the board pans.
    pub(crate) fn cells_in_view(&self) -> IRect {
        let (sides, in_cells) = (sides(self.footprint.size), |pixels: IVec2| (pixels.as_vec2() / self.cell).as_ivec2());
        let count = (in_cells(self.viewport.size()) + 2).min(sides);
        let first = in_cells(self.viewport.min - self.board.min).min(sides - count).max(IVec2::ZERO);
        IRect::from_corners(first, first + count)
    }

    /// Whether cells are too small for tiles.
    pub(crate) fn is_overview(&self) -> bool {
        self.cell < self.footprint.smallest_tile()
    }

    /// Whether the cell shows as a tile, with its middle in view.
    pub(crate) fn shows(&self, cell: Cell) -> bool {
        area_contains(self.viewport, self.cell(cell).center()) && !self.is_overview()
    }

    fn is_drawn(&self, placement: Placement) -> bool {
        !placement.is_copy || self.footprint.size.mosaic().is_in_rim(placement)
    }

    fn scale(&self) -> DVec2 {
        self.footprint.scale(self.cell)
    }

    fn spot_at(&self, pixel: DVec2) -> Spot {
        self.footprint.spot_at((pixel - self.board.min.as_dvec2()) / self.scale())
    }
}

pub(crate) fn sides(size: Size) -> IVec2 {
    IVec2::new(size.columns().into(), size.rows().into())
}

/// The cell's column and row.
pub(crate) fn place(cell: Cell) -> IVec2 {
    IVec2::new(cell.column.into(), cell.row.into())
}

/// The cells of these columns and rows, row by row.
pub(crate) fn cells_of(IRect { min, max }: IRect) -> impl Iterator<Item = Cell> {
    (min.y..max.y).flat_map(move |row| (min.x..max.x).map(move |column| Cell::new(column as u16, row as u16)))
}
