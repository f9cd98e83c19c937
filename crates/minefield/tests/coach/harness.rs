//! Positions to test on: drawn ones, and games in play.

use minefield::{
    Cell, FirstClick, Layout, Seen, Size, VisibleBoard,
    coach::{self, Step},
    formats::mine,
};

use crate::brute_force::covered;

/// Reads `.mine` text with spaces for line ends.
pub fn position(picture: &str) -> VisibleBoard {
    mine::read(picture.replace(' ', "\n").as_bytes()).unwrap()
}

/// Deals a board, and opens those of `picks` random cells that are safe. Such numbers call for harder proofs than play does.
pub fn scattered(size: Size, picks: u32, seed: u64) -> VisibleBoard {
    let layout = Layout::deal(size, FirstClick::Safe, Cell::new(0, 0), seed);
    let picked = Size::new(size.columns().into(), size.rows().into(), picks).unwrap();
    let mut position = VisibleBoard::new(size);
    for cell in
        Layout::deal(picked, FirstClick::Safe, Cell::new(0, 0), !seed).mines().filter(|&cell| !layout.is_mine(cell))
    {
        position.set(cell, Seen::Number(size.neighbours(cell).filter(|&near| layout.is_mine(near)).count() as u8));
    }
    position
}

/// Collects positions with few enough covered cells to try every layout. Where logic is stuck, a safe cell is opened
/// anyway.
pub fn positions(seeds: u64) -> Vec<VisibleBoard> {
    (0..seeds).flat_map(|seed| positions_in_play(Size::new(6, 5, 5 + seed as u32 % 5).unwrap(), seed)).collect()
}

/// Does the same as [`positions`] for one game.
pub fn positions_in_play(size: Size, seed: u64) -> Vec<VisibleBoard> {
    let (mut harness, mut positions) = (Harness::new(size, seed), Vec::new());
    while let [.., safe_cell] = harness.covered_safe_cells()[..] {
        if covered(&harness.position).count_ones() <= 15 {
            positions.push(harness.position.clone());
        }
        let steps = coach::explain(&harness.position).finish().unwrap();
        harness.open(steps.last().map_or(&[safe_cell], |step| &step.safe));
    }
    positions
}

/// Draws a step: its numbers, `S` for safe, `*` for a mine, `k` for a known mine and `.` for all else.
pub fn draw(step: &Step, position: &VisibleBoard) -> String {
    let symbol = |cell| match position.get(cell) {
        Seen::Number(number) if step.numbers.contains(&cell) => char::from(b'0' + number),
        _ if step.safe.contains(&cell) => 'S',
        _ if step.mines.contains(&cell) => '*',
        _ if step.known_mines.contains(&cell) => 'k',
        _ => '.',
    };
    let size = position.size();
    let row = |row| (0..size.columns()).map(|column| symbol(Cell::new(column, row))).collect();
    (0..size.rows()).map(row).collect::<Vec<String>>().join(" ")
}

/// A dealt board, with the position that play has reached on it.
pub struct Harness {
    pub layout: Layout,
    pub position: VisibleBoard,
}

impl Harness {
    /// Deals, and opens the middle cell.
    pub fn new(size: Size, seed: u64) -> Self {
        let first = Cell::new(size.columns() / 2, size.rows() / 2);
        let layout = Layout::deal(size, FirstClick::Opening, first, seed);
        let mut harness = Self { layout, position: VisibleBoard::new(size) };
        harness.open(&[first]);
        harness
    }

    pub fn open(&mut self, cells: &[Cell]) {
        let (size, mut pending) = (self.layout.size(), cells.to_vec());
        while let Some(cell) = pending.pop() {
            assert!(!self.layout.is_mine(cell), "{cell:?} is a mine in\n{}", mine::write(&self.position));
            let number = size.neighbours(cell).filter(|&near| self.layout.is_mine(near)).count() as u8;
            if number == 0 && self.position.get(cell) != Seen::Number(0) {
                pending.extend(size.neighbours(cell));
            }
            self.position.set(cell, Seen::Number(number));
        }
    }

    pub fn covered_safe_cells(&self) -> Vec<Cell> {
        let is_covered = |cell| !matches!(self.position.get(cell), Seen::Number(_));
        self.layout.size().cells().filter(|&cell| is_covered(cell) && !self.layout.is_mine(cell)).collect()
    }
}
