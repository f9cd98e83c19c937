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

use crate::harness::{Player, Setup};

const BOARD: &str = "*.. ... ..*";

#[test]
fn a_game_is_won_by_keys_alone_and_the_first_only_shows_the_cursor() {
    let mut player = Player::with_board(BOARD);
    player.keys(&[Enter]);
    assert_eq!(player.tiles(), "HHH HHH HHH");
    player.keys(&[Space, ArrowUp, KeyA, KeyA, KeyF, KeyS, KeyS, ArrowRight, KeyD, KeyF]);
    assert_eq!(player.tiles(), "FHH H2H HHF");
    player.keys(&[KeyW, ArrowLeft, KeyC]);
    assert_eq!((player.state(), player.tiles()), (GameState::Won, "F10 121 01F".into()));
}

#[test]
fn a_key_struck_while_space_is_down_does_not_move_what_space_opens() {
    let mut player = Player::with_board(BOARD);
    player.keys(&[ArrowUp]);
    player.move_key(Space, ButtonState::Pressed);
    player.keys(&[ArrowUp, ArrowLeft]);
    player.move_key(Space, ButtonState::Released);
    player.settle();
    assert_eq!(player.tiles(), "HHH H2H HHH");
}

#[test]
fn keys_in_a_menu_or_a_dialog_do_not_reach_the_board() {
    let mut player = Player::with_board(BOARD);
    player.keys(&[ArrowUp, F1, Space, F10, ArrowDown, Escape, KeyF]);
    assert_eq!(player.tiles(), "HHH HFH HHH");
}

#[test]
fn a_rebound_key_leaves_its_old_use_shows_in_the_menu_and_is_kept() {
    let mut player = Player::new();
    player.choose(&["Help", "Keys...", "F"]);
    player.keys(&[Tab]);
    assert!(player.shows("not free to use"));
    player.keys(&[KeyH]);
    assert!(player.shows("H no longer means \"Hint\"."));
    player.choose(&["›", "F7"]);
    player.keys(&[KeyE]);
    player.choose(&["3"]);
    player.keys(&[Delete, Escape]);

    let mut player = player.close().size("3x1x0").open();
    player.keys(&[KeyA, KeyF, KeyA, KeyH, F7, Digit3]);
    assert_eq!(player.tiles(), "FHH");
    player.keys(&[F10]);
    assert!(player.texts().windows(2).any(|pair| pair == ["Expert", "E"]));
    player.keys(&[Escape, KeyE]);
    assert_eq!(player.shape(), [30, 16]);
    player.keys(&[KeyK]);
    player.choose(&["Reset keys", "OK"]);
    player.keys(&[KeyH]);
    assert!(player.shows("asked only once"));
}

#[test]
fn swapped_buttons_play_the_board_and_leave_the_menus_as_they_are() {
    let mut player = Setup::default().board(BOARD).open();
    player.set("Controls", &["Swap mouse buttons"]);
    player.click_with(MouseButton::Right, 1, 0);
    player.click_with(MouseButton::Left, 0, 0);
    assert_eq!(player.tiles(), "F1H HHH HHH");
    assert!(player.settings("Controls").contains(&"Swap mouse buttons".into()));
}

#[test]
fn a_plus_on_the_key_of_a_digit_zooms_and_chooses_no_level() {
    let mut player = Player::with_board(BOARD);
    let (logical_key, window) = (Key::Character("+".into()), player.window);
    player.send(KeyboardInput {
        key_code: Digit1,
        logical_key,
        state: ButtonState::Pressed,
        text: None,
        repeat: false,
        window,
    });
    player.settle();
    assert_eq!((player.shape(), player.cell_size()), ([3, 3], 48));
}
