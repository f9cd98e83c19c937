//! Positions for tests, drawn or dealt, and every layout that fits a small one.

use minefield::{Cell, FirstClick, Layout, Seen, Size, VisibleBoard};
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

/// Reads a picture whose rows are separated by spaces. A digit is open, `F` is flagged and `H` is covered.
pub fn from_picture(picture: &str, mines: u32) -> VisibleBoard {
    let rows: Vec<_> = picture.split_whitespace().collect();
    let size = Size::new(rows[0].len() as u32, rows.len() as u32, mines).unwrap();
    let mut position = VisibleBoard::new(size);
    for (cell, letter) in size.cells().zip(rows.concat().bytes()) {
        match letter {
            b'H' => {}
            b'F' => position.set(cell, Seen::Flag),
            digit => position.set(cell, Seen::Number(digit - b'0')),
        }
    }
    position
}

/// A random board with about `percent` of its safe cells open.
pub fn scattered(size: Size, percent: u32, seed: u64) -> VisibleBoard {
    let layout = Layout::deal(size, FirstClick::Safe, Cell::new(0, 0), seed);
    let mut rng = ChaCha8Rng::seed_from_u64(!seed);
    let mut position = VisibleBoard::new(size);
    for cell in size.cells().filter(|&cell| !layout.is_mine(cell) && rng.next_u32() % 100 < percent) {
        position.set(cell, Seen::Number(size.neighbours(cell).filter(|&near| layout.is_mine(near)).count() as u8));
    }
    position
}

/// The bit of a cell in one of [`layouts`].
pub fn bit(size: Size, cell: Cell) -> u32 {
    1 << size.index(cell)
}

/// The mines around a cell in one of [`layouts`].
pub fn shown(size: Size, layout: u32, cell: Cell) -> u8 {
    size.neighbours(cell).filter(|&near| layout & bit(size, near) != 0).count() as u8
}

/// Finds every layout that fits, by trying them all.
pub fn layouts(position: &VisibleBoard) -> Vec<u32> {
    let size = position.size();
    let fits = |layout: u32, cell| match position.get(cell) {
        Seen::Number(number) => layout & bit(size, cell) == 0 && shown(size, layout, cell) == number,
        _ => true,
    };
    let with_the_total = (0..1_u32 << size.area()).filter(|layout| layout.count_ones() == size.mines());
    with_the_total.filter(|&layout| size.cells().all(|cell| fits(layout, cell))).collect()
}
