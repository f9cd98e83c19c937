//! Mouse gestures, and how they are counted.

use minefield::{Pointer::*, *};

use crate::harness::*;

const UNTOUCHED: &str = "FHHH H1HH HHHH HHHH";
const CHORDED: &str = "F100 1111 012H 01HH";

/// Starts a game with a satisfied 1 at (1, 1), after one left and one right click.
fn satisfied(rules: Rules) -> Harness {
    let mut harness = Harness::new("*... .... ...* ..*.", rules);
    harness.play([open(1, 1), mark(0, 0)]);
    harness
}

fn at(column: u16, row: u16, pointers: &[Pointer]) -> Vec<Event> {
    let point = Cell::new(column, row).centre();
    pointers.iter().map(|&pointer| Event::Pointer(pointer, point)).collect()
}

fn has_chorded(harness: &Harness) -> bool {
    let view = harness.view();
    assert!(view == UNTOUCHED || view == CHORDED, "{view}");
    view != UNTOUCHED
}

fn sunken(harness: &Harness) -> usize {
    harness.game.sunken(harness.now, &harness.grid).len()
}

#[test]
fn every_way_to_chord_counts_one_double_and_nothing_else() {
    let ways: [&[Pointer]; 6] = [
        &[LeftPress, RightPress, LeftRelease, RightRelease],
        &[LeftPress, RightPress, RightRelease, LeftRelease],
        &[RightPress, LeftPress, LeftRelease, RightRelease],
        &[RightPress, LeftPress, RightRelease, LeftRelease],
        &[MiddlePress, MiddleRelease],
        &[ShiftLeftPress, LeftRelease],
    ];
    for way in ways {
        let mut harness = satisfied(Rules::RANKED);
        let (presses, releases) = way.split_at(way.len() / 2);
        harness.play(at(1, 1, presses));
        assert_eq!(sunken(&harness), 7, "{way:?}");
        harness.play(at(1, 1, &releases[..1]));
        assert!(has_chorded(&harness), "{way:?}");
        harness.play(at(3, 2, &releases[1..]));
        assert_eq!((harness.game.phase(), harness.clicks()), (Phase::Playing, [1, 1, 1]), "{way:?}");
    }
}

#[test]
fn the_one_and_a_half_click_flags_and_chords() {
    let mut harness = Harness::new("*... .... ...* ..*.", Rules::RANKED);
    harness.play([open(1, 1)]);
    harness.play(at(0, 0, &[RightPress]));
    assert_eq!(harness.view(), UNTOUCHED);
    harness.play(at(1, 1, &[Move, LeftPress, LeftRelease, RightRelease]));
    assert!(has_chorded(&harness));
    assert_eq!(harness.clicks(), [1, 1, 1]);
}

#[test]
fn the_sunken_cell_follows_the_pointer_and_the_release_opens_there() {
    let mut harness = satisfied(Rules::default());
    harness.play(at(3, 2, &[LeftPress]));
    assert_eq!(harness.game.sunken(0, &harness.grid), [Cell::new(3, 2)]);
    harness.play(at(0, 0, &[Move]));
    assert_eq!(sunken(&harness), 0, "a flag does not sink");
    harness.play(at(1, 0, &[Move, LeftRelease]));
    assert_eq!(harness.view(), "F1HH H1HH HHHH HHHH");
}

#[test]
fn a_release_just_off_the_board_opens_nothing_but_counts() {
    for point in [Point::new(-1, 20), Point::new(20, -1), Point::new(64, 0), Point::new(0, 64)] {
        let mut harness = satisfied(Rules::default());
        harness.play([Event::Pointer(LeftPress, point), Event::Pointer(LeftRelease, point)]);
        harness.play([Event::Pointer(MiddlePress, point), Event::Pointer(MiddleRelease, point)]);
        assert_eq!((harness.view().as_str(), harness.clicks()), (UNTOUCHED, [2, 1, 0]));
    }
}

#[test]
fn a_left_click_on_a_number_obeys_the_rule() {
    let mut harness = satisfied(Rules::default());
    harness.play(at(1, 1, &[LeftPress]));
    assert_eq!(sunken(&harness), 7);
    harness.play(at(1, 1, &[LeftRelease]));
    assert!(has_chorded(&harness));
    assert_eq!(harness.clicks(), [1, 1, 1]);

    let mut harness = satisfied(Rules::RANKED);
    harness.play(at(1, 1, &[LeftPress, LeftRelease, LeftPress, LeftRelease]));
    assert!(!has_chorded(&harness));
    assert_eq!(harness.clicks(), [3, 1, 0]);
}

#[test]
fn a_double_click_is_two_releases_within_400_ms() {
    for (gap, chords) in [(400, true), (401, false)] {
        let mut harness = satisfied(rules(|rules| rules.number_click = NumberClick::Double));
        harness.play(at(1, 1, &[LeftPress, LeftRelease]));
        assert!(!has_chorded(&harness));
        harness.now += gap;
        harness.play(at(1, 1, &[LeftPress, LeftRelease]));
        assert_eq!(has_chorded(&harness), chords);
    }
}

#[test]
fn the_click_that_opens_a_number_is_not_half_of_a_double_click() {
    let mut harness = Harness::new("M... .... ...* ..*.", rules(|rules| rules.number_click = NumberClick::Double));
    harness.play(at(1, 1, &[LeftPress, LeftRelease, LeftPress, LeftRelease]));
    assert!(!has_chorded(&harness));
}

#[test]
fn a_cancelled_gesture_opens_and_counts_nothing() {
    let presses: [&[Pointer]; 4] = [&[LeftPress], &[MiddlePress], &[LeftPress, RightPress], &[RightPress, LeftPress]];
    for presses in presses {
        let mut harness = satisfied(Rules::default());
        harness.play(at(1, 1, presses));
        harness.play([Event::Cancel]);
        assert_eq!(sunken(&harness), 0);
        harness.play(at(1, 1, &[LeftRelease, MiddleRelease, RightRelease]));
        assert_eq!((harness.view().as_str(), harness.clicks()), (UNTOUCHED, [1, 1, 0]), "{presses:?}");
    }
}

#[test]
fn clicks_before_the_start_count_only_while_a_mark_stands() {
    let mut harness = Harness::new(".*.", Rules::default());
    harness.play(at(1, 0, &[RightPress, RightRelease]));
    assert_eq!(harness.clicks(), [0, 1, 0]);
    harness.play(at(1, 0, &[RightPress, RightRelease]));
    harness.play(at(0, 0, &[LeftPress, LeftRelease]));
    assert_eq!(harness.clicks(), [1, 0, 0]);
}
