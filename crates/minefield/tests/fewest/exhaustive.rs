//! A breadth-first search over the states of a game, with rules of its own and no formula for the cost.

use std::collections::HashSet;

use minefield::{Cell, Layout};

/// The fewest clicks on a board of at most 64 cells.
///
/// A state is the set of the open cells and the flagged mines. No safe cell is flagged: such a flag only stops a cell
/// from opening, or makes a chord open a mine.
pub fn fewest_clicks(layout: &Layout) -> usize {
    let size = layout.size();
    let bit = |cell: Cell| 1_u64 << size.index(cell);
    let mines: u64 = layout.mines().map(bit).sum();
    let safe = size.cells().map(bit).sum::<u64>() - mines;
    let around: Vec<u64> = size.cells().map(|cell| size.neighbours(cell).map(bit).sum()).collect();
    let flood = |mut open: u64| loop {
        let zeros = (0..size.area()).filter(|&cell| open >> cell & 1 == 1 && around[cell] & mines == 0);
        match zeros.fold(open, |open, zero| open | around[zero]) {
            wider if wider == open => return open,
            wider => open = wider,
        }
    };
    let by_click: Vec<u64> = size.cells().map(|cell| flood(bit(cell) & safe) | bit(cell)).collect();
    let by_chord: Vec<u64> = around.iter().map(|near| flood(near & safe)).collect();

    let (mut seen, mut states, mut clicks) = (HashSet::new(), vec![0_u64], 0);
    while !states.iter().any(|state| state & safe == safe) {
        let mut next = Vec::new();
        for state in states {
            for cell in 0..size.area() {
                let after = if state >> cell & 1 == 0 {
                    state | by_click[cell]
                } else if safe >> cell & 1 == 1 && around[cell] & mines & !state == 0 {
                    state | by_chord[cell]
                } else {
                    continue;
                };
                if seen.insert(after) {
                    next.push(after);
                }
            }
        }
        (states, clicks) = (next, clicks + 1);
    }
    clicks
}
