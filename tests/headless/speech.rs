//! What a screen reader gets through AccessKit.

use KeyCode::*;
use bevy::prelude::*;

use crate::desk::Desk;

#[test]
fn the_cell_its_neighbours_each_move_and_the_end_are_told() {
    let mut desk = Desk::with_board("*.. ... ..*");
    assert!(desk.focus()[0].contains("Columns: 3. Rows: 3. Mines: 2."));
    desk.keys(&[Enter, Enter]);
    assert_eq!(desk.news(), "Opened: 2.");
    desk.keys(&[KeyC]);
    assert_eq!(desk.news(), "Nothing changed.");
    desk.keys(&[ArrowUp, ArrowLeft, KeyF]);
    assert_eq!(desk.news(), "Flagged. Mines left: 1.");
    desk.keys(&[ArrowRight]);
    assert_eq!(desk.focus()[1], "Covered, row 1, column 2. Left: flag. Right: covered. Below: covered, 2, covered.");
    desk.keys(&[ArrowRight, Enter]);
    assert_eq!(desk.news(), "Opened 3 cells.");
    desk.wait(2000);
    desk.keys(&[KeyI]);
    assert_eq!(desk.news(), "Mines left: 1. Seconds: 2.");
    desk.keys(&[KeyS, KeyS, KeyA, KeyA, Enter]);
    assert_eq!(desk.news(), "You won in 2.000 s\nPractice: no record");
}

#[test]
fn a_paused_board_gives_nothing_away() {
    let mut desk = Desk::with_board("*.. ... ..*");
    desk.keys(&[Enter, Enter]);
    desk.keys(&[KeyP]);
    assert_eq!(desk.news(), "Paused");
    assert!(desk.focus()[1].contains("Covered, row 2, column 2."));
}

#[test]
fn a_hint_and_a_verdict_name_the_cells_that_they_light() {
    let mut desk = Desk::with_board("...*. ...*. ...*.");
    desk.click(0, 0);
    desk.keys(&[KeyH, Enter, KeyH]);
    assert!(
        desk.news().contains("Framed in blue: row 2, column 3. Crossed: row 1, column 4; row 2, column 4; row 3"),
        "{}",
        desk.news()
    );
    desk.click(3, 1);
    assert!(desk.news().starts_with("You hit a mine\nThat mine was provable"), "{}", desk.news());
}

#[test]
fn menus_and_dialogs_are_told() {
    let mut desk = Desk::new();
    desk.keys(&[F10, ArrowDown]);
    assert_eq!(desk.focus(), ["Game", "Beginner, ticked, F5"]);
    desk.keys(&[KeyS]);
    assert_eq!(desk.focus(), ["Share", "Copy board as code, unavailable"]);
    desk.keys(&[Escape, KeyC, Tab]);
    assert_eq!(desk.focus(), ["Custom board\nMines fill 12.3% of the cells.", "Rows, 9"]);
    desk.keys(&[Escape, KeyK]);
    assert_eq!(desk.focus()[1], "Previous page");
    desk.keys(&[Tab, Tab, Tab]);
    assert_eq!(desk.focus()[1], "Up, W");
    desk.keys(&[Escape]);
    desk.choose(&["Options", "Language", "简体中文 (C)"]);
    desk.keys(&[F10]);
    assert_eq!(desk.focus(), ["游戏", "开局，F2"]);
}
