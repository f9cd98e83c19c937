//! Mines that could change places with safe cells and leave every other number as it is. No logic tells those apart.
//!
//! Nearly half of all Expert deals have some, and looking for them is far quicker than playing until stuck.

use crate::Layout;

/// A bit for each column.
type Cells = u64;

#[derive(Clone, Copy, Default)]
struct Row {
    mines: Cells,
    safe: Cells,
}

/// Whether a coin toss of two or four cells is found. Larger ones are rare, and very wide boards are not searched.
pub(super) fn is_found(layout: &Layout) -> bool {
    let columns = u32::from(layout.size().columns());
    let Some(spare_bits) = Cells::BITS.checked_sub(columns) else { return false };
    let row = |mined: &[bool]| {
        let mines = mined.iter().fold(0, |bits, &is_mine| bits << 1 | Cells::from(is_mine));
        Row { mines, safe: mines ^ Cells::MAX >> spare_bits }
    };
    let mut rows = vec![Row::default()];
    rows.extend(layout.mined().chunks(columns as usize).map(row).chain([Row::default(); 2]));
    rows.array_windows().any(|&rows| pairs_across(rows) | pairs_down(rows) | squares(rows) != 0)
}

/// A mine beside a safe cell in the second row, with no safe cell that touches just one of them.
fn pairs_across([above, row, below, _]: [Row; 4]) -> Cells {
    (mine_then_safe(row) | safe_then_mine(row)) & !beside_pair(above.safe | row.safe | below.safe)
}

/// The same, one over the other.
fn pairs_down([above, top, bottom, below]: [Row; 4]) -> Cells {
    let watchers = above.safe | below.safe;
    (top.mines & bottom.safe | top.safe & bottom.mines) & !(watchers << 1 | watchers | watchers >> 1)
}

/// Two by two cells with mines on one diagonal, and no safe cell that touches just a corner.
fn squares([above, top, bottom, below]: [Row; 4]) -> Cells {
    let chequered = mine_then_safe(top) & safe_then_mine(bottom) | safe_then_mine(top) & mine_then_safe(bottom);
    chequered & !beside_pair(above.safe | below.safe)
}

fn mine_then_safe(row: Row) -> Cells {
    row.mines & row.safe >> 1
}

fn safe_then_mine(row: Row) -> Cells {
    row.safe & row.mines >> 1
}

/// The pairs, each named by its lower bit, that have one of these cells at either end.
fn beside_pair(cells: Cells) -> Cells {
    cells << 1 | cells >> 2
}

#[cfg(test)]
mod tests {
    use super::is_found;
    use crate::{Cell, FirstClick, Layout, generator};

    /// Otherwise some boards that need no guess would never be dealt.
    #[test]
    fn a_board_with_a_coin_toss_has_no_grade() {
        let first = Cell::new(0, 0);
        for size in ["5x5x5", "6x4x8", "7x7x12", "2x9x3", "9x2x3", "1x9x2", "64x4x20", "expert"] {
            let deals = (0..2000).map(|seed| Layout::deal(size.parse().unwrap(), FirstClick::Opening, first, seed));
            let tosses: Vec<Layout> = deals.filter(is_found).collect();
            assert!(!tosses.is_empty(), "{size}");
            assert!(tosses.iter().all(|layout| generator::grade(layout, first).finish().is_none()), "{size}");
        }
    }
}
