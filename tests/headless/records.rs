//! Best times.

use bevy::prelude::*;

use crate::harness::{Player, Setup};

/// So dense that no first click wins it, in practice.
pub const DENSE: &str = "10x10x45";

/// The times in the dialog.
pub fn best_times(player: &mut Player) -> Vec<String> {
    player.choose(&["Game", "Best times..."]);
    let times = player
        .texts()
        .into_iter()
        .skip_while(|text| text != "Best times")
        .filter(|text| text.ends_with(" s"))
        .collect();
    player.keys(&[KeyCode::Escape]);
    times
}

#[test]
fn a_strictly_faster_win_is_a_new_record() {
    let mut player = Setup::default().size(DENSE).open();
    for (time, is_record) in [(2500, true), (2500, false), (3000, false), (2499, true)] {
        player.keys(&[KeyCode::F2]);
        player.win_in(time);
        assert_eq!(player.shows("New Record"), is_record, "{time}");
    }
    assert_eq!(best_times(&mut player), ["2.499 s", "2.500 s", "2.500 s", "3.000 s"]);
    player.choose(&["Game", "Best times..."]);
    assert!(player.texts().iter().any(|text| text.parse::<jiff::civil::Date>().is_ok()));
}

#[test]
fn a_paused_win_is_marked_and_takes_no_record() {
    let mut player = Setup::default().size(DENSE).open();
    player.win_in(900);
    player.keys(&[KeyCode::F2]);
    player.click(0, 0);
    player.keys(&[KeyCode::KeyP, KeyCode::KeyP]);
    player.open_all_safe_cells();
    assert!(!player.shows("New Record") && player.shows("This game was paused, so it does not take the record."));
    assert_eq!(best_times(&mut player), ["0.000 s", "0.900 s"]);
    player.choose(&["Game", "Best times..."]);
    assert!(player.shows("paused"));
}

#[test]
fn each_first_click_rule_has_its_own_list() {
    let mut player = Setup::default().size(DENSE).open();
    player.win_in(100);
    player.set("Play", &["First click opens an area"]);
    player.choose(&["Game", "New"]);
    player.win_in(200);
    assert!(player.shows("New Record"));
    assert_eq!(best_times(&mut player), ["0.200 s"]);
    player.choose(&["Game", "Best times...", "‹"]);
    assert!(player.shows("0.100 s"));
    player.keys(&[KeyCode::ArrowLeft]);
    assert!(player.shows("Master: 30 × 20, 130 mines"));
    player.keys(&[KeyCode::ArrowLeft]);
    assert!(player.shows("Expert: 30 × 16, 99 mines"));
}

#[test]
fn a_seed_or_a_file_is_practice_and_the_game_after_it_is_not() {
    let mut seeded = Setup::default().size("9x9x80");
    seeded.launch.seed = Some(1);
    for setup in [seeded, Setup::default().board(".*")] {
        let mut player = setup.open();
        player.click(0, 0);
        assert!(player.shows("Practice: no record"));
        assert!(best_times(&mut player).is_empty());
        player.keys(&[KeyCode::F2]);
        player.click(0, 0);
        assert!(player.shows("New Record"));
    }
}

#[test]
fn a_reset_asks_first_and_lasts() {
    let mut player = Setup::default().size(DENSE).open();
    player.win_in(100);
    player.choose(&["Game", "Best times...", "Reset..."]);
    player.keys(&[KeyCode::Enter]);
    assert!(player.shows("0.100 s") && player.shows("Reset..."), "Enter alone cancels");
    player.choose(&["Reset...", "Erase all", "OK"]);
    assert!(best_times(&mut player).is_empty());
    assert!(best_times(&mut player.close().size(DENSE).open()).is_empty());
}
