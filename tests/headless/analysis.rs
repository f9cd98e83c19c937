//! The analysis board.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::GameState;

use crate::{
    coach::{ONE_TWO_ONE, says, started},
    harness::{Player, Setup, stored_games},
    records::DENSE,
};

const WALL: &str = "5x4x3\n00000\n11211\nHHHHH\nHHHHH\n";

fn analysing(position: &str) -> Player {
    let mut player = Player::new();
    player.drop_file("position.mine", position);
    player
}

#[test]
fn a_dropped_position_shows_its_odds_and_a_click_walks_a_cells_proof() {
    let mut player = analysing(WALL);
    assert_eq!(player.window().title, "Minesweeper (analysis)");
    assert_eq!(player.tiles(), "00000 11211 smsms HHHHH");
    says(&mut player, "3 cells are safe, and 2 are mines.");
    says(&mut player, "Each cell without a figure: 20% risk.");
    player.click(3, 2);
    player.settle();
    assert!(player.shows("1 of ") && player.tiles() == "00000 11211 HHHHH HHHHH");
    while !player.shows("Done") {
        player.keys(&[KeyH]);
    }
    assert!(player.lit().contains(&[3, 2]));
    player.choose(&["Done"]);
    player.click(0, 3);
    says(&mut player, "Only a cell with a tick or a cross has a proof.");
    assert_eq!(player.tiles(), "00000 11211 smsms HHHHH");
}

#[test]
fn clicks_and_keys_edit_the_cells_and_undo_takes_that_back() {
    let mut player = analysing("3x2x1\nHHH\nHHH");
    player.click(0, 0);
    assert_eq!(player.tiles(), "1%s %%s");
    says(&mut player, "2 cells are safe.");
    player.flag(1, 1);
    assert_eq!((player.tiles(), player.header()), ("1%s %Fs".into(), "000 smile 000".into()));
    player.keys(&[ArrowRight, ArrowRight, ArrowUp, Digit0]);
    assert_eq!(player.tiles(), "1s0 mFs");
    says(&mut player, "The numbers disprove the flag");
    player.keys(&[Backspace]);
    assert_eq!(player.tiles(), "1%s %Fs");
    player.keys(&[KeyU; 4]);
    assert_eq!((player.tiles(), player.header()), ("HHH HHH".into(), "001 smile 000".into()));
    says(&mut player, "The best guess is the ringed cell");
}

#[test]
fn a_position_that_no_layout_fits_says_where_or_why() {
    for (position, words, lit) in [
        ("3x2x1\n4HH\nHHH", "The marked number (row 1, column 1) has too few covered cells", &[[0, 0]][..]),
        ("2x3x2\n12\nHH\nHH", "The 2 marked numbers cannot all be right", &[[0, 0], [1, 0]]),
        ("3x2x1\n3HH\nHHH", "These numbers need a total of at least 3.", &[]),
        ("3x2x4\n1HH\nHHH", "room for a total of at most 3.", &[]),
    ] {
        let mut player = analysing(position);
        says(&mut player, words);
        assert_eq!(player.lit(), lit);
    }
}

#[test]
fn another_size_keeps_the_cells_that_still_fit() {
    let mut player = analysing(WALL);
    player.choose(&["Size..."]);
    player.keys(&[Digit6, Tab, Digit3, Tab, Digit2, Enter]);
    assert_eq!(player.tiles().replace(['s', 'm', '%'], "H"), "00000H 11211H HHHHHH");
    assert!(player.header().starts_with("002"));
}

#[test]
fn a_position_that_cannot_be_read_is_refused_with_its_line() {
    for (position, words) in [
        ("3x2x1\nHHH\nHZH", "Line 3 of the position is wrong. \"Z\" stands for no cell."),
        ("3x2x1\nHHH\nHH", "It has 2 cells, and the board has 3 columns."),
        ("3x2x1\nHHH", "only 1 of its 2 rows"),
        ("hello", "It has no line with the board's size"),
    ] {
        let mut player = analysing(position);
        says(&mut player, words);
        assert_eq!(player.window().title, "Minesweeper");
    }
}

#[test]
fn the_game_on_screen_is_analysed_as_an_aid_and_comes_back_as_it_was() {
    let mut player = Setup::default().size(DENSE).open();
    player.click(0, 0);
    let before = player.tiles();
    player.choose(&["Coach", "Analysis board", "This position", "Continue"]);
    player.flag(9, 9);
    assert!(player.tiles().ends_with('F'));
    player.keys(&[Escape, KeyP]);
    assert_eq!((player.tiles(), player.state()), (before, GameState::Playing));
    assert_eq!(player.window().title, "Minesweeper (practice)");
    player.choose(&["Coach", "Analysis board", "The last one analysed"]);
    assert!(player.tiles().ends_with('F'));
}

#[test]
fn a_cleared_position_wins_nothing_and_a_lost_game_is_analysed_with_its_mine_covered() {
    let mut player = analysing("2x1x1\nHH");
    player.click(0, 0);
    says(&mut player, "Every safe cell is open.");
    assert!(stored_games(player.close().folder.path()).is_empty());

    let mut player = started(ONE_TWO_ONE);
    player.click(1, 2);
    player.choose(&["Coach", "Analysis board", "This position"]);
    assert_eq!(player.tiles(), "00000 11211 smsms HHHHH HHHHH");
}

#[test]
fn undo_takes_back_a_resize_and_a_paste_and_then_the_edits_before_them() {
    let cells = |player: &mut Player| player.tiles().replace(['s', 'm', '%'], "H");
    let mut player = analysing(WALL);
    player.flag(4, 3);
    player.choose(&["Size..."]);
    player.keys(&[Digit3, Tab, Digit3, Tab, Digit1, Enter]);
    player.drop_file("other.mine", "2x1x1\n1H");
    for before in ["000 112 HHH", "00000 11211 HHHHH HHHHF", "00000 11211 HHHHH HHHHH"] {
        player.keys(&[KeyU]);
        assert_eq!(cells(&mut player), before);
    }
    assert_eq!((player.tiles(), player.header()), ("00000 11211 smsms HHHHH".into(), "003 smile 000".into()));
}

#[test]
fn the_position_outlasts_a_restart_and_undo_brings_it_back_after_another() {
    let mut player = analysing(WALL);
    player.flag(1, 2);
    let mut player = player.close().open();
    player.choose(&["Coach", "Analysis board", "The last one analysed"]);
    assert_eq!(player.tiles(), "00000 11211 sFsms HHHHH");

    let mut player = player.close().open();
    player.choose(&["Coach", "Analysis board", "An empty board"]);
    player.keys(&[KeyU]);
    assert_eq!(player.tiles(), "00000 11211 sFsms HHHHH");
}

#[test]
fn a_retry_of_a_game_from_a_position_starts_at_that_position() {
    let mut player = analysing(WALL);
    player.choose(&["Play from here"]);
    let start = player.tiles();
    player.click(1, 2);
    assert_eq!(player.state(), GameState::Lost);
    player.keys(&[KeyR]);
    assert_eq!((player.tiles(), player.state()), (start, GameState::Playing));
}

#[test]
fn a_position_that_is_won_at_once_gets_a_card() {
    let mut player = analysing("3x1x1\n0HH");
    player.choose(&["Play from here"]);
    assert!(player.state() == GameState::Won && player.shows("You won"));
}
