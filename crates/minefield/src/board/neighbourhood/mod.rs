//! The one place that knows which cells a number counts.
//!
//! A [`Size`] carries its [`Neighbourhood`], and answers by column and row. The solver and the generator use a
//! [`CellGraph`], which gives the same answers by index. Whatever the shape, these things hold:
//!
//! - A cell has at most [`Neighbourhood::MAX_NEIGHBOURS`] neighbours. It is not among them, and none comes twice.
//! - A cell is a neighbour of each of its neighbours.

mod counts;
mod graph;
mod set;
mod shape;
mod squares;
mod stencil;
mod table;
#[cfg(test)]
mod tests;
mod tiling;
mod tilings;

use std::{fmt, str::FromStr};

pub(crate) use counts::count_in_blocks;
pub(crate) use graph::{CellGraph, CellId, Overlap};
pub(crate) use set::NeighbourSet;
pub use shape::Shape;
pub(crate) use tiling::{Corner, PlaneCell, Tiling};

use self::stencil::Offset;
use crate::{Cell, Edge, Edges, Size, SizeError};

/// The most neighbours that a cell has, which bounds the lists that are kept without allocation.
pub(crate) const MAX_NEIGHBOURS: usize = 12;
/// The most cells in a [`Size::block`].
pub(crate) const MAX_BLOCK: usize = MAX_NEIGHBOURS + 1;

/// Says which cells a number counts.
///
/// ```
/// use minefield::{Cell, Neighbourhood, Shape, Size};
///
/// let size = Size::BEGINNER.with_neighbourhood(Neighbourhood { shape: Shape::Knight, wraps: false })?;
/// assert!(size.neighbours(Cell::new(0, 0)).eq([Cell::new(2, 1), Cell::new(1, 2)]));
/// # Ok::<(), minefield::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Neighbourhood {
    /// The shape of the cells, or the rule that takes its place.
    pub shape: Shape,
    /// Whether opposite edges of the board meet.
    pub wraps: bool,
}

impl Neighbourhood {
    /// Squares on a board that does not wrap, which is what a size has unless it is given another neighbourhood.
    pub const PLAIN: Self = Self { shape: Shape::Squares, wraps: false };
    /// The most neighbours that a cell of any shape has, and so the greatest number.
    pub const MAX_NEIGHBOURS: usize = MAX_NEIGHBOURS;

    /// Every shape, first flat and then wrapped.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Shape::ALL.iter().flat_map(|&shape| [false, true].map(|wraps| Self { shape, wraps }))
    }

    /// The most neighbours that a cell of this shape has.
    pub fn most_neighbours(self) -> usize {
        self.shape.patch().most_neighbours
    }

    /// The form in which a [`Size`] holds it. It sorts as the neighbourhood does, and must never be stored.
    pub(super) const fn to_byte(self) -> u8 {
        (self.shape as u8) << 1 | self.wraps as u8
    }

    #[inline]
    pub(super) fn from_byte(byte: u8) -> Self {
        Self { shape: Shape::from_discriminant(byte >> 1), wraps: byte & 1 == 1 }
    }

    /// The columns and rows nearest to these that a board can have.
    ///
    /// A board that wraps must hold its shape's patch a whole number of times, and no cell may meet another twice.
    pub fn nearest_sides(self, columns: u16, rows: u16) -> [u16; 2] {
        let patch = self.shape.patch();
        [(columns, patch.across), (rows, patch.down)].map(|(side, axis)| match self.wraps {
            true => {
                let rounded = side.saturating_add(axis.period / 2).min(Size::MAX_SIDE) / axis.period * axis.period;
                rounded.max((2 * axis.reach + 1).next_multiple_of(axis.period))
            }
            false => side.clamp(1, Size::MAX_SIDE),
        })
    }
}

/// It is written as in a size: `hexagons`, or `hexagons:wrap`.
impl fmt::Display for Neighbourhood {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.shape.id(), if self.wraps { ":wrap" } else { "" })
    }
}

/// Reads what is written, in any case. `wrap` alone means squares that wrap.
impl FromStr for Neighbourhood {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (shape, wraps) = match text.to_ascii_lowercase().split(':').map(str::trim).collect::<Vec<_>>()[..] {
            ["wrap"] => (Some(Shape::Squares), true),
            [id] => (Shape::from_id(id), false),
            [id, "wrap"] => (Shape::from_id(id), true),
            _ => (None, false),
        };
        shape.map(|shape| Self { shape, wraps }).ok_or(SizeError::Shape)
    }
}

impl Size {
    /// The cells that this cell's number counts. They come row by row, unless the board wraps.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.cells_from(cell, self.neighbourhood().shape.patch().stencil(cell).neighbours())
    }

    /// The cell and its neighbours. They come row by row, unless the board wraps.
    #[inline]
    pub fn block(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.cells_from(cell, self.neighbourhood().shape.patch().stencil(cell).block())
    }

    /// Whether two cells of the board are neighbours, or are the same cell.
    pub fn touches(self, one: Cell, other: Cell) -> bool {
        if self.is_plain() { one.touches(other) } else { self.block(one).any(|near| near == other) }
    }

    /// The edges beyond which a cell would have neighbours, if the board went on there.
    pub(crate) fn edges_crossed(self, cell: Cell) -> Edges {
        let beyond = |from: u16, offset: i8, side: u16, [before, after]: [Edge; 2]| {
            let line = i32::from(from) + i32::from(offset);
            if line < 0 { Some(before) } else { (line >= side.into()).then_some(after) }
        };
        let crossed = |offset: &Offset| {
            [
                beyond(cell.column, offset.right, self.columns(), [Edge::Left, Edge::Right]),
                beyond(cell.row, offset.down, self.rows(), [Edge::Top, Edge::Bottom]),
            ]
        };
        self.neighbourhood().shape.patch().stencil(cell).neighbours().iter().flat_map(crossed).flatten().collect()
    }

    /// The square of the distance between two cells, in columns and rows. It is the shorter way round a board that wraps.
    #[inline]
    pub(crate) fn distance_squared(self, one: Cell, other: Cell) -> u64 {
        let wraps = self.neighbourhood().wraps;
        let gap = |from: u16, to: u16, side: u16| {
            let direct = from.abs_diff(to);
            u64::from(if wraps { direct.min(side.abs_diff(direct)) } else { direct })
        };
        gap(one.column, other.column, self.columns()).pow(2) + gap(one.row, other.row, self.rows()).pow(2)
    }

    /// A rectangle that holds every cell that is at most so many `steps` from this one, going from neighbour to
    /// neighbour. It may hold other cells too, and it continues across the edges of a board that wraps.
    #[inline]
    pub(crate) fn window(self, cell: Cell, steps: u16) -> impl Iterator<Item = Cell> {
        let Neighbourhood { shape, wraps } = self.neighbourhood();
        let lines = move |middle: u16, radius: u16, side: u16| {
            let span = if wraps {
                let first = (middle % side + side - radius % side) % side;
                first..first + side.min(2 * radius + 1)
            } else {
                middle.saturating_sub(radius)..middle.saturating_add(radius + 1).min(side)
            };
            span.map(move |line| if line < side { line } else { line - side })
        };
        let columns = lines(cell.column, steps * shape.patch().across.reach, self.columns());
        lines(cell.row, steps * shape.patch().down.reach, self.rows())
            .flat_map(move |row| columns.clone().map(move |column| Cell::new(column, row)))
    }

    /// The cells of the board at these offsets from a cell.
    #[inline]
    fn cells_from(self, cell: Cell, offsets: &'static [Offset]) -> impl Iterator<Item = Cell> {
        let wraps = self.neighbourhood().wraps;
        let line = move |from: u16, offset: i8, side: u16| {
            let line = i32::from(from) + i32::from(offset);
            if line.cast_unsigned() < u32::from(side) {
                Some(line as u16)
            } else {
                wraps.then(|| line.rem_euclid(side.into()) as u16)
            }
        };
        offsets.iter().filter_map(move |offset| {
            Some(Cell::new(line(cell.column, offset.right, self.columns())?, line(cell.row, offset.down, self.rows())?))
        })
    }
}
