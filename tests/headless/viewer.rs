//! Watching and reviewing replays.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::GameState;

use crate::{
    desk::{Desk, Setup},
    records::{DENSE, best_times},
};

/// An opening, a wrong flag at 1 s, a needless guess at 2 s, and a provable mine at 4 s.
const REPLAY: &str = "Player: Ada\nWidth: 5\nHeight: 5\nMines: 3\nBoard:\n00000\n00000\n0*0*0\n00000\n*0000\n\
    0 lc (8 8)\n0 lr (8 8)\n1 rc (40 40)\n1 rr (40 40)\n2 lc (8 56)\n2 lr (8 56)\n4 lc (24 40)\n4 lr (24 40)";

fn watching() -> Desk {
    let mut desk = Desk::new();
    desk.drop_file("game.RawVF", REPLAY);
    desk
}

fn middle_rows(desk: &mut Desk) -> String {
    desk.tiles()[12..23].to_owned()
}

#[test]
fn a_replay_plays_pauses_steps_seeks_and_changes_speed() {
    let mut desk = watching();
    desk.wait(1000);
    desk.click(4, 4);
    assert_eq!((middle_rows(&mut desk), desk.header()), ("HHFHH HHHHH".into(), "002 smile 001".into()));
    desk.keys(&[Space]);
    desk.wait(3000);
    assert!(desk.shows("Replay by Ada: 1.000 s, at 1×."));
    desk.choose(&["›"]);
    assert_eq!(middle_rows(&mut desk), "HHFHH 2HHHH");
    desk.keys(&[ArrowLeft, ArrowLeft]);
    assert_eq!(middle_rows(&mut desk), "HHHHH HHHHH");
    desk.keys(&[KeyS, KeyS, Space]);
    desk.wait(1000);
    desk.settle();
    assert!(desk.state() == GameState::Lost && desk.shows("Replay by Ada: 4.000 s, at 4×."));

    let above_buttons = desk.area_of("Speed").min.y - 16.0;
    let middle = desk.window().width() / 2.0;
    desk.click_pixel(Vec2::new(middle + 20.0, above_buttons));
    assert_eq!((middle_rows(&mut desk), desk.header()), ("HHFHH 2HHHH".into(), "002 smile 002".into()));
}

#[test]
fn each_mark_has_the_coachs_explanation() {
    let mut desk = watching();
    assert!(desk.shows("Needless guesses: 2. Forced guesses: 0. Wrong flags: 1."));
    for words in ["The numbers disprove a flag.", "needless guess at a 10% risk", "That mine was provable"] {
        desk.choose(&["Next mark"]);
        assert!(desk.shows(words) && !desk.lit().is_empty(), "{:?}", desk.texts());
    }
}

#[test]
fn play_from_here_is_a_practice_game_with_the_replays_clock() {
    let mut desk = watching();
    desk.wait(1500);
    desk.choose(&["Play from here"]);
    desk.flag(2, 2);
    desk.wait(100);
    desk.open_all_safe_cells();
    assert!(desk.shows("You won in 1.600 s") && desk.shows("Practice"));
}

#[test]
fn the_game_in_play_outlasts_a_replay_and_a_bad_file() {
    let mut desk = Setup::default().size(DENSE).open();
    desk.click(0, 0);
    let tiles = desk.tiles();
    desk.drop_file("text.rmv", REPLAY);
    assert!(desk.shows("It is not the kind of file that its name says.") && desk.tiles() == tiles);
    desk.drop_file("game.rawvf", REPLAY);
    desk.wait(4000);
    desk.keys(&[Escape, KeyP]);
    assert_eq!(desk.tiles(), tiles);
    desk.wait(700);
    desk.open_all_safe_cells();
    assert_eq!(best_times(&mut desk), ["0.700 s"]);
    desk.choose(&["Game", "History..."]);
    assert!(desk.shows("games: 1"), "a replay has no result");
}

#[test]
fn a_finished_game_is_reviewed_at_once_and_from_the_history_after_a_restart() {
    let mut desk = Setup::default().size(DENSE).open();
    desk.choose(&["Options", "Your name..."]);
    desk.keys(&[KeyA, KeyD, KeyA, Enter]);
    desk.win_in(800);
    let tiles = desk.tiles();
    desk.keys(&[KeyV]);
    assert!(desk.state() != GameState::Won && desk.shows("Replay by ada"));

    let mut desk = desk.close().open();
    desk.choose(&["Game", "History...", "▶"]);
    desk.wait(2000);
    assert!(desk.tiles() == tiles && desk.shows("Replay by ada: 0.800 s"));
}

#[test]
fn playing_on_late_in_a_replay_is_not_taken_for_sleep() {
    let mut desk = Desk::new();
    desk.drop_file("late.rawvf", REPLAY.replace("\n4 l", "\n40 l").replace("\n2 l", "\n30 l"));
    desk.keys(&[Space, ArrowRight, ArrowRight, Enter]);
    assert!(desk.header().ends_with("030") && !desk.shows("Paused"), "{}", desk.header());
}

#[test]
fn a_mode_chosen_in_mid_game_outlasts_a_replay() {
    let mut desk = Setup::default().size("expert").open();
    desk.click(0, 0);
    desk.choose(&["Game", "No guessing", "Any grade"]);
    desk.drop_file("game.rawvf", REPLAY);
    desk.keys(&[Escape]);
    desk.keys(&[F2]);
    assert_eq!(desk.window().title, "Minesweeper (no guessing)");
}
