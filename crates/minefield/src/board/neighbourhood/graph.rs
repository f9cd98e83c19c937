//! The neighbours of a board's cells by index, for the inner loops of the solver and the generator.

use std::{ops::Range, sync::Arc};

use arrayvec::ArrayVec;

use super::{NeighbourSet, squares::Squares, table::Table};
use crate::{Cell, Size};

/// A cell's index in a [`CellGraph`]. Indices rise row by row.
pub(crate) type CellId = u32;

/// The most cells in [`CellGraph::lookalikes`].
pub(super) const LOOKALIKES: usize = 4;

/// The cells of a board, each with its neighbours in rising order. It is cheap to clone.
///
/// The graph may have a border of cells that are not on the board. They appear as neighbours, but their own
/// neighbours must not be asked for.
#[derive(Clone, Debug)]
pub(crate) struct CellGraph {
    size: Size,
    /// The difference between the indices of a cell and the one below it.
    stride: u32,
    /// The index of the board's top left cell.
    origin: CellId,
    /// The number of indices, including those of the border.
    len: u32,
    adjacency: Adjacency,
}

#[derive(Clone, Debug)]
enum Adjacency {
    Squares(Squares),
    Table(Arc<Table>),
}

/// The way from a cell to one of its neighbours.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub(crate) neighbour: CellId,
    pub(crate) direction: usize,
    /// The cell that the link starts from, as a set of the neighbour's neighbours.
    pub(crate) back: NeighbourSet,
}

/// Another cell that has neighbours in common with a cell.
///
/// The sets may or may not include the two cells themselves, and directions that lead to no cell of the board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Overlap {
    /// The other cell. Near the board's edge it may be on the border, or have an index beyond the graph.
    pub(crate) other: CellId,
    /// The neighbours of the first cell that the other lacks.
    pub(crate) only_this: NeighbourSet,
    /// The neighbours of the other cell that the first lacks.
    pub(crate) only_other: NeighbourSet,
}

impl CellGraph {
    pub(crate) fn of(size: Size) -> Self {
        let border = u32::from(size.is_plain());
        let stride = u32::from(size.columns()) + 2 * border;
        let adjacency = match size.is_plain() {
            true => Adjacency::Squares(Squares::new(stride)),
            false => Adjacency::Table(Arc::new(Table::of(size))),
        };
        let len = stride * (u32::from(size.rows()) + 2 * border);
        Self { size, stride, origin: border * (stride + 1), len, adjacency }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Every index, including those of the border.
    pub(crate) fn cell_ids(&self) -> Range<CellId> {
        0..self.len
    }

    pub(crate) fn cell_id(&self, cell: Cell) -> CellId {
        self.origin + u32::from(cell.row) * self.stride + u32::from(cell.column)
    }

    pub(crate) fn cell(&self, cell_id: CellId) -> Cell {
        let place = cell_id - self.origin;
        Cell::new((place % self.stride) as u16, (place / self.stride) as u16)
    }

    #[inline]
    pub(crate) fn neighbours(&self, cell_id: CellId) -> impl Iterator<Item = CellId> {
        self.offsets(cell_id).iter().map(move |&offset| cell_id.wrapping_add_signed(offset))
    }

    #[inline]
    pub(crate) fn neighbour(&self, cell_id: CellId, direction: usize) -> CellId {
        cell_id.wrapping_add_signed(self.offsets(cell_id)[direction])
    }

    /// The neighbours of a cell that are in a set.
    #[inline]
    pub(crate) fn neighbours_in(&self, cell_id: CellId, set: NeighbourSet) -> impl Iterator<Item = CellId> {
        let offsets = self.offsets(cell_id);
        set.directions().map(move |direction| cell_id.wrapping_add_signed(offsets[direction]))
    }

    /// The neighbours of a cell that are not on the border.
    #[inline]
    pub(crate) fn on_board(&self, cell: Cell) -> NeighbourSet {
        match &self.adjacency {
            Adjacency::Squares(_) => Squares::on_board(self.size, cell),
            Adjacency::Table(table) => NeighbourSet::all(table.offsets(self.cell_id(cell)).len()),
        }
    }

    /// Whether two cells of the board are neighbours.
    #[inline]
    pub(crate) fn are_neighbours(&self, one: CellId, other: CellId) -> bool {
        match &self.adjacency {
            Adjacency::Squares(squares) => squares.are_neighbours(one, other),
            Adjacency::Table(_) => self.neighbours(one).any(|near| near == other),
        }
    }

    /// Visits the links to a cell's neighbours. It takes a closure, so that the loop for squares can be unrolled.
    #[inline(always)]
    pub(crate) fn for_each_link(&self, cell_id: CellId, visit: impl FnMut(Link)) {
        match &self.adjacency {
            Adjacency::Squares(squares) => squares.for_each_link(cell_id, visit),
            Adjacency::Table(table) => table.links(cell_id).for_each(visit),
        }
    }

    /// Visits every other cell that has a neighbour in common with this one, and perhaps some more.
    #[inline(always)]
    pub(crate) fn for_each_overlap(&self, cell_id: CellId, visit: impl FnMut(Overlap)) {
        match &self.adjacency {
            Adjacency::Squares(squares) => squares.for_each_overlap(cell_id, visit),
            Adjacency::Table(table) => table.overlaps(cell_id).for_each(visit),
        }
    }

    /// The few cells whose neighbours are most like those of this one. They are the likeliest to form a 50/50 with it.
    #[inline]
    pub(crate) fn lookalikes(&self, cell_id: CellId) -> ArrayVec<CellId, LOOKALIKES> {
        match &self.adjacency {
            Adjacency::Squares(squares) => squares.beside(cell_id).into(),
            Adjacency::Table(table) => table.overlaps(cell_id).take(LOOKALIKES).map(|overlap| overlap.other).collect(),
        }
    }

    /// The squares of four cells that this one is part of, each as its two diagonals. Only plain squares have any.
    #[inline]
    pub(crate) fn squares_of_four(&self, cell_id: CellId) -> ArrayVec<[[CellId; 2]; 2], 4> {
        match &self.adjacency {
            Adjacency::Squares(squares) => squares.squares_of_four(cell_id).into(),
            Adjacency::Table(_) => ArrayVec::new(),
        }
    }

    #[inline]
    fn offsets(&self, cell_id: CellId) -> &[i32] {
        match &self.adjacency {
            Adjacency::Squares(squares) => &squares.offsets,
            Adjacency::Table(table) => table.offsets(cell_id),
        }
    }
}
