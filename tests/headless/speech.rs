//! What a screen reader gets through AccessKit.

use KeyCode::*;
use bevy::prelude::*;

use crate::harness::Player;

#[test]
fn the_cell_its_neighbours_each_move_and_the_end_are_told() {
    let mut player = Player::with_board("*.. ... ..*");
    assert!(player.focus()[0].contains("Columns: 3. Rows: 3. Mines: 2."));
    player.keys(&[Enter, Enter]);
    assert_eq!(player.news(), "Opened: 2.");
    player.keys(&[KeyC]);
    assert_eq!(player.news(), "Nothing changed.");
    player.keys(&[ArrowUp, ArrowLeft, KeyF]);
    assert_eq!(player.news(), "Flagged. Mines left: 1.");
    player.keys(&[ArrowRight]);
    assert_eq!(player.focus()[1], "Covered, row 1, column 2. Left: flag. Right: covered. Below: covered, 2, covered.");
    player.keys(&[ArrowRight, Enter]);
    assert_eq!(player.news(), "Opened 3 cells.");
    player.wait(2000);
    player.keys(&[KeyI]);
    assert_eq!(player.news(), "Mines left: 1. Seconds: 2.");
    player.keys(&[KeyS, KeyS, KeyA, KeyA, Enter]);
    assert_eq!(
        player.news(),
        "You won\n2.000 s\nPractice: no record\nYou took 1 guess. The chance of surviving it was 75%."
    );
}

#[test]
fn a_paused_board_gives_nothing_away() {
    let mut player = Player::with_board("*.. ... ..*");
    player.keys(&[Enter, Enter]);
    player.keys(&[KeyP]);
    assert_eq!(player.news(), "Paused\nClick the board or press P to go on.");
    assert!(player.focus()[1].contains("Covered, row 2, column 2."));
}

#[test]
fn a_hint_and_a_verdict_name_the_cells_that_they_light() {
    let mut player = Player::with_board("...*. ...*. ...*.");
    player.click(0, 0);
    player.keys(&[KeyH, KeyH]);
    assert!(
        player.news().contains("This 3 at row 2, column 3 needs 3 mines, and has only three cells left. So all are mines.\nCrossed: row 1, column 4; row 2, column 4; row 3, column 4."),
        "{}",
        player.news()
    );
    player.click(3, 1);
    assert!(
        player.news().starts_with("You hit a mine\n0.000 s 75% cleared\nThe numbers showed that"),
        "{}",
        player.news()
    );
}

#[test]
fn menus_and_dialogs_are_told() {
    let mut player = Player::new();
    player.keys(&[F10, ArrowDown]);
    assert_eq!(player.focus(), ["Game", "Beginner, ticked, F5"]);
    player.keys(&[KeyS]);
    assert_eq!(player.focus(), ["Share", "Challenge a friend, unavailable"]);
    player.keys(&[Escape, KeyC, Tab, Tab, Tab, Tab, Space, Tab]);
    let title = "New game\nMines fill 12.3% of the cells.\nA number counts the mines in the eight cells that touch it.";
    assert_eq!(player.focus(), [title, "Rows, 9"]);
    player.keys(&[Escape, KeyK]);
    assert_eq!(player.focus()[1], "Previous page");
    player.keys(&[Tab, Tab, Tab]);
    assert_eq!(player.focus()[1], "Up, W");
    player.keys(&[Escape]);
    player.set("Sound and language", &["Same as the system", "简体中文"]);
    player.keys(&[F10]);
    assert_eq!(player.focus(), ["游戏", "开局，F2"]);
}
