//! Acting on a rectangle of cells.

use bevy::prelude::KeyCode::*;
use minesweeper::GameState;

use crate::harness::Player;

const FLAG: &str = "Flag the mines that a number proves";
const CHORD: &str = "Open around each number that has its flags";

fn opened() -> Player {
    let mut player = Player::with_board("....... ....... .*...*. ....... *******");
    player.click(0, 0);
    player.click(0, 2);
    player.click(6, 2);
    assert_eq!(player.tiles(), "0000000 1110111 1H101H1 HH434HH HHHHHHH");
    player
}

fn select(player: &mut Player, from: [u16; 2], to: [u16; 2]) {
    let (from, to) = (player.middle_of(from[0], from[1]), player.middle_of(to[0], to[1]));
    player.drag(ControlLeft, from, to);
}

#[test]
fn a_region_is_flagged_chorded_and_cleared_each_in_one_step_to_undo() {
    let mut player = opened();
    let start = player.tiles();
    select(&mut player, [6, 2], [0, 0]);
    assert_eq!(player.tiles(), start);
    player.choose(&[FLAG]);
    let flagged = player.tiles();
    assert_eq!(&flagged[16..], "1F101F1 HH434HH HHHHHHH");
    select(&mut player, [0, 2], [2, 2]);
    player.choose(&[CHORD]);
    assert_eq!(&player.tiles()[16..], "1F101F1 34434HH HHHHHHH");
    player.keys(&[KeyU]);
    assert_eq!(player.tiles(), flagged);
    select(&mut player, [0, 0], [6, 4]);
    player.choose(&["Clear the marks"]);
    assert_eq!(player.tiles(), start);
    player.keys(&[KeyU]);
    assert_eq!(player.tiles(), flagged);
    player.keys(&[KeyU]);
    assert_eq!(player.tiles(), start);
}

#[test]
fn a_region_makes_the_game_practice_unless_it_is_given_up() {
    let mut player = Player::new();
    player.keys(&[F7]);
    player.click(0, 0);
    select(&mut player, [0, 0], [5, 5]);
    player.keys(&[Escape]);
    assert_eq!(player.window().title, "Minesweeper");
    select(&mut player, [0, 0], [5, 5]);
    player.choose(&[FLAG, "Continue"]);
    assert_eq!(player.window().title, "Minesweeper (practice)");
}

#[test]
fn keys_select_a_region_too_and_clearing_skips_the_question_mark() {
    let mut player = Player::with_board("..... ..... .*.*. ..... *****");
    player.set("Play", &["Question marks"]);
    player.click(0, 0);
    [1, 3, 3].into_iter().for_each(|column| player.flag(column, 2));
    assert_eq!(&player.tiles()[12..17], "HFH?H");
    player.keys(&[KeyA, KeyA, KeyB, KeyD, KeyD, KeyB, KeyM]);
    assert_eq!(&player.tiles()[12..17], "HHHHH");
}

#[test]
fn before_the_first_open_a_drag_says_why_it_selects_nothing() {
    let mut player = Player::new();
    select(&mut player, [0, 0], [5, 5]);
    assert!(player.state() == GameState::Ready && player.shows("once the game is running") && !player.shows(FLAG));
}
