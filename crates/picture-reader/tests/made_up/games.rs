//! Seeded games to draw.

use minefield::{Cell, FirstClick, Layout, Seen, Size, VisibleBoard};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

pub struct Game {
    pub layout: Layout,
    pub position: VisibleBoard,
}

impl Game {
    /// Opens cells until about a share of the safe ones is open, and flags some of the mines beside them.
    pub fn played(size: Size, share: f32, seed: u64) -> Self {
        let first = Cell::new(size.columns() / 2, size.rows() / 2);
        let layout = Layout::deal(size, FirstClick::Opening, first, seed);
        let (mut game, mut rng) = (Self { layout, position: VisibleBoard::new(size) }, ChaCha8Rng::seed_from_u64(seed));
        let mut opened = game.open(first);
        while (opened as f32) < share * (size.area() as f32 - size.mines() as f32) {
            let cell = Cell::new(rng.random_range(0..size.columns()), rng.random_range(0..size.rows()));
            let is_beside_a_number = size.neighbours(cell).any(|near| game.is_open(near));
            if !game.layout.is_mine(cell) && (is_beside_a_number || rng.random_bool(0.01)) {
                opened += game.open(cell);
            } else if game.layout.is_mine(cell) && is_beside_a_number && !seed.is_multiple_of(3) {
                game.position.set(cell, Seen::Flag);
            }
        }
        game
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        matches!(self.position.get(cell), Seen::Number(_))
    }

    /// Returns how many cells were opened.
    fn open(&mut self, cell: Cell) -> usize {
        let (size, mut pending, mut opened) = (self.layout.size(), vec![cell], 0);
        while let Some(cell) = pending.pop() {
            if !self.is_open(cell) {
                let mines = size.neighbours(cell).filter(|&near| self.layout.is_mine(near)).count() as u8;
                self.position.set(cell, Seen::Number(mines));
                pending.extend(size.neighbours(cell).filter(|_| mines == 0));
                opened += 1;
            }
        }
        opened
    }
}
