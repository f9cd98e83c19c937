//! Playing, through every state.

use bevy::{input::ButtonState, prelude::*, window::WindowOccluded};
use minesweeper::{Clock, GameState, Position};

use crate::harness::{Player, Setup};

const BOARD: &str = "*... .... ...* ..*.";
const COVERED: &str = "HHHH HHHH HHHH HHHH";
const STARTED: &str = "HHHH H1HH HHHH HHHH";
const CHORDED: &str = "F100 1111 012H 01HH";

fn started() -> Player {
    let mut player = Player::with_board(BOARD);
    player.click(1, 1);
    player
}

#[test]
fn a_game_goes_from_ready_to_won() {
    let mut player = Player::with_board(BOARD);
    player.flag(0, 0);
    player.wait(3000);
    assert_eq!((player.state(), player.header().as_str()), (GameState::Ready, "002 smile 000"));
    player.click(1, 1);
    player.wait(2345);
    player.click(1, 1);
    assert_eq!((player.state(), player.tiles().as_str()), (GameState::Playing, CHORDED));
    player.click(3, 3);
    assert_eq!((player.state(), player.tiles().as_str()), (GameState::Won, "F100 1111 012F 01F2"));
    player.wait(3000);
    assert_eq!(player.header(), "000 sunglasses 002");
    assert!(player.shows("You won") && player.shows("2.345 s"));
}

#[test]
fn a_loss_shows_the_mines_and_the_wrong_flags() {
    let mut player = started();
    let places = (player.board_area(), player.face_centre());
    player.flag(3, 2);
    player.flag(3, 3);
    player.click(0, 0);
    player.click(1, 0);
    assert_eq!((player.state(), player.tiles().as_str()), (GameState::Lost, "!HHH H1HH HHHF HH*X"));
    assert_eq!(player.header(), "001 dead 000");
    assert_eq!((player.board_area(), player.face_centre()), places);
}

#[test]
fn the_tint_of_a_finished_game_is_light_and_goes_at_the_next_click_or_escape() {
    let ways: [fn(&mut Player); 2] = [|player| player.click(1, 0), |player| player.keys(&[KeyCode::Escape])];
    for remove in ways {
        let mut player = started();
        player.click(0, 0);
        let board = player.board_area().size();
        let tints = |player: &mut Player| {
            player.all::<&Sprite, _>(|sprite| (sprite.custom_size == Some(board)).then(|| sprite.color.alpha()))
        };
        assert_eq!(tints(&mut player), [0.06]);
        remove(&mut player);
        assert!(tints(&mut player).is_empty());
    }
}

#[test]
fn the_face_restarts_on_release_with_the_same_entities() {
    let mut player = started();
    player.click(0, 0);
    let cells = |player: &mut Player| player.all::<(Entity, &Position), _>(|(entity, _)| Some(entity));
    let (before, face) = (cells(&mut player), player.face_centre());
    player.point_at_pixel(face);
    player.press(MouseButton::Left);
    player.app.update();
    assert_eq!(player.header(), "003 pressed 000");
    player.point_at(2, 2);
    player.release(MouseButton::Left);
    player.app.update();
    assert_eq!(player.header(), "003 dead 000");
    player.click_pixel(face);
    assert_eq!((player.state(), player.tiles().as_str()), (GameState::Ready, COVERED));
    assert_eq!(cells(&mut player), before);
    assert!(!player.shows("You hit a mine"));
}

#[test]
fn a_press_sinks_what_the_release_would_open() {
    let mut player = started();
    player.flag(0, 0);
    player.point_at(3, 3);
    player.press(MouseButton::Left);
    player.app.update();
    assert_eq!((player.tiles().as_str(), player.header().as_str()), ("FHHH H1HH HHHH HHH_", "002 gasp 000"));
    player.point_at(1, 1);
    player.app.update();
    assert_eq!(player.tiles(), "F__H _1_H ___H HHHH");
}

#[test]
fn shift_makes_a_left_click_a_chord() {
    let mut player = started();
    player.move_key(KeyCode::ShiftRight, ButtonState::Pressed);
    player.click(0, 0);
    assert_eq!(player.tiles(), STARTED);
}

#[test]
fn events_of_one_frame_act_in_order_each_at_its_own_place() {
    let mut player = started();
    player.point_at(0, 0);
    player.press(MouseButton::Right);
    player.point_at(1, 1);
    player.press(MouseButton::Left);
    player.release(MouseButton::Left);
    player.point_at(3, 2);
    player.release(MouseButton::Right);
    player.app.update();
    assert_eq!(player.tiles(), CHORDED);

    player.move_key(KeyCode::F2, ButtonState::Pressed);
    player.flag(3, 3);
    assert_eq!(player.tiles(), "HHHH HHHH HHHH HHHF");
}

#[test]
fn the_edges_of_the_board_are_exact_at_every_scale() {
    for scale in [1.0, 1.25, 1.5, 2.0] {
        let mut player = Setup { scale, ..default() }.board(BOARD).open();
        let Rect { min, max } = player.board_area();
        for pixel in [min - Vec2::X, min - Vec2::Y, max - Vec2::X, max - Vec2::Y, min, max - 1.0] {
            player.point_at_pixel(pixel);
            player.press(MouseButton::Right);
            player.release(MouseButton::Right);
        }
        player.app.update();
        assert_eq!(player.tiles(), "FHHH HHHH HHHH HHHF", "{scale}");
    }
}

#[test]
fn losing_the_focus_or_opening_a_menu_drops_the_gesture() {
    let interruptions: [fn(&mut Player); 2] =
        [|player| player.set_focus(false), |player| player.keys(&[KeyCode::F10, KeyCode::Escape])];
    for interrupt in interruptions {
        let mut player = started();
        player.point_at(0, 0);
        player.press(MouseButton::Left);
        interrupt(&mut player);
        player.release(MouseButton::Left);
        player.app.update();
        assert_eq!((player.tiles().as_str(), player.header().as_str()), (STARTED, "003 smile 000"));
        player.click(1, 0);
        assert_eq!(player.tiles(), "H1HH H1HH HHHH HHHH");
    }
}

#[test]
fn a_pause_hides_the_board_and_stops_the_clock() {
    let pauses: [fn(&mut Player); 5] = [
        |player| player.choose(&["Pause"]),
        |player| player.keys(&[KeyCode::KeyP]),
        |player| player.choose(&["Game", "Pause"]),
        |player| player.send(WindowOccluded { window: player.window, occluded: true }),
        // The machine sleeps.
        |player| player.app.world_mut().resource_mut::<Clock>().advance(60_000),
    ];
    for pause in pauses {
        let mut player = started();
        player.wait(2000);
        pause(&mut player);
        player.app.update();
        player.wait(3000);
        assert!(player.shows("Paused"));
        assert_eq!(player.tiles(), COVERED);
        player.click(0, 0);
        player.wait(1000);
        assert_eq!((player.tiles().as_str(), player.header().as_str()), (STARTED, "003 smile 003"));
    }
}

#[test]
fn a_hold_marks_a_question_only_if_asked_to() {
    for (is_on, time, result) in [(true, 500, '?'), (true, 499, '1'), (false, 900, '1')] {
        let mut player = Player::with_board(BOARD);
        if is_on {
            player.set("Controls", &["Hold for a question mark"]);
        }
        player.point_at(0, 0);
        player.press(MouseButton::Left);
        player.wait(1);
        player.wait(400);
        player.point_at(1, 0);
        player.app.update();
        player.wait(time);
        player.release(MouseButton::Left);
        player.app.update();
        assert_eq!(player.tiles(), format!("H{result}HH HHHH HHHH HHHH"));
    }
}

#[test]
fn the_displays_grow_past_three_digits() {
    let mut player = Setup::default().size("60x40x1200").open();
    assert_eq!(player.header(), "1200 smile 000");
    let mut player = started();
    let places = (player.board_area(), player.face_centre());
    for _ in 0..250 {
        player.app.world_mut().resource_mut::<Clock>().advance(4000);
        player.app.update();
    }
    assert_eq!((player.header().as_str(), (player.board_area(), player.face_centre())), ("003 smile 1000", places));
}

#[test]
fn the_extreme_boards_fall_to_one_click() {
    for size in ["1x1x0", "9x9x0", "9x9x80", "1x2x1"] {
        let mut player = Setup::default().size(size).open();
        player.click(0, 0);
        assert_eq!(player.state(), GameState::Won, "{size}");
    }
}
