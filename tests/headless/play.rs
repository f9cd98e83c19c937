//! Playing, through every state.

use bevy::{input::ButtonState, prelude::*, window::WindowOccluded};
use minesweeper::{Clock, GameState, Position};

use crate::desk::{Desk, Setup};

const BOARD: &str = "*... .... ...* ..*.";
const COVERED: &str = "HHHH HHHH HHHH HHHH";
const STARTED: &str = "HHHH H1HH HHHH HHHH";
const CHORDED: &str = "F100 1111 012H 01HH";

fn started() -> Desk {
    let mut desk = Desk::with_board(BOARD);
    desk.click(1, 1);
    desk
}

#[test]
fn a_game_goes_from_ready_to_won() {
    let mut desk = Desk::with_board(BOARD);
    desk.flag(0, 0);
    desk.wait(3000);
    assert_eq!((desk.state(), desk.header().as_str()), (GameState::Ready, "002 smile 000"));
    desk.click(1, 1);
    desk.wait(2345);
    desk.click(1, 1);
    assert_eq!((desk.state(), desk.tiles().as_str()), (GameState::Playing, CHORDED));
    desk.click(3, 3);
    assert_eq!((desk.state(), desk.tiles().as_str()), (GameState::Won, "F100 1111 012F 01F2"));
    desk.wait(3000);
    assert_eq!(desk.header(), "000 sunglasses 002");
    assert!(desk.shows("You won in 2.345 s"));
}

#[test]
fn a_loss_shows_the_mines_and_the_wrong_flags() {
    let mut desk = started();
    let places = (desk.board_area(), desk.face_centre());
    desk.flag(3, 2);
    desk.flag(3, 3);
    desk.click(0, 0);
    desk.click(1, 0);
    assert_eq!((desk.state(), desk.tiles().as_str()), (GameState::Lost, "!HHH H1HH HHHF HH*X"));
    assert_eq!(desk.header(), "001 dead 000");
    assert_eq!((desk.board_area(), desk.face_centre()), places);
}

#[test]
fn a_click_removes_the_banner_only_after_half_a_second() {
    let mut desk = started();
    desk.click(0, 0);
    desk.wait(499);
    desk.click(1, 0);
    assert!(desk.shows("You hit a mine"));
    desk.wait(1);
    desk.flag(1, 0);
    assert!(!desk.shows("You hit a mine"));
}

#[test]
fn the_face_restarts_on_release_with_the_same_entities() {
    let mut desk = started();
    desk.click(0, 0);
    let cells = |desk: &mut Desk| desk.all::<(Entity, &Position), _>(|(entity, _)| Some(entity));
    let (before, face) = (cells(&mut desk), desk.face_centre());
    desk.point_at_pixel(face);
    desk.press(MouseButton::Left);
    desk.app.update();
    assert_eq!(desk.header(), "003 pressed 000");
    desk.point_at(2, 2);
    desk.release(MouseButton::Left);
    desk.app.update();
    assert_eq!(desk.header(), "003 dead 000");
    desk.click_pixel(face);
    assert_eq!((desk.state(), desk.tiles().as_str()), (GameState::Ready, COVERED));
    assert_eq!(cells(&mut desk), before);
    assert!(!desk.shows("You hit a mine"));
}

#[test]
fn a_press_sinks_what_the_release_would_open() {
    let mut desk = started();
    desk.flag(0, 0);
    desk.point_at(3, 3);
    desk.press(MouseButton::Left);
    desk.app.update();
    assert_eq!((desk.tiles().as_str(), desk.header().as_str()), ("FHHH H1HH HHHH HHH_", "002 gasp 000"));
    desk.point_at(1, 1);
    desk.app.update();
    assert_eq!(desk.tiles(), "F__H _1_H ___H HHHH");
}

#[test]
fn shift_makes_a_left_click_a_chord() {
    let mut desk = started();
    desk.move_key(KeyCode::ShiftRight, ButtonState::Pressed);
    desk.click(0, 0);
    assert_eq!(desk.tiles(), STARTED);
}

#[test]
fn events_of_one_frame_act_in_order_each_at_its_own_place() {
    let mut desk = started();
    desk.point_at(0, 0);
    desk.press(MouseButton::Right);
    desk.point_at(1, 1);
    desk.press(MouseButton::Left);
    desk.release(MouseButton::Left);
    desk.point_at(3, 2);
    desk.release(MouseButton::Right);
    desk.app.update();
    assert_eq!(desk.tiles(), CHORDED);

    desk.move_key(KeyCode::F2, ButtonState::Pressed);
    desk.flag(3, 3);
    assert_eq!(desk.tiles(), "HHHH HHHH HHHH HHHF");
}

#[test]
fn the_edges_of_the_board_are_exact_at_every_scale() {
    for scale in [1.0, 1.25, 1.5, 2.0] {
        let mut desk = Setup { scale, ..default() }.board(BOARD).open();
        let Rect { min, max } = desk.board_area();
        for pixel in [min - Vec2::X, min - Vec2::Y, max - Vec2::X, max - Vec2::Y, min, max - 1.0] {
            desk.point_at_pixel(pixel);
            desk.press(MouseButton::Right);
            desk.release(MouseButton::Right);
        }
        desk.app.update();
        assert_eq!(desk.tiles(), "FHHH HHHH HHHH HHHF", "{scale}");
    }
}

#[test]
fn losing_the_focus_or_opening_a_menu_drops_the_gesture() {
    let interruptions: [fn(&mut Desk); 2] =
        [|desk| desk.set_focus(false), |desk| desk.keys(&[KeyCode::F10, KeyCode::Escape])];
    for interrupt in interruptions {
        let mut desk = started();
        desk.point_at(0, 0);
        desk.press(MouseButton::Left);
        interrupt(&mut desk);
        desk.release(MouseButton::Left);
        desk.app.update();
        assert_eq!((desk.tiles().as_str(), desk.header().as_str()), (STARTED, "003 smile 000"));
        desk.click(1, 0);
        assert_eq!(desk.tiles(), "H1HH H1HH HHHH HHHH");
    }
}

#[test]
fn a_pause_hides_the_board_and_stops_the_clock() {
    let pauses: [fn(&mut Desk); 4] = [
        |desk| desk.keys(&[KeyCode::KeyP]),
        |desk| desk.choose(&["Game", "Pause"]),
        |desk| desk.send(WindowOccluded { window: desk.window, occluded: true }),
        // The machine sleeps.
        |desk| desk.app.world_mut().resource_mut::<Clock>().advance(60_000),
    ];
    for pause in pauses {
        let mut desk = started();
        desk.wait(2000);
        pause(&mut desk);
        desk.app.update();
        desk.wait(3000);
        assert!(desk.shows("Paused"));
        assert_eq!(desk.tiles(), COVERED);
        desk.click(0, 0);
        desk.wait(1000);
        assert_eq!((desk.tiles().as_str(), desk.header().as_str()), (STARTED, "003 smile 003"));
    }
}

#[test]
fn a_hold_marks_a_question_only_if_asked_to() {
    for (is_on, time, result) in [(true, 500, '?'), (true, 499, '1'), (false, 900, '1')] {
        let mut desk = Desk::with_board(BOARD);
        if is_on {
            desk.choose(&["Options", "Hold to question"]);
        }
        desk.point_at(0, 0);
        desk.press(MouseButton::Left);
        desk.wait(1);
        desk.wait(400);
        desk.point_at(1, 0);
        desk.app.update();
        desk.wait(time);
        desk.release(MouseButton::Left);
        desk.app.update();
        assert_eq!(desk.tiles(), format!("H{result}HH HHHH HHHH HHHH"));
    }
}

#[test]
fn the_displays_grow_past_three_digits() {
    let mut desk = Setup::default().size("60x40x1200").open();
    assert_eq!(desk.header(), "1200 smile 000");
    let mut desk = started();
    for _ in 0..250 {
        desk.app.world_mut().resource_mut::<Clock>().advance(4000);
        desk.app.update();
    }
    assert_eq!(desk.header(), "003 smile 1000");
}

#[test]
fn the_extreme_boards_fall_to_one_click() {
    for size in ["1x1x0", "9x9x0", "9x9x80", "1x2x1"] {
        let mut desk = Setup::default().size(size).open();
        desk.click(0, 0);
        assert_eq!(desk.state(), GameState::Won, "{size}");
    }
}
