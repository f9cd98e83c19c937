//! Places in a picture, and lattices of cells that are laid over it.
//!
//! A pair of values has one for each axis: first the one that runs to the right, then the one that runs downwards.

use std::{array, ops::Range};

/// A rectangle in a picture, in pixels from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    /// The left edge.
    pub left: f32,
    /// The top edge.
    pub top: f32,
    /// The right edge.
    pub right: f32,
    /// The bottom edge.
    pub bottom: f32,
}

impl Area {
    /// The distance from the left edge to the right one.
    pub fn width(self) -> f32 {
        self.right - self.left
    }

    /// The distance from the top edge to the bottom one.
    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub(super) fn spanning([across, down]: [Range<f32>; 2]) -> Self {
        Self { left: across.start, top: down.start, right: across.end, bottom: down.end }
    }

    pub(super) fn span(self, axis: usize) -> Range<f32> {
        if axis == 0 { self.left..self.right } else { self.top..self.bottom }
    }

    pub(super) fn centre(self) -> [f32; 2] {
        [self.left.midpoint(self.right), self.top.midpoint(self.bottom)]
    }

    pub(super) fn contains(self, point: [f32; 2]) -> bool {
        (0..2).all(|axis| self.span(axis).contains(&point[axis]))
    }
}

/// A cell's column and row in a lattice.
pub(super) type Place = [i32; 2];

/// Evenly spaced borders of cells along one axis.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ruler {
    /// Where cell 0 begins.
    pub(super) origin: f32,
    /// The distance from one border to the next.
    pub(super) pitch: f32,
}

impl Ruler {
    pub(super) fn border(self, cell: i32) -> f32 {
        self.origin + self.pitch * cell as f32
    }

    /// A position in pixels, as a number of cells.
    pub(super) fn cells_to(self, position: f32) -> f32 {
        (position - self.origin) / self.pitch
    }
}

/// Cells without end in every direction.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice(pub(super) [Ruler; 2]);

impl Lattice {
    pub(super) fn area(self, block: &Block) -> Area {
        Area::spanning(array::from_fn(|axis| {
            self.0[axis].border(block.0[axis].start)..self.0[axis].border(block.0[axis].end)
        }))
    }

    pub(super) fn place_at(self, point: [f32; 2]) -> Place {
        array::from_fn(|axis| self.0[axis].cells_to(point[axis]).floor() as i32)
    }
}

/// A rectangle of cells in a lattice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Block(pub(super) [Range<i32>; 2]);

impl Block {
    pub(super) fn around(place: Place, radius: i32) -> Self {
        Self(place.map(|line| line - radius..line + radius + 1))
    }

    /// The cells, row by row.
    pub(super) fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let [columns, rows] = self.0.clone();
        rows.flat_map(move |row| columns.clone().map(move |column| [column, row]))
    }

    /// The line of cells that is so many steps beyond a side. The block's own last line is at 0 steps.
    pub(super) fn line(&self, side: Side, steps: i32) -> Self {
        let (mut line, span) = (self.clone(), &self.0[side.axis]);
        let at = if side.outwards < 0 { span.start - steps } else { span.end - 1 + steps };
        line.0[side.axis] = at..at + 1;
        line
    }

    pub(super) fn move_side(&mut self, side: Side, steps: i32) {
        let span = &mut self.0[side.axis];
        *(if side.outwards < 0 { &mut span.start } else { &mut span.end }) += side.outwards * steps;
    }
}

/// One of the four sides of a block.
#[derive(Clone, Copy, Debug)]
pub(super) struct Side {
    /// The axis that crosses the side.
    pub(super) axis: usize,
    /// The step along that axis which leads out of the block.
    pub(super) outwards: i32,
}

impl Side {
    /// The sides in the order of [`Edge::ALL`](minefield::Edge::ALL).
    pub(super) const ALL: [Self; 4] = [
        Self { axis: 0, outwards: -1 },
        Self { axis: 0, outwards: 1 },
        Self { axis: 1, outwards: -1 },
        Self { axis: 1, outwards: 1 },
    ];
}

pub(super) fn moved(mut place: Place, axis: usize, steps: i32) -> Place {
    place[axis] += steps;
    place
}
