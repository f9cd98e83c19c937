//! The three assists, and the lock on every aid.

use bevy::prelude::KeyCode::*;
use minesweeper::GameState;

use crate::harness::{Player, Setup, stored_games};

/// A click on the top left corner shows only numbers, and no 0 lies behind the mines.
const WALL: &str = "....... ....... .*..*.. ....... ....... *.*.*.*";

fn start(board: &str, settings: &[&str]) -> Player {
    let setup =
        settings.iter().fold(Setup::default().setting("knows-practice", true), |setup, key| setup.setting(key, true));
    let mut player = setup.board(board).open();
    player.click(0, 0);
    player
}

#[test]
fn a_number_is_dimmed_once_nothing_is_left_to_open_or_flag_around_it() {
    let mut player = start("...*. ..... ...*.", &["dim-numbers"]);
    assert_eq!(player.tiles(), "001HH 002HH 001HH");
    player.flag(3, 0);
    player.click(3, 1);
    assert_eq!(player.tiles(), "00₁FH 0022H 001HH");
    player.flag(3, 0);
    assert_eq!(player.tiles(), "001HH 0022H 001HH");
}

#[test]
fn a_click_on_a_number_flags_what_must_be_mines_as_one_step() {
    for (settings, flagged) in [(&["flag-assist"][..], "002FH 002FH"), (&[], "002HH 002HH")] {
        let mut player = start("...*. ...*.", settings);
        player.click(2, 0);
        assert_eq!(player.tiles(), flagged);
        player.keys(&[KeyU]);
        assert_eq!(player.tiles(), "002HH 002HH");
    }
}

#[test]
fn a_chord_carries_on_and_is_one_step_to_undo() {
    let mut player = start(WALL, &["chord-assist"]);
    player.flag(1, 2);
    player.flag(4, 2);
    let before = player.tiles();
    player.click(0, 1);
    assert!(player.tiles().starts_with("0000000 1111110 1F11F10 1111110 1212121"), "{}", player.tiles());
    player.keys(&[KeyU]);
    assert_eq!(player.tiles(), before);
}

#[test]
fn a_wrong_flag_loses_in_a_chain_as_it_would_by_hand() {
    let mut player = start(WALL, &["chord-assist"]);
    for [column, row] in [[1, 2], [3, 4]] {
        player.flag(column, row);
    }
    player.click(1, 1);
    player.click(2, 2);
    assert_eq!(player.state(), GameState::Lost, "{}", player.tiles());
}

#[test]
fn assisted_games_have_best_times_of_their_own_and_dimming_changes_none() {
    let mut setup = Setup::returning().setting("level", "9x9x30");
    for (assist, time, is_record) in [("welcomed", 100, true), ("dim-numbers", 200, false), ("flag-assist", 300, true)]
    {
        let mut player = setup.setting(assist, true).open();
        player.win_in(time);
        player.settle();
        assert_eq!(player.shows("New Record"), is_record, "{assist}");
        setup = player.close();
    }
    assert_eq!(stored_games(setup.folder.path()).pop().unwrap().result["rules"]["flag-assist"], true);
}

#[test]
fn the_lock_stops_each_assist() {
    let mut player = start("...*. ...*.", &["flag-assist", "dim-numbers", "lock-aids"]);
    player.click(2, 0);
    assert_eq!(player.tiles(), "002HH 002HH");
    player.flag(3, 0);
    player.flag(3, 1);
    assert_eq!(player.tiles(), "002FH 002FH");

    let [locked, plain] = [&["chord-assist", "lock-aids"][..], &[]].map(|settings| {
        let mut player = start(WALL, settings);
        player.flag(1, 2);
        player.flag(4, 2);
        player.click(0, 1);
        player.tiles()
    });
    assert_eq!(locked, plain);
}

#[test]
fn a_win_with_an_assist_is_no_challenge() {
    for (settings, is_offered) in [(&["dim-numbers"][..], true), (&["flag-assist"], false)] {
        let mut player = start("..*", settings);
        player.until(|player| player.shows("You took no guess."));
        assert_eq!(player.shows("Challenge a friend"), is_offered);
    }
}

#[test]
fn ranked_rules_lock_every_aid_and_assist() {
    let mut player =
        Setup::returning().setting("level", "expert").setting("flag-assist", true).setting("dim-numbers", true).open();
    player.set("Play", &["Ranked rules"]);
    assert_eq!(player.settings("Assists"), ["Lock aids and assists"]);
    player.click(0, 0);
    player.flag(29, 15);
    let before = (player.tiles(), player.texts());
    player.keys(&[KeyH, KeyO, KeyU, KeyR]);
    assert_eq!((player.tiles(), player.texts()), before);

    player.choose(&["Coach", "Unlock the aids"]);
    player.keys(&[KeyH]);
    assert!(player.shows("Go on without a record?"));
}
