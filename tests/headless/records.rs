//! Best times.

use bevy::prelude::*;

use crate::desk::{Desk, Setup};

/// So dense that no first click wins it, in practice.
pub const DENSE: &str = "10x10x45";

/// The times in the dialog.
pub fn best_times(desk: &mut Desk) -> Vec<String> {
    desk.choose(&["Game", "Best times..."]);
    let times =
        desk.texts().into_iter().skip_while(|text| text != "Best times").filter(|text| text.ends_with(" s")).collect();
    desk.keys(&[KeyCode::Escape]);
    times
}

#[test]
fn a_strictly_faster_win_is_a_new_record() {
    let mut desk = Setup::default().size(DENSE).open();
    for (time, is_record) in [(2500, true), (2500, false), (3000, false), (2499, true)] {
        desk.keys(&[KeyCode::F2]);
        desk.win_in(time);
        assert_eq!(desk.shows("New Record"), is_record, "{time}");
    }
    assert_eq!(best_times(&mut desk), ["2.499 s", "2.500 s", "2.500 s", "3.000 s"]);
    desk.choose(&["Game", "Best times..."]);
    assert!(desk.texts().iter().any(|text| text.parse::<jiff::civil::Date>().is_ok()));
}

#[test]
fn a_paused_win_is_marked_and_takes_no_record() {
    let mut desk = Setup::default().size(DENSE).open();
    desk.win_in(900);
    desk.keys(&[KeyCode::F2]);
    desk.click(0, 0);
    desk.keys(&[KeyCode::KeyP, KeyCode::KeyP]);
    desk.open_all_safe_cells();
    assert!(!desk.shows("New Record"));
    assert_eq!(best_times(&mut desk), ["0.000 s", "0.900 s"]);
    desk.choose(&["Game", "Best times..."]);
    assert!(desk.shows("paused"));
}

#[test]
fn each_first_click_rule_has_its_own_list() {
    let mut desk = Setup::default().size(DENSE).open();
    desk.win_in(100);
    desk.choose(&["Options", "First click opens an area", "Game", "New"]);
    desk.win_in(200);
    assert!(desk.shows("New Record"));
    assert_eq!(best_times(&mut desk), ["0.200 s"]);
    desk.choose(&["Game", "Best times...", "‹"]);
    assert!(desk.shows("0.100 s"));
    desk.keys(&[KeyCode::ArrowLeft]);
    assert!(desk.shows("Expert: 30 × 16, 99 mines"));
}

#[test]
fn a_seed_or_a_file_is_practice_and_the_game_after_it_is_not() {
    let mut seeded = Setup::default().size("9x9x80");
    seeded.launch.seed = Some(1);
    for setup in [seeded, Setup::default().board(".*")] {
        let mut desk = setup.open();
        desk.click(0, 0);
        assert!(desk.shows("Practice: no record"));
        assert!(best_times(&mut desk).is_empty());
        desk.keys(&[KeyCode::F2]);
        desk.click(0, 0);
        assert!(desk.shows("New Record"));
    }
}

#[test]
fn a_reset_asks_first_and_lasts() {
    let mut desk = Setup::default().size(DENSE).open();
    desk.win_in(100);
    desk.choose(&["Game", "Best times...", "Reset..."]);
    desk.keys(&[KeyCode::Enter]);
    assert!(desk.shows("0.100 s") && desk.shows("Reset..."), "Enter alone cancels");
    desk.choose(&["Reset...", "Erase all", "OK"]);
    assert!(best_times(&mut desk).is_empty());
    assert!(best_times(&mut desk.close().size(DENSE).open()).is_empty());
}
