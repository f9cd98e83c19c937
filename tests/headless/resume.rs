//! A game in play outlasts its window.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::GameState;

use crate::{
    coach::warned,
    desk::{Desk, Setup},
    records::{DENSE, best_times},
};

/// A game of 2.5 s with a flag, and its tiles.
fn in_play(setup: Setup) -> (Desk, String) {
    let mut desk = setup.open();
    desk.flag(9, 9);
    desk.click(0, 0);
    desk.wait(2500);
    let tiles = desk.tiles();
    (desk, tiles)
}

#[test]
fn a_closed_game_comes_back_paused_and_a_crash_loses_under_a_second() {
    for (exits, time) in [(true, "2.600 s"), (false, "2.100 s")] {
        let (mut desk, tiles) = in_play(Setup::default().size(DENSE));
        if exits {
            desk.choose(&["Game", "Exit"]);
        }
        let mut desk = desk.close().open();
        desk.wait(3000);
        assert!(desk.shows("Paused") && desk.header() == "044 smile 002");
        desk.keys(&[KeyP]);
        assert_eq!(desk.tiles(), tiles);
        desk.flag(9, 9);
        desk.wait(100);
        desk.open_all_safe_cells();
        assert_eq!(best_times(&mut desk), [time]);
        assert_eq!(desk.close().open().state(), GameState::Ready);
    }
}

#[test]
fn a_ready_board_comes_back_with_its_flags_and_its_mines() {
    let mut desk = Desk::with_board(".*.");
    desk.flag(2, 0);
    let mut desk = desk.close().open();
    assert_eq!((desk.state(), desk.tiles().as_str()), (GameState::Ready, "HHF"));
    desk.click(1, 0);
    assert_eq!((desk.state(), desk.window().title.as_str()), (GameState::Lost, "Minesweeper (practice)"));
}

#[test]
fn an_aided_game_stays_practice() {
    let (mut desk, _) = in_play(warned().size(DENSE));
    desk.keys(&[KeyH]);
    desk.wait(1000);
    assert_eq!(desk.close().open().window().title, "Minesweeper (practice)");
}

#[test]
fn a_second_window_or_a_size_starts_its_own_game_and_keeps_the_saved_one() {
    let (desk, tiles) = in_play(Setup::default().size(DENSE));
    assert_eq!(desk.beside().open().state(), GameState::Ready);
    let mut other = desk.close().size("expert").open();
    assert_eq!(other.state(), GameState::Ready);
    other.click(5, 5);

    let mut desk = other.close().open();
    desk.keys(&[KeyP]);
    assert_eq!(desk.tiles(), tiles);
    desk.keys(&[F2]);
    assert_eq!(desk.close().open().shape(), [30, 16]);
}

#[test]
fn a_finished_game_that_a_crash_left_in_its_slot_is_not_resumed() {
    let setup = in_play(Setup::default().size(DENSE)).0.close();
    let slot = setup.folder.path().join("resume-0/bevy_pkv.redb");
    let unfinished = std::fs::read(&slot).unwrap();
    let mut desk = setup.open();
    desk.keys(&[F2]);
    let setup = desk.close();
    std::fs::write(&slot, unfinished).unwrap();
    assert_eq!(setup.open().state(), GameState::Ready);
}

#[test]
fn a_damaged_slot_is_set_aside() {
    let setup = in_play(Setup::default().size(DENSE)).0.close();
    std::fs::write(setup.folder.path().join("resume-0/bevy_pkv.redb"), "cut").unwrap();
    let mut desk = setup.open();
    assert!(desk.shows("damaged-1.redb") && desk.state() == GameState::Ready);
    assert_eq!(std::fs::read(desk.folder().join("resume-0/damaged-1.redb")).unwrap(), b"cut");
}

#[test]
fn the_game_after_a_resumed_daily_board_has_the_players_own_mode() {
    let mut desk = Desk::new();
    desk.choose(&["Game", "Daily board"]);
    let mut desk = desk.close().open();
    assert_eq!(desk.window().title, "Minesweeper (daily board)");
    desk.keys(&[KeyCode::F2]);
    assert_eq!(desk.window().title, "Minesweeper");
}
