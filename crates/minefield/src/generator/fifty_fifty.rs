//! Finds 50/50s in a layout: mines that could trade places with safe cells and leave every other number as it is.
//!
//! No logic decides a 50/50. Nearly half of all Expert deals have one, and looking for it is far quicker than playing
//! until stuck.

use crate::Layout;

/// A set of cells in one row, with a bit for each column.
type ColumnMask = u64;

#[derive(Clone, Copy, Default)]
struct CellRun {
    mines: ColumnMask,
    safe: ColumnMask,
}

/// Whether a 50/50 of two or four cells is found. Larger ones are rare.
///
/// This only saves time, so it searches nothing but plain squares on boards whose rows fit a mask.
pub(super) fn is_found(layout: &Layout) -> bool {
    let columns = u32::from(layout.size().columns());
    let Some(spare_bits) = ColumnMask::BITS.checked_sub(columns).filter(|_| layout.size().is_plain()) else {
        return false;
    };
    let row = |mined: &[bool]| {
        let mines = mined.iter().fold(0, |bits, &is_mine| bits << 1 | ColumnMask::from(is_mine));
        CellRun { mines, safe: mines ^ ColumnMask::MAX >> spare_bits }
    };
    let mut rows = vec![CellRun::default()];
    rows.extend(layout.mined().chunks(columns as usize).map(row).chain([CellRun::default(); 2]));
    rows.array_windows().any(|&rows| pairs_across(rows) | pairs_down(rows) | squares(rows) != 0)
}

/// Finds each mine beside a safe cell in the second row, where no safe cell touches just one of the two.
fn pairs_across([above, row, below, _]: [CellRun; 4]) -> ColumnMask {
    (mine_then_safe(row) | safe_then_mine(row)) & !beside_pair(above.safe | row.safe | below.safe)
}

/// Finds each mine above or below a safe cell in the middle rows, where no safe cell touches just one of the two.
fn pairs_down([above, top, bottom, below]: [CellRun; 4]) -> ColumnMask {
    let safe_neighbours = above.safe | below.safe;
    (top.mines & bottom.safe | top.safe & bottom.mines)
        & !(safe_neighbours << 1 | safe_neighbours | safe_neighbours >> 1)
}

/// Finds each square of four cells with mines on one diagonal, where no safe cell touches just a corner.
fn squares([above, top, bottom, below]: [CellRun; 4]) -> ColumnMask {
    let chequered = mine_then_safe(top) & safe_then_mine(bottom) | safe_then_mine(top) & mine_then_safe(bottom);
    chequered & !beside_pair(above.safe | below.safe)
}

fn mine_then_safe(row: CellRun) -> ColumnMask {
    row.mines & row.safe >> 1
}

fn safe_then_mine(row: CellRun) -> ColumnMask {
    row.safe & row.mines >> 1
}

/// Finds the pairs of cells that have one of `cells` beside either end. Each pair is given by its lower bit.
fn beside_pair(cells: ColumnMask) -> ColumnMask {
    cells << 1 | cells >> 2
}

#[cfg(test)]
mod tests {
    use super::is_found;
    use crate::{Cell, FirstClick, Layout, generator};

    /// If this failed, some boards that need no guess would never be dealt.
    #[test]
    fn a_board_with_a_fifty_fifty_has_no_grade() {
        let first = Cell::new(0, 0);
        for size in ["5x5x5", "6x4x8", "7x7x12", "2x9x3", "9x2x3", "1x9x2", "64x4x20", "expert"] {
            let deals = (0..2000).map(|seed| Layout::deal(size.parse().unwrap(), FirstClick::Opening, first, seed));
            let fifty_fifties: Vec<Layout> = deals.filter(is_found).collect();
            assert!(!fifty_fifties.is_empty(), "{size}");
            assert!(fifty_fifties.iter().all(|layout| generator::grade(layout, first).finish().is_none()), "{size}");
        }
    }
}
