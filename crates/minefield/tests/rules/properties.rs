//! Properties that hold for any board and any input.

use minefield::{Pointer::*, *};
use proptest::prelude::*;

use crate::harness::*;

prop_compose! {
    pub fn sizes()(columns in 1..8u32, rows in 1..8u32, density in 0.0..1.0f64) -> Size {
        Size::new(columns, rows, (f64::from(columns * rows) * density * density) as u32).unwrap()
    }
}

prop_compose! {
    pub fn any_rules()(marks: bool, loose: bool, click in 0..3usize) -> Rules {
        rules(|rules| {
            rules.question_marks = marks;
            rules.loose_chords = loose;
            rules.number_click = [NumberClick::Single, NumberClick::Double, NumberClick::Never][click];
        })
    }
}

pub fn events() -> impl Strategy<Value = Event> {
    let pointers = [Move, LeftPress, ShiftLeftPress, LeftRelease, RightPress, RightRelease, MiddlePress, MiddleRelease];
    prop_oneof![
        20 => (0..pointers.len(), -8..120, -8..120)
            .prop_map(move |(kind, x, y)| Event::Pointer(pointers[kind], Point::new(x, y))),
        4 => (0..8u16, 0..8u16).prop_map(|(column, row)| open(column, row)),
        1 => any_rules().prop_map(Event::Rules),
        1 => Just(Event::Cancel),
        2 => Just(Event::Undo),
        1 => Just(Event::Pause),
        3 => Just(Event::Resume),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_first_click_keeps_its_promise(size in sizes(), pick: usize, seed: u64) {
        let first = size.cells().nth(pick % size.area()).unwrap();
        let mut harness = Harness::with_layout(Layout::deal(size, FirstClick::Opening, first, seed), Rules::default());
        harness.play([open(first.column, first.row)]);
        prop_assert_ne!(harness.game.phase(), Phase::Lost);
        if size.mines() as usize + size.block(first).count() <= size.area() {
            prop_assert_eq!(harness.grid.adjacent(first), 0);
        }
        let mines: Vec<Cell> = size.cells().filter(|&cell| harness.grid.is_mine(cell)).collect();
        prop_assert_eq!(mines.len(), size.mines() as usize);
        for cell in size.cells() {
            let around = mines.iter().filter(|&&mine| mine != cell && mine.touches(cell)).count();
            prop_assert_eq!(usize::from(harness.grid.adjacent(cell)), around);
        }
    }

    #[test]
    fn changes_counters_and_log_agree_with_the_cells(
        size in sizes(), rules in any_rules(), seed: u64, events in prop::collection::vec(events(), 0..200),
    ) {
        let mut harness = Harness::with_layout(Layout::deal(size, FirstClick::Safe, Cell::new(0, 0), seed), rules);
        for event in events {
            let old = harness.grid.clone();
            harness.now += 150;
            let mut changes = harness.play([event]);
            let grid = &harness.grid;

            changes.sort_by_key(|change| size.index(change.cell));
            let differing = size.cells().filter(|&cell| old.cover(cell) != grid.cover(cell));
            prop_assert_eq!(&changes, &differing.map(|cell| Change { cell, before: old.cover(cell) }).collect::<Vec<_>>());
            let is_open = |cell| grid.cover(cell) == Cover::Open;
            prop_assert!(changes.iter().all(|change| change.before.can_open() || !is_open(change.cell)));

            let lost = size.cells().any(|cell| is_open(cell) && grid.is_mine(cell));
            let won = !lost && size.cells().all(|cell| is_open(cell) || grid.is_mine(cell));
            prop_assert_eq!((harness.game.phase() == Phase::Won, harness.game.phase() == Phase::Lost), (won, lost));
            let flags = size.cells().filter(|&cell| grid.cover(cell) == Cover::Flag).count() as i32;
            prop_assert_eq!(harness.game.mines_left(), if won { 0 } else { size.mines() as i32 - flags });
        }

        let (mut again, mut grid) = (Game::new(size, Rules::RANKED), PlainGrid::new(size));
        for entry in harness.game.log() {
            again.apply(entry.clone(), &mut grid);
        }
        prop_assert_eq!(grid, harness.grid);
        prop_assert_eq!(again.clicks(), harness.game.clicks());
        prop_assert_eq!(again.elapsed(harness.now), harness.game.elapsed(harness.now));
    }
}
