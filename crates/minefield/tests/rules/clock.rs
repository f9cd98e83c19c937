//! Tests of when the clock runs.

use minefield::*;

use crate::harness::*;

fn play_at(harness: &mut Harness, now: Millis, event: Event) {
    harness.now = now;
    harness.play([event]);
}

#[test]
fn the_clock_runs_from_the_first_open_to_the_last() {
    let mut harness = Harness::new(".*.", Rules::default());
    play_at(&mut harness, 100, mark(1, 0));
    assert_eq!(harness.game.elapsed(900), 0);
    play_at(&mut harness, 1000, open(0, 0));
    assert_eq!(harness.game.elapsed(1250), 250);
    play_at(&mut harness, 3345, open(2, 0));
    assert_eq!(harness.game.elapsed(99_999), 2345);
    assert!(!harness.game.was_paused());
}

#[test]
fn a_pause_stops_the_clock_and_the_board() {
    let mut harness = Harness::new(".*.", Rules::default());
    play_at(&mut harness, 0, open(0, 0));
    play_at(&mut harness, 500, Event::Pause);
    play_at(&mut harness, 600, Event::Pause);
    play_at(&mut harness, 700, open(2, 0));
    assert_eq!((harness.view().as_str(), harness.game.elapsed(5000)), ("1HH", 500));
    play_at(&mut harness, 9000, Event::Resume);
    play_at(&mut harness, 9100, open(2, 0));
    assert_eq!(harness.game.elapsed(9999), 600);
    assert!(harness.game.was_paused());
}

#[test]
fn there_is_nothing_to_pause_before_the_start() {
    let harness = check(".*.", [Event::Pause, open(0, 0)], "1HH");
    assert!(!harness.game.was_paused());
}
