//! Acting on a rectangle of cells.

use bevy::prelude::KeyCode::*;
use minesweeper::GameState;

use crate::desk::Desk;

const FLAG: &str = "Flag what each number forces";
const CHORD: &str = "Chord every satisfied number";

fn opened() -> Desk {
    let mut desk = Desk::with_board("....... ....... .*...*. ....... *******");
    desk.click(0, 0);
    desk.click(0, 2);
    desk.click(6, 2);
    assert_eq!(desk.tiles(), "0000000 1110111 1H101H1 HH434HH HHHHHHH");
    desk
}

fn select(desk: &mut Desk, from: [u16; 2], to: [u16; 2]) {
    let (from, to) = (desk.middle_of(from[0], from[1]), desk.middle_of(to[0], to[1]));
    desk.drag(ControlLeft, from, to);
}

#[test]
fn a_region_is_flagged_chorded_and_cleared_each_in_one_step_to_undo() {
    let mut desk = opened();
    let start = desk.tiles();
    select(&mut desk, [6, 2], [0, 0]);
    assert_eq!(desk.tiles(), start);
    desk.choose(&[FLAG, "Continue"]);
    let flagged = desk.tiles();
    assert_eq!(&flagged[16..], "1F101F1 HH434HH HHHHHHH");
    select(&mut desk, [0, 2], [2, 2]);
    desk.choose(&[CHORD]);
    assert_eq!(&desk.tiles()[16..], "1F101F1 34434HH HHHHHHH");
    desk.keys(&[KeyU]);
    assert_eq!(desk.tiles(), flagged);
    select(&mut desk, [0, 0], [6, 4]);
    desk.choose(&["Clear the marks"]);
    assert_eq!(desk.tiles(), start);
    desk.keys(&[KeyU]);
    assert_eq!(desk.tiles(), flagged);
    desk.keys(&[KeyU]);
    assert_eq!(desk.tiles(), start);
}

#[test]
fn a_region_makes_the_game_practice_unless_it_is_given_up() {
    let mut desk = Desk::new();
    desk.keys(&[F7]);
    desk.click(0, 0);
    select(&mut desk, [0, 0], [5, 5]);
    desk.keys(&[Escape]);
    assert_eq!(desk.window().title, "Minesweeper");
    select(&mut desk, [0, 0], [5, 5]);
    desk.choose(&[FLAG, "Continue"]);
    assert_eq!(desk.window().title, "Minesweeper (practice)");
}

#[test]
fn keys_select_a_region_too_and_clearing_skips_the_question_mark() {
    let mut desk = Desk::with_board("..... ..... .*.*. ..... *****");
    desk.choose(&["Options", "Question marks"]);
    desk.click(0, 0);
    [1, 3, 3].into_iter().for_each(|column| desk.flag(column, 2));
    assert_eq!(&desk.tiles()[12..17], "HFH?H");
    desk.keys(&[KeyA, KeyA, KeyB, KeyD, KeyD, KeyB, KeyM, Enter]);
    assert_eq!(&desk.tiles()[12..17], "HHHHH");
}

#[test]
fn before_the_first_open_a_drag_says_why_it_selects_nothing() {
    let mut desk = Desk::new();
    select(&mut desk, [0, 0], [5, 5]);
    assert!(desk.state() == GameState::Ready && desk.shows("while a game is running") && !desk.shows(FLAG));
}
