//! Chooses the order in which the candidates are decided.

use super::problem::{ItemRole, Problem};
use crate::{Cell, Size, job::Meter};

/// The states of a sweep roughly double with this many more items on the front.
const ITEMS_TO_DOUBLE: u32 = 3;

/// Lists the kept candidates by rows or by columns, from whichever corner promises the fewest states.
pub(super) async fn narrow_order(problem: &Problem, meter: &Meter) -> Vec<usize> {
    let (mut best, mut least) = (Vec::new(), u64::MAX);
    for symmetry in 0..8 {
        let kept = (0..problem.candidates.len()).filter(|&index| problem.is_kept(index));
        let mut keys: Vec<u64> =
            kept.map(|index| place(problem.candidates[index].cell, symmetry) << 32 | index as u64).collect();
        keys.sort_unstable();
        let order: Vec<usize> = keys.iter().map(|&key| key as u32 as usize).collect();
        let states = estimate_states(problem, &order);
        if states < least {
            (best, least) = (order, states);
        }
        meter.spend(2 * keys.len() as u64).await;
    }
    best
}

/// The cell's place in a scan of the board. The three bits of `symmetry` mirror and transpose the scan.
fn place(cell: Cell, symmetry: u8) -> u64 {
    let mirror = |line: u16, bit: u8| u64::from(if symmetry & bit == 0 { line } else { Size::MAX_SIDE - line });
    let (column, row) = (mirror(cell.column, 1), mirror(cell.row, 2));
    if symmetry & 4 == 0 { column << 16 | row } else { row << 16 | column }
}

fn estimate_states(problem: &Problem, order: &[usize]) -> u64 {
    let mut passed = vec![0; problem.items.len()];
    let (mut on_front, mut states) = (0, 0);
    for &candidate in order {
        for &index in &problem.candidates[candidate].items {
            let item = &problem.items[index];
            if item.kind != ItemRole::Settled {
                on_front += u32::from(passed[index] == 0);
                passed[index] += 1;
                on_front -= u32::from(passed[index] == item.toucher_count);
            }
        }
        // The cap keeps the sum from overflowing.
        states += 1 << (on_front / ITEMS_TO_DOUBLE).min(40);
    }
    states
}
