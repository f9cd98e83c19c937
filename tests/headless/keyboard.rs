//! Playing by keys, and changing them.

use KeyCode::*;
use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};
use minesweeper::GameState;

use crate::desk::{Desk, Setup};

const BOARD: &str = "*.. ... ..*";

#[test]
fn a_game_is_won_by_keys_alone_and_the_first_only_shows_the_cursor() {
    let mut desk = Desk::with_board(BOARD);
    desk.keys(&[Enter]);
    assert_eq!(desk.tiles(), "HHH HHH HHH");
    desk.keys(&[Space, ArrowUp, KeyA, KeyA, KeyF, KeyS, KeyS, ArrowRight, KeyD, KeyF]);
    assert_eq!(desk.tiles(), "FHH H2H HHF");
    desk.keys(&[KeyW, ArrowLeft, KeyC]);
    assert_eq!((desk.state(), desk.tiles()), (GameState::Won, "F10 121 01F".into()));
}

#[test]
fn a_key_struck_while_space_is_down_does_not_move_what_space_opens() {
    let mut desk = Desk::with_board(BOARD);
    desk.keys(&[ArrowUp]);
    desk.move_key(Space, ButtonState::Pressed);
    desk.keys(&[ArrowUp, ArrowLeft]);
    desk.move_key(Space, ButtonState::Released);
    desk.settle();
    assert_eq!(desk.tiles(), "HHH H2H HHH");
}

#[test]
fn keys_in_a_menu_or_a_dialog_do_not_reach_the_board() {
    let mut desk = Desk::with_board(BOARD);
    desk.keys(&[ArrowUp, F1, Space, F10, ArrowDown, Escape, KeyF]);
    assert_eq!(desk.tiles(), "HHH HFH HHH");
}

#[test]
fn a_rebound_key_leaves_its_old_use_shows_in_the_menu_and_is_kept() {
    let mut desk = Desk::new();
    desk.choose(&["Help", "Keys...", "F"]);
    desk.keys(&[Tab]);
    assert!(desk.shows("not free to use"));
    desk.keys(&[KeyH]);
    assert!(desk.shows("H no longer means \"Hint\"."));
    desk.choose(&["›", "F7"]);
    desk.keys(&[KeyE]);
    desk.choose(&["3"]);
    desk.keys(&[Delete, Escape]);

    let mut desk = desk.close().size("3x1x0").open();
    desk.keys(&[KeyA, KeyF, KeyA, KeyH, F7, Digit3]);
    assert_eq!(desk.tiles(), "FHH");
    desk.keys(&[F10]);
    assert!(desk.texts().windows(2).any(|pair| pair == ["Expert", "E"]));
    desk.keys(&[Escape, KeyE]);
    assert_eq!(desk.shape(), [30, 16]);
    desk.keys(&[KeyK]);
    desk.choose(&["Reset keys", "OK"]);
    desk.keys(&[KeyH]);
    assert!(desk.shows("asked only once"));
}

#[test]
fn swapped_buttons_play_the_board_and_leave_the_menus_as_they_are() {
    let mut desk = Setup::default().board(BOARD).open();
    desk.choose(&["Options", "Controls", "Swap mouse buttons"]);
    desk.click_with(MouseButton::Right, 1, 0);
    desk.click_with(MouseButton::Left, 0, 0);
    assert_eq!(desk.tiles(), "F1H HHH HHH");
    assert!(desk.ticked(&["Options", "Controls"]).contains(&"Swap mouse buttons".into()));
}

#[test]
fn a_plus_on_the_key_of_a_digit_zooms_and_chooses_no_level() {
    let mut desk = Desk::with_board(BOARD);
    let (logical_key, window) = (Key::Character("+".into()), desk.window);
    desk.send(KeyboardInput {
        key_code: Digit1,
        logical_key,
        state: ButtonState::Pressed,
        text: None,
        repeat: false,
        window,
    });
    desk.settle();
    assert_eq!((desk.shape(), desk.cell_size()), ([3, 3], 48));
}
