//! The fast path of a [`CellGraph`](super::CellGraph) for plain squares. A border gives every cell eight neighbours,
//! at the same offsets.

use super::{
    CellId, NeighbourSet, Overlap,
    graph::{LOOKALIKES, Link},
};
use crate::{Cell, Size};

const ALL: u16 = 0b1111_1111;
const TOP: u16 = 0b0000_0111;
const BOTTOM: u16 = 0b1110_0000;
const LEFT: u16 = 0b0010_1001;
const RIGHT: u16 = 0b1001_0100;

#[derive(Clone, Debug)]
pub(super) struct Squares {
    /// The offsets from a cell to its neighbours, row by row, so that direction `7 - d` is opposite to `d`.
    pub(super) offsets: [i32; 8],
    stride: u32,
}

impl Squares {
    pub(super) fn new(stride: u32) -> Self {
        let down = stride.cast_signed();
        Self { offsets: [-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1], stride }
    }

    #[inline]
    pub(super) fn on_board(size: Size, cell: Cell) -> NeighbourSet {
        let cut = |is_at_edge: bool, side: u16| if is_at_edge { ALL & !side } else { ALL };
        let across = cut(cell.column == 0, LEFT) & cut(cell.column + 1 == size.columns(), RIGHT);
        let down = cut(cell.row == 0, TOP) & cut(cell.row + 1 == size.rows(), BOTTOM);
        NeighbourSet(across & down)
    }

    #[inline]
    pub(super) fn are_neighbours(&self, one: CellId, other: CellId) -> bool {
        let distance = one.abs_diff(other);
        distance == 1 || distance.abs_diff(self.stride) <= 1
    }

    #[inline(always)]
    pub(super) fn for_each_link(&self, cell_id: CellId, mut visit: impl FnMut(Link)) {
        for direction in 0..8 {
            let neighbour = cell_id.wrapping_add_signed(self.offsets[direction]);
            visit(Link { neighbour, direction, back: NeighbourSet::only(7 - direction) });
        }
    }

    /// Visits the cells within two columns and rows. Two steps off one side lead to the border of the other side.
    #[inline(always)]
    pub(super) fn for_each_overlap(&self, cell_id: CellId, mut visit: impl FnMut(Overlap)) {
        for down in -2..3 {
            for right in -2..3 {
                let other = cell_id.wrapping_add_signed(down * self.stride.cast_signed() + right);
                visit(Overlap { other, only_this: !shared_with(right, down), only_other: !shared_with(-right, -down) });
            }
        }
    }

    /// The cells that share a side with this one.
    #[inline]
    pub(super) fn beside(&self, cell_id: CellId) -> [CellId; LOOKALIKES] {
        let [_, up, _, left, right, _, down, _] = self.around(cell_id);
        [up, left, right, down]
    }

    #[inline]
    pub(super) fn squares_of_four(&self, cell_id: CellId) -> [[[CellId; 2]; 2]; 4] {
        let [up_left, up, up_right, left, right, down_left, down, down_right] = self.around(cell_id);
        [
            [[cell_id, up_left], [up, left]],
            [[cell_id, up_right], [up, right]],
            [[cell_id, down_left], [down, left]],
            [[cell_id, down_right], [down, right]],
        ]
    }

    #[inline]
    fn around(&self, cell_id: CellId) -> [CellId; 8] {
        self.offsets.map(|offset| cell_id.wrapping_add_signed(offset))
    }
}

/// The neighbours that a cell shares with the cell at this offset, which is at most two columns and two rows.
#[inline(always)]
fn shared_with(right: i32, down: i32) -> NeighbourSet {
    const BY_COLUMN: [u16; 5] = [LEFT, !RIGHT, ALL, !LEFT, RIGHT];
    const BY_ROW: [u16; 5] = [TOP, !BOTTOM, ALL, !TOP, BOTTOM];
    NeighbourSet(BY_COLUMN[(right + 2) as usize] & BY_ROW[(down + 2) as usize])
}
