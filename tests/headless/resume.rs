//! A game in play outlasts its window.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::GameState;

use crate::{
    coach::warned,
    harness::{Player, Setup},
    records::{DENSE, best_times},
};

/// A game of 2.5 s with a flag, and its tiles.
fn in_play(setup: Setup) -> (Player, String) {
    let mut player = setup.open();
    player.flag(9, 9);
    player.click(0, 0);
    player.wait(2500);
    let tiles = player.tiles();
    (player, tiles)
}

#[test]
fn a_closed_game_comes_back_paused_and_a_crash_loses_under_a_second() {
    for (exits, time) in [(true, "2.600 s"), (false, "2.100 s")] {
        let (mut player, tiles) = in_play(Setup::default().size(DENSE));
        if exits {
            player.choose(&["Game", "Exit"]);
        }
        let mut player = player.close().open();
        player.wait(3000);
        assert!(player.shows("Paused") && player.header() == "044 smile 002");
        player.keys(&[KeyP]);
        assert_eq!(player.tiles(), tiles);
        player.flag(9, 9);
        player.wait(100);
        player.open_all_safe_cells();
        assert_eq!(best_times(&mut player), [time]);
        assert_eq!(player.close().open().state(), GameState::Ready);
    }
}

#[test]
fn a_ready_board_comes_back_with_its_flags_and_its_mines() {
    let mut player = Player::with_board(".*.");
    player.flag(2, 0);
    let mut player = player.close().open();
    assert_eq!((player.state(), player.tiles().as_str()), (GameState::Ready, "HHF"));
    player.click(1, 0);
    assert_eq!((player.state(), player.window().title.as_str()), (GameState::Lost, "Minesweeper (practice)"));
}

#[test]
fn an_aided_game_stays_practice() {
    let (mut player, _) = in_play(warned().size(DENSE));
    player.keys(&[KeyH]);
    player.wait(1000);
    assert_eq!(player.close().open().window().title, "Minesweeper (practice)");
}

#[test]
fn a_second_window_or_a_size_starts_its_own_game_and_keeps_the_saved_one() {
    let (player, tiles) = in_play(Setup::default().size(DENSE));
    assert_eq!(player.beside().open().state(), GameState::Ready);
    let mut other = player.close().size("expert").open();
    assert_eq!(other.state(), GameState::Ready);
    other.click(5, 5);

    let mut player = other.close().open();
    player.keys(&[KeyP]);
    assert_eq!(player.tiles(), tiles);
    player.keys(&[F2]);
    assert_eq!(player.close().open().shape(), [30, 16]);
}

#[test]
fn a_finished_game_that_a_crash_left_in_its_slot_is_not_resumed() {
    let setup = in_play(Setup::default().size(DENSE)).0.close();
    let slot = setup.folder.path().join("resume-0/bevy_pkv.redb");
    let unfinished = std::fs::read(&slot).unwrap();
    let mut player = setup.open();
    player.keys(&[F2]);
    let setup = player.close();
    std::fs::write(&slot, unfinished).unwrap();
    assert_eq!(setup.open().state(), GameState::Ready);
}

#[test]
fn a_damaged_slot_is_set_aside() {
    let setup = in_play(Setup::default().size(DENSE)).0.close();
    std::fs::write(setup.folder.path().join("resume-0/bevy_pkv.redb"), "cut").unwrap();
    let mut player = setup.open();
    assert!(player.shows("damaged-1.redb") && player.state() == GameState::Ready);
    assert_eq!(std::fs::read(player.folder().join("resume-0/damaged-1.redb")).unwrap(), b"cut");
}

#[test]
fn the_game_after_a_resumed_daily_board_has_the_players_own_mode() {
    let mut player = Player::new();
    player.choose(&["Game", "Daily board"]);
    let mut player = player.close().open();
    assert_eq!(player.window().title, "Minesweeper (daily board)");
    player.keys(&[KeyCode::F2]);
    assert_eq!((player.shape(), player.window().title.as_str()), ([9, 9], "Minesweeper"));
}
