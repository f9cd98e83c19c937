//! A game in play outlasts its window.

use std::collections::BTreeMap;

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::GameState;

use crate::{
    coach::warned,
    harness::{Player, Setup, store_note, stored_games, stored_notes},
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

fn slot_notes(setup: &Setup) -> BTreeMap<String, String> {
    stored_notes(setup.folder.path()).into_iter().filter(|(key, _)| key.starts_with("resume/")).collect()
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
    assert_eq!(player.shape(), [30, 16], "a plain start resumes the latest game");
    player.keys(&[F2]);
    let mut player = player.close().open();
    player.keys(&[KeyP]);
    assert_eq!(player.tiles(), tiles);
}

#[test]
fn the_player_can_take_up_a_waiting_game_and_then_the_other_waits() {
    let (player, tiles) = in_play(Setup::default().size(DENSE));
    let (mut player, expert_tiles) = in_play(player.close().size("expert"));
    for (name, tiles) in [("10 × 10", tiles), ("Expert", expert_tiles)] {
        player.choose(&["Game", "Files", "Unfinished games..."]);
        assert!(player.shows(name) && player.shows("2 s · 20"), "{:?}", player.texts());
        player.choose(&["Resume"]);
        player.keys(&[KeyP]);
        assert_eq!(player.tiles(), tiles);
    }
    let mut second = player.beside().open();
    second.choose(&["Game", "Files", "Unfinished games..."]);
    assert!(second.shape() == [10, 10] && second.shows("No other game is waiting."));
    drop(second);
    assert!(stored_games(player.close().folder.path()).is_empty());
}

#[test]
fn every_unfinished_game_is_kept() {
    let mut setup = Setup::default();
    for columns in 10..30 {
        setup = in_play(setup.size(&format!("{columns}x10x45"))).0.close();
    }
    let mut player = setup.open();
    assert_eq!(player.shape(), [29, 10]);
    player.choose(&["Game", "Files", "Unfinished games..."]);
    assert!(player.shows("28 × 10") && player.shows("Page 1 of 4") && !player.shows("10 × 10"), "{:?}", player.texts());
    player.keys(&[ArrowLeft]);
    assert!(player.shows("Page 4 of 4") && player.shows("10 × 10"), "{:?}", player.texts());
    player.choose(&["Resume"]);
    assert_eq!(player.shape(), [10, 10]);
    assert!(stored_games(player.close().folder.path()).is_empty());
}

#[test]
fn the_daily_board_goes_on_with_the_try_that_waits() {
    let mut player = Player::new();
    player.choose_daily_board();
    let today = (jiff::Timestamp::now().as_second() / 86_400) as i32;
    let first = minefield::generator::daily(today).first;
    player.click(first.column, first.row);
    let tiles = player.tiles();
    let mut player = player.close().size("expert").open();
    player.choose_daily_board();
    player.keys(&[KeyP]);
    assert_eq!((player.tiles(), player.window().title.as_str()), (tiles, "Minesweeper (daily board)"));
}

#[test]
fn a_save_rewrites_only_the_end_of_a_long_log_and_all_of_it_comes_back() {
    let (mut player, tiles) = in_play(Setup::default().size(DENSE));
    for _ in 0..60 {
        (0..100).for_each(|step| player.point_at(step % 10, step / 10));
        player.wait(1000);
    }
    let setup = player.close();
    let head: serde_json::Value = serde_json::from_str(slot_notes(&setup).values().next().unwrap()).unwrap();
    assert!(head["value"]["pieces"].as_u64() > Some(10) && head.to_string().len() < 2400, "{head}");

    let mut player = setup.open();
    player.keys(&[KeyP]);
    assert_eq!((player.tiles(), player.header().as_str()), (tiles, "044 smile 062"));
    player.keys(&[F2]);
    assert!(stored_games(player.close().folder.path())[0].log.as_ref().unwrap().len() > 6000);
}

#[test]
fn a_game_that_cannot_be_saved_says_so_while_it_runs() {
    let setup = Setup::default().size(DENSE);
    std::fs::write(setup.folder.path().join("resume"), "a file where the slots' locks should be").unwrap();
    let mut player = setup.open();
    player.click(0, 0);
    player.until(|player| player.shows("This game cannot be saved"));
    assert!(player.state() == GameState::Playing && !player.shows("Paused"));
}

#[test]
fn a_finished_game_that_a_crash_left_in_its_slot_is_not_resumed() {
    let setup = in_play(Setup::default().size(DENSE)).0.close();
    let unfinished = slot_notes(&setup);
    let mut player = setup.open();
    player.keys(&[F2]);
    let setup = player.close();
    unfinished.iter().for_each(|(key, note)| store_note(setup.folder.path(), key, note));
    let player = setup.open();
    assert_eq!(player.state(), GameState::Ready);
    assert!(slot_notes(&player.close()).is_empty());
}

#[test]
fn an_unreadable_slot_is_set_aside() {
    let setup = Player::new().close();
    store_note(setup.folder.path(), "resume/1", "cut");
    let mut player = setup.open();
    assert!(player.shows("An unfinished game could not be read.") && player.state() == GameState::Ready);
    let setup = player.close();
    assert_eq!(stored_notes(setup.folder.path())["unreadable/resume/1"], "cut");
    assert!(!setup.open().shows("unfinished"));
}

#[test]
fn the_game_after_a_resumed_daily_board_has_the_players_own_mode() {
    let mut player = Player::new();
    player.choose_daily_board();
    let mut player = player.close().open();
    assert_eq!(player.window().title, "Minesweeper (daily board)");
    player.keys(&[KeyCode::F2]);
    assert_eq!((player.shape(), player.window().title.as_str()), ([9, 9], "Minesweeper"));
}
