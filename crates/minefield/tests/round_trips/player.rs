//! Plays games as the program does: it lays the mines at the first open, and lets the assists follow each move.

use minefield::{
    Pointer::*,
    replay::{Replay, Standing},
    *,
};

pub struct Player {
    pub game: Game,
    pub grid: PlainGrid,
    pub layout: Layout,
    pub now: Millis,
    /// How long the mines take to be laid.
    pub dealing_time: Millis,
}

impl Player {
    pub fn new(layout: Layout, rules: Rules) -> Self {
        let size = layout.size();
        Self { game: Game::new(size, rules), grid: PlainGrid::new(size), layout, now: 0, dealing_time: 0 }
    }

    /// The board is drawn in `*` and `.`, with a word for each row.
    pub fn on(board: &str, rules: Rules) -> Self {
        Self::new(formats::board_text::read(board.replace(' ', "\n").as_bytes()).unwrap().board.layout, rules)
    }

    pub fn play(&mut self, event: Event) {
        self.now += 10;
        let entry = Entry::new(self.now, event);
        let made = self.game.move_made_by(&entry, &self.grid);
        let changes = self.game.apply(entry, &mut self.grid);
        if let Phase::Dealing(_) = self.game.phase() {
            self.now += self.dealing_time;
            self.game.apply(Entry::new(self.now, Event::MinesLaid(self.layout.clone())), &mut self.grid);
        }
        let assists = self.game.rules().assists;
        let follow_ups = made.map(|made| assists.follow_ups(made, &changes, self.game.size(), &self.grid));
        follow_ups.into_iter().flatten().for_each(|follow_up| self.play(follow_up));
    }

    pub fn point(&mut self, pointers: &[Pointer], at: Point) {
        [Move].iter().chain(pointers).for_each(|&pointer| self.play(Event::Pointer(pointer, at)));
    }

    pub fn left_click(&mut self, column: u16, row: u16) {
        self.point(&[LeftPress, LeftRelease], Cell::new(column, row).centre());
    }

    pub fn right_click(&mut self, column: u16, row: u16) {
        self.point(&[RightPress, RightRelease], Cell::new(column, row).centre());
    }

    pub fn pause(&mut self) {
        self.play(Event::Pause);
        self.now += 60_000;
        self.play(Event::Resume);
    }

    pub fn replay(&self, standing: Standing) -> Replay {
        Replay::new(self.layout.clone(), self.game.log().to_vec(), standing)
    }
}
