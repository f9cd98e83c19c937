//! The menus, by mouse and by keyboard.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::GameState;

use crate::harness::Player;

const BOARD: &str = "*... .... ...* ..*.";

#[test]
fn levels_are_chosen_by_menu_and_by_key_and_ticked() {
    let mut player = Player::new();
    let levels =
        [("Expert", F7, Digit3, [30, 16]), ("Intermediate", F6, Digit2, [16, 16]), ("Beginner", F5, Digit1, [9, 9])];
    for (name, _, _, shape) in levels {
        player.choose(&["Game", name]);
        assert_eq!(player.shape(), shape);
        assert_eq!(player.ticked(&["Game"]), [name]);
    }
    for (key, shape) in levels.map(|level| (level.1, level.3)).into_iter().chain(levels.map(|level| (level.2, level.3)))
    {
        player.keys(&[key]);
        assert_eq!(player.shape(), shape);
    }
}

#[test]
fn new_works_by_menu_and_by_key_but_not_with_control() {
    let ways: [fn(&mut Player); 3] =
        [|player| player.choose(&["Game", "New"]), |player| player.keys(&[F2]), |player| player.keys(&[KeyN])];
    for restart in ways {
        let mut player = Player::with_board(BOARD);
        player.click(1, 1);
        player.keys_with(ControlLeft, &[KeyN]);
        assert_eq!(player.state(), GameState::Playing);
        restart(&mut player);
        assert_eq!(player.state(), GameState::Ready);
    }
}

#[test]
fn the_keyboard_reaches_every_depth() {
    let mut player = Player::new();
    player.keys(&[F10, ArrowDown, ArrowDown, Enter]);
    assert_eq!(player.shape(), [16, 16]);
    player.keys(&[
        AltLeft, ArrowRight, ArrowUp, ArrowUp, ArrowUp, ArrowUp, ArrowUp, ArrowUp, ArrowRight, ArrowDown, Enter,
    ]);
    assert_eq!(player.cell_size(), 16);
    player.keys_with(AltLeft, &[KeyO]);
    player.keys(&[KeyS, Digit3]);
    assert_eq!(player.cell_size(), 48);
    player.keys(&[F10, ArrowLeft, KeyA]);
    assert!(player.shows("Minesweeper 0."));
}

#[test]
fn dragging_from_the_title_chooses_on_release() {
    let mut player = Player::new();
    let title = player.area_of("Game").center();
    player.point_at_pixel(title);
    player.press(MouseButton::Left);
    player.settle();
    let item = player.area_of("Expert").center();
    player.point_at_pixel(item);
    player.release(MouseButton::Left);
    player.settle();
    assert_eq!((player.shape(), player.state()), ([30, 16], GameState::Ready));
}

#[test]
fn a_click_on_or_beside_a_menu_never_reaches_the_board_and_the_next_one_does() {
    let mut player = Player::new();
    player.choose(&["Game", "Pause"]);
    assert!(player.shows("Exit"), "a disabled item leaves the menu open");
    player.click(8, 8);
    assert!(!player.shows("Exit"));
    player.choose(&["Options", "Counter goes negative"]);
    assert_eq!(player.state(), GameState::Ready);
    player.click(2, 1);
    assert_ne!(player.state(), GameState::Ready);
}

#[test]
fn exit_and_the_close_button_end_the_app() {
    let mut player = Player::new();
    player.keys(&[F10]);
    player.move_key(KeyX, bevy::input::ButtonState::Pressed);
    player.app.update();
    assert_eq!(player.app.should_exit(), Some(AppExit::Success));
    let mut player = Player::new();
    player.send(bevy::window::WindowCloseRequested { window: player.window });
    player.app.update();
    assert_eq!(player.app.should_exit(), Some(AppExit::Success));
}

#[test]
fn a_rule_applies_at_once_in_ready_and_else_from_the_next_game() {
    let mut player = Player::with_board(BOARD);
    player.choose(&["Options", "Question marks"]);
    assert!(!player.shows("next game"));
    player.click(1, 1);
    player.choose(&["Options", "Question marks"]);
    assert!(player.shows("next game"));
    let second_mark = |player: &mut Player| {
        player.flag(0, 0);
        player.flag(0, 0);
        player.tiles().remove(0)
    };
    assert_eq!(second_mark(&mut player), '?');
    player.keys(&[F2]);
    assert_eq!(second_mark(&mut player), 'H');
    player.wait(4000);
    assert!(!player.shows("next game"));
}

#[test]
fn the_chord_and_counter_settings_take_effect() {
    let mut player = Player::with_board(BOARD);
    player.choose(&["Options", "Left button on a number", "Double click chords"]);
    player.choose(&["Options", "Chord with too many flags"]);
    player.click(1, 1);
    for column in 0..4 {
        player.flag(column, 0);
    }
    assert_eq!(player.header(), "000 smile 000");
    player.choose(&["Options", "Counter goes negative"]);
    assert_eq!(player.header(), "-01 smile 000");
    player.click(1, 1);
    assert_eq!(player.tiles(), "FFFF H1HH HHHH HHHH");
    player.click(1, 1);
    assert_eq!(player.tiles(), "FFFF 111H 012H 01HH");
}

#[test]
fn ranked_rules_set_four_things_and_come_off_again() {
    let mut player = Player::new();
    player.choose(&["Options", "Chord with too many flags", "Options", "Ranked rules"]);
    assert_eq!(player.shape(), [8, 8]);
    assert_eq!(
        player.ticked(&["Options", "Left button on a number"]),
        ["8 × 8 Beginner", "Ranked rules", "Never chords"]
    );
    assert_eq!(player.ticked(&["Game"]), ["Beginner"]);
    player.choose(&["Options", "Ranked rules"]);
    assert_eq!(player.shape(), [9, 9]);
    assert_eq!(
        player.ticked(&["Options", "Left button on a number"]),
        ["First click opens an area", "One click chords"]
    );
}

#[test]
fn a_submenu_opens_under_a_resting_pointer_without_taking_its_click() {
    let mut player = Player::new();
    player.choose(&["Options"]);
    let item = player.area_of("Left button on a number");
    player.point_at_pixel(item.max - 4.0);
    player.settle();
    player.wait(400);
    player.settle();
    player.click_pixel(item.max - 4.0);
    assert!(player.shows("Never chords"));
}

#[test]
fn a_window_that_moves_under_the_held_button_chooses_nothing() {
    let mut player = Player::new();
    let title = player.area_of("Game").center();
    player.point_at_pixel(title);
    player.press(MouseButton::Left);
    player.settle();
    player.send(WindowMoved { window: player.window, position: IVec2::ZERO });
    let item = player.area_of("Expert").center();
    player.point_at_pixel(item);
    player.release(MouseButton::Left);
    player.settle();
    assert_eq!(player.shape(), [9, 9]);
}

#[test]
fn a_pointer_on_an_item_that_a_key_has_just_taken_away_is_on_nothing() {
    let mut player = Player::new();
    player.keys(&[F10]);
    let low = player.area_of("Best times...").center();
    player.move_key(ArrowLeft, bevy::input::ButtonState::Pressed);
    player.point_at_pixel(low);
    player.keys(&[Enter]);
    assert!(player.shows("Open every cell that has no mine."));
}
