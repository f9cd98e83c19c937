//! A game with its log, for a player who sees the mines.

use minefield::{
    replay::{Replay, Standing},
    *,
};

pub struct RecordedGame {
    layout: Layout,
    game: Game,
    grid: PlainGrid,
}

impl RecordedGame {
    /// Deals, and opens the middle cell.
    pub fn start(size: Size, seed: u64) -> Self {
        let first = Cell::new(size.columns() / 2, size.rows() / 2);
        let layout = Layout::deal(size, FirstClick::Opening, first, seed);
        let mut started = Self { layout, game: Game::new(size, Rules::RANKED), grid: PlainGrid::new(size) };
        started.open(first);
        started.game.apply(Entry::new(0, Event::MinesLaid(started.layout.clone())), &mut started.grid);
        started
    }

    pub fn can_open(&self, cell: Cell) -> bool {
        self.grid.cover(cell) == Cover::Blank && !self.layout.is_mine(cell)
    }

    pub fn open(&mut self, cell: Cell) {
        self.game.apply(Entry::new(0, Event::Move(Move::Open(cell))), &mut self.grid);
    }

    pub fn position(&self) -> VisibleBoard {
        VisibleBoard::of(self.game.size(), &self.grid)
    }

    pub fn replay(&self) -> Replay {
        Replay::new(self.layout.clone(), self.game.log().to_vec(), Standing::Known)
    }
}
