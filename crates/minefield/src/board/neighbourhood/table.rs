//! The general path of a [`CellGraph`](super::CellGraph), which has no border and looks each cell's offsets up.
//!
//! Cells are of one kind if they have the same place in the shape's patch and lie alike towards the board's edges.
//! Offsets are stored once for each kind, so a cell costs two bytes.

use std::{collections::BTreeMap, sync::OnceLock};

use arrayvec::ArrayVec;

use super::{CellId, MAX_NEIGHBOURS, NeighbourSet, Overlap, graph::Link, stencil::StencilAxis};
use crate::{Cell, Size};

/// An edge can change the overlaps of a cell that is this many steps from it: two to the other cell, and one more to
/// that cell's neighbours.
const STEPS_FROM_EDGE: u16 = 3;

#[derive(Debug)]
pub(super) struct Table {
    /// For each cell, the index of its kind.
    kind_of: Vec<u16>,
    kinds: Vec<CellClass>,
}

#[derive(Debug)]
struct CellClass {
    /// One cell of this kind.
    example: CellId,
    offsets: ArrayVec<i32, MAX_NEIGHBOURS>,
    /// The [`Link::back`] of each neighbour.
    backs: ArrayVec<NeighbourSet, MAX_NEIGHBOURS>,
    /// The example's overlaps, with the most alike first. Most jobs never ask for them.
    overlaps: OnceLock<Vec<Overlap>>,
}

impl Table {
    pub(super) fn of(size: Size) -> Self {
        let patch = size.neighbourhood().shape.patch();
        let (columns, rows) = (LineKinds::of(size.columns(), patch.across), LineKinds::of(size.rows(), patch.down));
        let (mut kind_of, mut kinds) = (Vec::with_capacity(size.area()), Vec::new());
        for row in &rows.kind_of {
            kind_of.extend(columns.kind_of.iter().map(|column| row * columns.examples.len() as u16 + column));
        }
        for &row in &rows.examples {
            kinds.extend(columns.examples.iter().map(|&column| CellClass::without_backs(Cell::new(column, row), size)));
        }
        let mut table = Self { kind_of, kinds };
        for index in 0..table.kinds.len() {
            let CellClass { example, offsets, .. } = &table.kinds[index];
            let back = |&offset: &i32| {
                let direction = table.offsets(example.wrapping_add_signed(offset)).binary_search(&-offset);
                NeighbourSet::only(direction.expect("a cell is a neighbour of its neighbours"))
            };
            table.kinds[index].backs = offsets.iter().map(back).collect();
        }
        table
    }

    #[inline]
    pub(super) fn offsets(&self, cell_id: CellId) -> &[i32] {
        &self.kind(cell_id).offsets
    }

    #[inline]
    pub(super) fn links(&self, cell_id: CellId) -> impl Iterator<Item = Link> {
        let CellClass { offsets, backs, .. } = self.kind(cell_id);
        offsets.iter().zip(backs).enumerate().map(move |(direction, (&offset, &back))| Link {
            neighbour: cell_id.wrapping_add_signed(offset),
            direction,
            back,
        })
    }

    pub(super) fn overlaps(&self, cell_id: CellId) -> impl Iterator<Item = Overlap> {
        let CellClass { example, overlaps, .. } = self.kind(cell_id);
        let shift = cell_id.wrapping_sub(*example);
        let overlaps = overlaps.get_or_init(|| self.find_overlaps(*example));
        overlaps.iter().map(move |&overlap| Overlap { other: overlap.other.wrapping_add(shift), ..overlap })
    }

    fn find_overlaps(&self, cell_id: CellId) -> Vec<Overlap> {
        let all = |cell_id| NeighbourSet::all(self.offsets(cell_id).len());
        let mut by_other = BTreeMap::new();
        for shared in self.links(cell_id) {
            for Link { neighbour: other, back, .. } in self.links(shared.neighbour) {
                let overlap =
                    by_other.entry(other).or_insert(Overlap { other, only_this: all(cell_id), only_other: all(other) });
                overlap.only_this ^= NeighbourSet::only(shared.direction);
                overlap.only_other ^= back;
            }
        }
        by_other.remove(&cell_id);
        let mut overlaps = Vec::from_iter(by_other.into_values());
        overlaps.sort_by_key(|overlap| overlap.only_this.count() + overlap.only_other.count());
        overlaps
    }

    #[inline]
    fn kind(&self, cell_id: CellId) -> &CellClass {
        &self.kinds[usize::from(self.kind_of[cell_id as usize])]
    }
}

impl CellClass {
    fn without_backs(example: Cell, size: Size) -> Self {
        let index = |cell| size.index(cell) as i32;
        let mut offsets: ArrayVec<_, _> = size.neighbours(example).map(|near| index(near) - index(example)).collect();
        offsets.sort_unstable();
        Self { example: size.index(example) as CellId, offsets, backs: ArrayVec::new(), overlaps: OnceLock::new() }
    }
}

/// The kinds of a board's columns, or of its rows. Each line near an edge is a kind of its own.
struct LineKinds {
    kind_of: Vec<u16>,
    /// The first line of each kind.
    examples: Vec<u16>,
}

impl LineKinds {
    fn of(side: u16, axis: StencilAxis) -> Self {
        let (margin, mut kinds) = (STEPS_FROM_EDGE * axis.reach, Self { kind_of: Vec::new(), examples: Vec::new() });
        for line in 0..side {
            if line >= margin + axis.period && line + margin < side {
                kinds.kind_of.push(kinds.kind_of[usize::from(line - axis.period)]);
            } else {
                kinds.kind_of.push(kinds.examples.len() as u16);
                kinds.examples.push(line);
            }
        }
        kinds
    }
}
