//! Where the cells of a board lie, for drawing it and for pointing at it.
//!
//! Lengths are in board units, in which a cell has an area of 1 on average. `x` grows to the right and `y` downwards,
//! from the top left corner of the smallest rectangle around the board.
//!
//! ```
//! use minefield::{Cell, Size, geometry::Spot};
//!
//! let size: Size = "9x9x10:hexagons".parse()?;
//! let (mosaic, cell) = (size.mosaic(), Cell::new(4, 3));
//! assert_eq!(mosaic.polygon(cell).count(), 6);
//! assert_eq!(mosaic.cell_at(mosaic.middle(cell)), Some(cell));
//! assert_eq!(mosaic.cell_at(Spot::new(0.0, 0.0)), None);
//! # Ok::<(), minefield::SizeError>(())
//! ```

mod outline;
mod piece;
mod plane;
mod pointer;
mod spot;

use std::cmp::Ordering;

pub use piece::Piece;
pub use spot::{Frame, Spot};

use self::plane::Plane;
use super::neighbourhood::{Corner, PlaneCell};
use crate::{Cell, Shape, Size};

/// The copies of a board that wraps end this many board units from its corner.
const FARTHEST: f64 = 30_000.0;

/// The cells of one board as polygons. It is cheap to make and to copy.
#[derive(Clone, Copy)]
pub struct Mosaic {
    size: Size,
    plane: &'static Plane,
    /// The top left and the bottom right corner of the rectangle around the board.
    bounds: [Corner; 2],
}

/// One place where a cell is drawn: on the board itself, or in one of the copies around a board that wraps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// The cell.
    pub cell: Cell,
    /// Whether this place is outside the board itself.
    pub is_copy: bool,
    /// The index of the cell's polygon in [`Shape::pieces`].
    pub piece: usize,
    /// Where the piece's middle lies.
    pub middle: Spot,
    tile: PlaneCell,
}

/// The way that an arrow key points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
}

impl Shape {
    /// The polygons of the shape's patch, row by row. Every cell is one of them, shifted.
    pub fn pieces(self) -> &'static [Piece] {
        &Plane::of(self).pieces
    }

    /// How far the next patch lies to the right, and how far the next lies below.
    pub fn repeat(self) -> Spot {
        let plane = Plane::of(self);
        plane.scaled(plane.tiling.repeat)
    }
}

impl Placement {
    /// The arrow key that leads towards another place. Up and down go before left and right.
    pub fn direction_of(self, other: Self) -> Direction {
        match other.tile.row.cmp(&self.tile.row) {
            Ordering::Less => Direction::Up,
            Ordering::Greater => Direction::Down,
            Ordering::Equal if other.tile.column < self.tile.column => Direction::Left,
            Ordering::Equal => Direction::Right,
        }
    }
}

impl Size {
    /// Where the board's cells lie.
    pub fn mosaic(self) -> Mosaic {
        let plane = Plane::of(self.neighbourhood().shape);
        Mosaic { size: self, plane, bounds: plane.bounds([self.columns(), self.rows()].map(i32::from)) }
    }
}

impl Mosaic {
    /// The width and the height of the smallest rectangle around the board.
    pub fn extent(self) -> Spot {
        self.spot(self.bounds[1])
    }

    /// The smallest rectangle around the board and its rim. See [`Mosaic::is_in_rim`].
    pub fn frame(self) -> Frame {
        let none = Frame { min: Spot::default(), max: Spot::default() };
        let rim = if self.size.neighbourhood().wraps { self.plane.rim } else { none };
        Frame { min: rim.min, max: self.extent() + rim.max }
    }

    /// The corners of a cell, clockwise. Cells that meet have exactly equal corners.
    pub fn polygon(self, cell: Cell) -> impl Iterator<Item = Spot> + Clone {
        self.plane.tiling.corners(tile_of(cell)).map(move |corner| self.spot(corner))
    }

    /// The middle of the largest circle in a cell, which is where its digit belongs.
    pub fn middle(self, cell: Cell) -> Spot {
        self.placement(cell).middle
    }

    /// A cell's place on the board itself.
    pub fn placement(self, cell: Cell) -> Placement {
        self.place(cell, tile_of(cell))
    }

    /// The cell that lies at a spot, or whose copy does. A spot on an edge belongs to the cell right of it or below it.
    pub fn cell_at(self, spot: Spot) -> Option<Cell> {
        self.cell_of(self.tile_at(spot)?)
    }

    /// Does the same as [`Mosaic::cell_at`], and tells which copy of the cell it is.
    pub fn placement_at(self, spot: Spot) -> Option<Placement> {
        let tile = self.tile_at(spot)?;
        Some(self.place(self.cell_of(tile)?, tile))
    }

    /// The cells and copies that have some of their inside in a frame, row by row. The time grows with their number.
    pub fn placements_in(self, frame: Frame) -> impl Iterator<Item = Placement> {
        let near = |spot: Spot| Spot::new(spot.x.clamp(-FARTHEST, FARTHEST), spot.y.clamp(-FARTHEST, FARTHEST));
        let frame = Frame { min: near(frame.min), max: near(frame.max) };
        let [mut columns, mut rows] = self.plane.lines_around([frame.min, frame.max].map(|spot| self.in_plane(spot)));
        if !self.size.neighbourhood().wraps {
            columns = columns.start.max(0)..columns.end.min(self.size.columns().into());
            rows = rows.start.max(0)..rows.end.min(self.size.rows().into());
        }
        rows.flat_map(move |row| columns.clone().map(move |column| PlaneCell { column, row }))
            .filter(move |&tile| frame.meets(self.plane.tiling.corners(tile).map(|corner| self.spot(corner))))
            .filter_map(move |tile| Some(self.place(self.cell_of(tile)?, tile)))
    }

    /// The cells or copies that a number at this place counts, row by row.
    pub fn around(self, centre: Placement) -> impl Iterator<Item = Placement> {
        let tiles = self.size.neighbourhood().shape.tiles_around(centre.tile);
        tiles.filter_map(move |tile| Some(self.place(self.cell_of(tile)?, tile)))
    }

    /// Whether this is one of the copies that a number of the board itself counts. Those are the ones to draw.
    pub fn is_in_rim(self, placement: Placement) -> bool {
        placement.is_copy && self.around(placement).any(|near| !near.is_copy)
    }

    /// A cell's place on the board itself, and then its places in the rim.
    pub fn placements_of(self, cell: Cell) -> impl Iterator<Item = Placement> {
        let laps = if self.size.neighbourhood().wraps { &[0, -1, 1][..] } else { &[0] };
        let (own, [columns, rows]) = (tile_of(cell), [self.size.columns(), self.size.rows()].map(i32::from));
        let lapped = move |right, down| PlaneCell { column: own.column + right * columns, row: own.row + down * rows };
        laps.iter()
            .flat_map(move |down| laps.iter().map(move |right| self.place(cell, lapped(right, down))))
            .filter(move |&placement| !placement.is_copy || self.is_in_rim(placement))
    }

    /// The cell that an arrow key leads to. It is `None` at the edge of a board that does not wrap.
    ///
    /// Every tiling is numbered so that the next column or row touches the cell and lies that way on screen. So the
    /// opposite key always leads back, and every cell can be reached.
    pub fn step(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let PlaneCell { column, row } = tile_of(cell);
        self.cell_of(match direction {
            Direction::Left => PlaneCell { column: column - 1, row },
            Direction::Right => PlaneCell { column: column + 1, row },
            Direction::Up => PlaneCell { column, row: row - 1 },
            Direction::Down => PlaneCell { column, row: row + 1 },
        })
    }

    /// The closed lines around a group of cells or copies, each as its corners.
    ///
    /// The group lies to the right of each line, so a line goes clockwise, or anticlockwise around a hole. Cells that
    /// meet only at a corner get separate lines.
    pub fn outline(self, placements: impl IntoIterator<Item = Placement>) -> Vec<Vec<Spot>> {
        let lines = outline::around(self.plane.tiling, placements.into_iter().map(|placement| placement.tile));
        lines.into_iter().map(|line| line.into_iter().map(|corner| self.spot(corner)).collect()).collect()
    }

    fn spot(self, [x, y]: Corner) -> Spot {
        let [left, top] = self.bounds[0];
        self.plane.scaled([x - left, y - top])
    }

    /// A spot in the tiling's own units.
    fn in_plane(self, spot: Spot) -> [f64; 2] {
        let ([left, top], unit) = (self.bounds[0].map(f64::from), self.plane.unit);
        [spot.x / unit.x + left, spot.y / unit.y + top]
    }

    fn tile_at(self, spot: Spot) -> Option<PlaneCell> {
        (spot.x.abs() < FARTHEST && spot.y.abs() < FARTHEST).then(|| self.plane.tile_at(self.in_plane(spot)))
    }

    fn cell_of(self, tile: PlaneCell) -> Option<Cell> {
        let line = |line: i32, side: u16| {
            let folded = line.rem_euclid(side.into());
            (folded == line || self.size.neighbourhood().wraps).then_some(folded as u16)
        };
        Some(Cell::new(line(tile.column, self.size.columns())?, line(tile.row, self.size.rows())?))
    }

    fn place(self, cell: Cell, tile: PlaneCell) -> Placement {
        let piece = self.plane.tiling.place(tile);
        let middle = self.spot(self.plane.tiling.shift(tile)) + self.plane.pieces[piece].middle_in_patch;
        Placement { cell, is_copy: tile != tile_of(cell), piece, middle, tile }
    }
}

fn tile_of(cell: Cell) -> PlaneCell {
    PlaneCell { column: cell.column.into(), row: cell.row.into() }
}
