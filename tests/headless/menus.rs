//! The menus, by mouse and by keyboard.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::GameState;

use crate::desk::Desk;

const BOARD: &str = "*... .... ...* ..*.";

#[test]
fn levels_are_chosen_by_menu_and_by_key_and_ticked() {
    let mut desk = Desk::new();
    let levels =
        [("Expert", F7, Digit3, [30, 16]), ("Intermediate", F6, Digit2, [16, 16]), ("Beginner", F5, Digit1, [9, 9])];
    for (name, _, _, shape) in levels {
        desk.choose(&["Game", name]);
        assert_eq!(desk.shape(), shape);
        assert_eq!(desk.ticked(&["Game"]), [name]);
    }
    for (key, shape) in levels.map(|level| (level.1, level.3)).into_iter().chain(levels.map(|level| (level.2, level.3)))
    {
        desk.keys(&[key]);
        assert_eq!(desk.shape(), shape);
    }
}

#[test]
fn new_works_by_menu_and_by_key_but_not_with_control() {
    let ways: [fn(&mut Desk); 3] =
        [|desk| desk.choose(&["Game", "New"]), |desk| desk.keys(&[F2]), |desk| desk.keys(&[KeyN])];
    for restart in ways {
        let mut desk = Desk::with_board(BOARD);
        desk.click(1, 1);
        desk.keys_with(ControlLeft, &[KeyN]);
        assert_eq!(desk.state(), GameState::Playing);
        restart(&mut desk);
        assert_eq!(desk.state(), GameState::Ready);
    }
}

#[test]
fn the_keyboard_reaches_every_depth() {
    let mut desk = Desk::new();
    desk.keys(&[F10, ArrowDown, ArrowDown, Enter]);
    assert_eq!(desk.shape(), [16, 16]);
    desk.keys(&[
        AltLeft, ArrowRight, ArrowUp, ArrowUp, ArrowUp, ArrowUp, ArrowUp, ArrowUp, ArrowRight, ArrowDown, Enter,
    ]);
    assert_eq!(desk.cell_size(), 16);
    desk.keys_with(AltLeft, &[KeyO]);
    desk.keys(&[KeyS, Digit3]);
    assert_eq!(desk.cell_size(), 48);
    desk.keys(&[F10, ArrowLeft, KeyA]);
    assert!(desk.shows("Minesweeper 0."));
}

#[test]
fn dragging_from_the_title_chooses_on_release() {
    let mut desk = Desk::new();
    let title = desk.area_of("Game").center();
    desk.point_at_pixel(title);
    desk.press(MouseButton::Left);
    desk.settle();
    let item = desk.area_of("Expert").center();
    desk.point_at_pixel(item);
    desk.release(MouseButton::Left);
    desk.settle();
    assert_eq!((desk.shape(), desk.state()), ([30, 16], GameState::Ready));
}

#[test]
fn a_click_on_or_beside_a_menu_never_reaches_the_board_and_the_next_one_does() {
    let mut desk = Desk::new();
    desk.choose(&["Game", "Pause"]);
    assert!(desk.shows("Exit"), "a disabled item leaves the menu open");
    desk.click(8, 8);
    assert!(!desk.shows("Exit"));
    desk.choose(&["Options", "Counter goes negative"]);
    assert_eq!(desk.state(), GameState::Ready);
    desk.click(2, 1);
    assert_ne!(desk.state(), GameState::Ready);
}

#[test]
fn exit_and_the_close_button_end_the_app() {
    let mut desk = Desk::new();
    desk.keys(&[F10]);
    desk.move_key(KeyX, bevy::input::ButtonState::Pressed);
    desk.app.update();
    assert_eq!(desk.app.should_exit(), Some(AppExit::Success));
    let mut desk = Desk::new();
    desk.send(bevy::window::WindowCloseRequested { window: desk.window });
    desk.app.update();
    assert_eq!(desk.app.should_exit(), Some(AppExit::Success));
}

#[test]
fn a_rule_applies_at_once_in_ready_and_else_from_the_next_game() {
    let mut desk = Desk::with_board(BOARD);
    desk.choose(&["Options", "Question marks"]);
    assert!(!desk.shows("next game"));
    desk.click(1, 1);
    desk.choose(&["Options", "Question marks"]);
    assert!(desk.shows("next game"));
    let second_mark = |desk: &mut Desk| {
        desk.flag(0, 0);
        desk.flag(0, 0);
        desk.tiles().remove(0)
    };
    assert_eq!(second_mark(&mut desk), '?');
    desk.keys(&[F2]);
    assert_eq!(second_mark(&mut desk), 'H');
    desk.wait(4000);
    assert!(!desk.shows("next game"));
}

#[test]
fn the_chord_and_counter_settings_take_effect() {
    let mut desk = Desk::with_board(BOARD);
    desk.choose(&["Options", "Left button on a number", "Double click chords"]);
    desk.choose(&["Options", "Chord with too many flags"]);
    desk.click(1, 1);
    for column in 0..4 {
        desk.flag(column, 0);
    }
    assert_eq!(desk.header(), "000 smile 000");
    desk.choose(&["Options", "Counter goes negative"]);
    assert_eq!(desk.header(), "-01 smile 000");
    desk.click(1, 1);
    assert_eq!(desk.tiles(), "FFFF H1HH HHHH HHHH");
    desk.click(1, 1);
    assert_eq!(desk.tiles(), "FFFF 111H 012H 01HH");
}

#[test]
fn ranked_rules_set_four_things_and_come_off_again() {
    let mut desk = Desk::new();
    desk.choose(&["Options", "Chord with too many flags", "Options", "Ranked rules"]);
    assert_eq!(desk.shape(), [8, 8]);
    assert_eq!(
        desk.ticked(&["Options", "Left button on a number"]),
        ["8 × 8 Beginner", "Ranked rules", "Never chords"]
    );
    assert_eq!(desk.ticked(&["Game"]), ["Beginner"]);
    desk.choose(&["Options", "Ranked rules"]);
    assert_eq!(desk.shape(), [9, 9]);
    assert_eq!(desk.ticked(&["Options", "Left button on a number"]), ["First click opens an area", "One click chords"]);
}

#[test]
fn a_submenu_opens_under_a_resting_pointer_without_taking_its_click() {
    let mut desk = Desk::new();
    desk.choose(&["Options"]);
    let item = desk.area_of("Left button on a number");
    desk.point_at_pixel(item.max - 4.0);
    desk.settle();
    desk.wait(400);
    desk.settle();
    desk.click_pixel(item.max - 4.0);
    assert!(desk.shows("Never chords"));
}

#[test]
fn a_window_that_moves_under_the_held_button_chooses_nothing() {
    let mut desk = Desk::new();
    let title = desk.area_of("Game").center();
    desk.point_at_pixel(title);
    desk.press(MouseButton::Left);
    desk.settle();
    desk.send(WindowMoved { window: desk.window, position: IVec2::ZERO });
    let item = desk.area_of("Expert").center();
    desk.point_at_pixel(item);
    desk.release(MouseButton::Left);
    desk.settle();
    assert_eq!(desk.shape(), [9, 9]);
}

#[test]
fn a_pointer_on_an_item_that_a_key_has_just_taken_away_is_on_nothing() {
    let mut desk = Desk::new();
    desk.keys(&[F10]);
    let low = desk.area_of("Best times...").center();
    desk.move_key(ArrowLeft, bevy::input::ButtonState::Pressed);
    desk.point_at_pixel(low);
    desk.keys(&[Enter]);
    assert!(desk.shows("Open every cell that has no mine."));
}
