//! When the clock runs.

use minefield::*;

use crate::table::*;

fn play_at(table: &mut Table, now: Millis, event: Event) {
    table.now = now;
    table.play([event]);
}

#[test]
fn the_clock_runs_from_the_first_open_to_the_last() {
    let mut table = Table::new(".*.", Rules::default());
    play_at(&mut table, 100, mark(1, 0));
    assert_eq!(table.game.elapsed(900), 0);
    play_at(&mut table, 1000, open(0, 0));
    assert_eq!(table.game.elapsed(1250), 250);
    play_at(&mut table, 3345, open(2, 0));
    assert_eq!(table.game.elapsed(99_999), 2345);
    assert!(!table.game.was_paused());
}

#[test]
fn a_pause_stops_the_clock_and_the_board() {
    let mut table = Table::new(".*.", Rules::default());
    play_at(&mut table, 0, open(0, 0));
    play_at(&mut table, 500, Event::Pause);
    play_at(&mut table, 600, Event::Pause);
    play_at(&mut table, 700, open(2, 0));
    assert_eq!((table.view().as_str(), table.game.elapsed(5000)), ("1HH", 500));
    play_at(&mut table, 9000, Event::Resume);
    play_at(&mut table, 9100, open(2, 0));
    assert_eq!(table.game.elapsed(9999), 600);
    assert!(table.game.was_paused());
}

#[test]
fn there_is_nothing_to_pause_before_the_start() {
    let table = check(".*.", [Event::Pause, open(0, 0)], "1HH");
    assert!(!table.game.was_paused());
}
