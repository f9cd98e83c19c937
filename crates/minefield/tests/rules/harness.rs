//! The test harness, which plays games that are drawn as text.
//!
//! A board has a word for each row: `.` safe, `*` a mine, `F` a flag on a safe cell, `M` a flag on a mine,
//! `?` a question mark on a safe cell. A view has `H` covered, `F`, `?`, the numbers, and `*` for an open mine.

use minefield::*;

pub struct Harness {
    pub game: Game,
    pub grid: PlainGrid,
    pub now: Millis,
    pub layout: Layout,
}

impl Harness {
    pub fn new(board: &str, rules: Rules) -> Self {
        let rows: Vec<&str> = board.split_whitespace().collect();
        let mines = board.matches(['*', 'M']).count();
        let size = Size::new(rows[0].len() as u32, rows.len() as u32, mines as u32).unwrap();
        let drawn = || size.cells().zip(rows.iter().flat_map(|row| row.chars()));
        let mines = drawn().filter(|(_, symbol)| "*M".contains(*symbol)).map(|(cell, _)| cell);
        let mut harness = Self::with_layout(Layout::new(size, mines).unwrap(), rules);
        harness.play(drawn().filter_map(|(cell, symbol)| match symbol {
            'F' | 'M' => Some(Event::Move(Move::Mark(cell))),
            '?' => Some(Event::Move(Move::Question(cell))),
            _ => None,
        }));
        harness
    }

    pub fn with_layout(layout: Layout, rules: Rules) -> Self {
        let size = layout.size();
        Self { game: Game::new(size, rules), grid: PlainGrid::new(size), now: 0, layout }
    }

    pub fn play(&mut self, events: impl IntoIterator<Item = Event>) -> Vec<Change> {
        let mut changes = Vec::new();
        for event in events {
            changes.extend(self.game.apply(Entry::new(self.now, event), &mut self.grid));
            if let Phase::Dealing(_) = self.game.phase() {
                changes.extend(self.play([Event::MinesLaid(self.layout.clone())]));
            }
        }
        changes
    }

    pub fn view(&self) -> String {
        let size = self.game.size();
        let symbol = |cell| match self.grid.cover(cell) {
            Cover::Blank => 'H',
            Cover::Flag => 'F',
            Cover::Question => '?',
            Cover::Open if self.grid.is_mine(cell) => '*',
            Cover::Open => char::from(b'0' + self.grid.adjacent(cell)),
        };
        let row = |row| (0..size.columns()).map(|column| symbol(Cell::new(column, row))).collect();
        (0..size.rows()).map(row).collect::<Vec<String>>().join(" ")
    }

    /// The counts of left clicks, right clicks and chords.
    pub fn clicks(&self) -> [u32; 3] {
        let clicks = self.game.clicks();
        [clicks.left, clicks.right, clicks.double]
    }
}

#[track_caller]
pub fn check(board: &str, events: impl IntoIterator<Item = Event>, view: &str) -> Harness {
    check_with_rules(Rules::default(), board, events, view)
}

#[track_caller]
pub fn check_with_rules(rules: Rules, board: &str, events: impl IntoIterator<Item = Event>, view: &str) -> Harness {
    let mut harness = Harness::new(board, rules);
    harness.play(events);
    assert_eq!(harness.view(), view);
    harness
}

pub fn rules(change: impl FnOnce(&mut Rules)) -> Rules {
    let mut rules = Rules::default();
    change(&mut rules);
    rules
}

pub fn open(column: u16, row: u16) -> Event {
    Event::Move(Move::Open(Cell::new(column, row)))
}

pub fn mark(column: u16, row: u16) -> Event {
    Event::Move(Move::Mark(Cell::new(column, row)))
}

pub fn chord(column: u16, row: u16) -> Event {
    Event::Move(Move::Chord(Cell::new(column, row)))
}

/// A configuration with the same seed on every run, so that a failure can be repeated.
pub fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
