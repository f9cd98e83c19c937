//! Fingers, on a desktop and on a phone.

use bevy::{
    input::touch::TouchPhase::{self, *},
    prelude::*,
};
use minefield::Cover;
use minesweeper::{CellState, GameState, Host, Position};

use crate::harness::{Player, Setup};

const BOARD: &str = "*... .... ...* ..*.";
const COVERED: &str = "HHHH HHHH HHHH HHHH";
const PHONES: [Vec2; 2] = [Vec2::new(390.0, 844.0), Vec2::new(844.0, 390.0)];

pub fn phone(size: Vec2, board: &str) -> Player {
    Setup { scale: 3.0, ..default() }.page(Host::Handheld, size.x, size.y).size(board).open()
}

#[test]
fn a_tap_opens_or_chords_and_a_long_press_flags() {
    let mut player = Player::with_board(BOARD);
    player.set("Controls", &["One click", "Both buttons"]);
    player.rest_on(1, 1, 399);
    player.rest_on(0, 0, 400);
    assert_eq!(player.tiles(), "FHHH H1HH HHHH HHHH");
    player.rest_on(1, 1, 0);
    assert_eq!(player.tiles(), "F100 1111 012H 01HH");
}

#[test]
fn on_a_phone_on_its_side_the_dock_takes_the_width_that_the_board_leaves() {
    let strip_width = |board| {
        let mut player = phone(PHONES[1], board);
        (player.area_of("Flag").max.x - player.area_of("Hint").min.x) / 3.0
    };
    assert!(strip_width("beginner") > 380.0 && strip_width("expert") < 316.0);
}

#[test]
fn on_a_low_phone_the_custom_board_shows_its_fields_and_its_whole_keypad() {
    let mut player = phone(Vec2::new(740.0, 320.0), "beginner");
    player.tap_texts(&["Game", "Choose a game...", "Custom"]);
    for text in ["Columns", "1", "C", "Play", "Cancel"] {
        let area = player.area_of(text);
        assert_eq!(player.clip_of(text).intersect(area), area, "{text}");
    }
}

#[test]
fn the_history_shows_a_whole_date_at_every_width() {
    let mut player = Setup::returning().page(Host::Handheld, 400.0, 700.0).board("*.").open();
    player.rest_on(1, 0, 0);
    player.tap_texts(&["Game", "History and records..."]);
    for width in (360..1000).step_by(20) {
        player.resize(width as f32, 700.0);
        player.settle();
        let is_date = |text: &str| text.len() == 16 && text.starts_with("20");
        let date = player.clipped_labels().into_iter().find(|label| is_date(&label.text)).unwrap();
        assert_eq!(date.clip.intersect(date.area), date.area, "at {width}");
    }
}

#[test]
fn a_long_press_shows_above_the_finger_while_it_is_still_down() {
    let mut player = Player::with_board(BOARD);
    player.tap_texts(&["Options", "Settings...", "Controls", "400 ms", "200 ms", "OK"]);
    let at = player.logical_middle(2, 2);
    player.touch(0, Started, at);
    player.wait(200);
    let shown = |player: &mut Player| {
        player.all::<(&Outline, &ImageNode, &UiGlobalTransform), _>(|(.., place)| Some(place.translation))
    };
    assert!(matches!(shown(&mut player)[..], [tile] if tile.y < at.y - 60.0));
    player.touch(0, Ended, at);
    assert!(shown(&mut player).is_empty() && flags(&mut player) == [[2, 2]]);
}

#[test]
fn the_switch_swaps_opening_and_flagging_for_fingers_and_for_the_mouse() {
    let mut player = Player::with_board("*........ ......... ...*..... ..*......");
    player.tap_texts(&["Flag"]);
    player.rest_on(0, 0, 0);
    player.rest_on(1, 0, 400);
    player.click(3, 2);
    player.flag(0, 1);
    assert_eq!(player.tiles(), "F1HHHHHHH 1HHHHHHHH HHHFHHHHH HHHHHHHHH");
    player.click(0, 1);
    assert_eq!(player.tiles(), "F1HHHHHHH 11HHHHHHH 01HFHHHHH 01HHHHHHH");
    player.keys(&[KeyCode::KeyX]);
    player.click(2, 3);
    assert_eq!(player.state(), GameState::Lost);
}

#[test]
fn a_wobbling_tap_opens_the_cell_where_it_began() {
    let mut player = Player::with_board(BOARD);
    let near_the_mine = player.logical_middle(1, 0) - Vec2::X * 12.0;
    player.stroke(near_the_mine, Vec2::new(-9.0, 6.0));
    assert_eq!(player.tiles(), "H1HH HHHH HHHH HHHH");
}

#[test]
fn a_drag_a_cancel_or_a_second_finger_opens_and_flags_nothing_however_long_the_finger_has_rested() {
    let gestures: [&[(u64, TouchPhase, f32)]; 4] = [
        &[(0, Started, 0.0), (0, Moved, 30.0), (0, Moved, 0.0), (0, Ended, 0.0)],
        &[(0, Started, 0.0), (0, Canceled, 0.0)],
        &[(0, Started, 0.0), (1, Started, 40.0), (1, Ended, 40.0), (0, Ended, 0.0)],
        &[(0, Started, 0.0), (1, Started, 40.0), (0, Ended, 0.0), (2, Started, 0.0), (2, Ended, 0.0), (1, Ended, 40.0)],
    ];
    let mut player = Player::with_board(BOARD);
    let at = player.logical_middle(1, 1);
    for (gesture, first_rest) in gestures.into_iter().flat_map(|gesture| [(gesture, 0), (gesture, 1000)]) {
        for (step, &(finger, phase, offset)) in gesture.iter().enumerate() {
            player.touch(finger, phase, at + offset);
            player.wait(if step == 0 { first_rest } else { 1000 });
        }
        assert_eq!(player.tiles(), COVERED, "{gesture:?}");
    }
}

#[test]
fn a_pinch_zooms_about_the_fingers_and_leaves_the_window() {
    let mut player = Player::new();
    let (window, at) = (player.window().size(), player.logical_middle(2, 6));
    player.touch(0, Started, at - 10.0);
    player.touch(1, Started, at + 10.0);
    player.touch(0, Moved, at - 20.0);
    player.touch(1, Moved, at + 20.0);
    player.touch(0, Ended, at - 20.0);
    player.touch(1, Ended, at + 20.0);
    assert_eq!((player.cell_size(), player.window().size()), (64, window));
    player.touch(0, Started, at);
    player.wait(400);
    player.touch(0, Ended, at);
    assert_eq!(flags(&mut player), [[2, 6]]);
}

fn flags(player: &mut Player) -> Vec<[u16; 2]> {
    player.all::<(&Position, &CellState), _>(|(at, state)| (state.0 == Cover::Flag).then_some([at.0.column, at.0.row]))
}

#[test]
fn on_a_phone_expert_has_finger_sized_cells_and_every_corner_is_in_reach() {
    for size in PHONES {
        let mut player = phone(size, "expert");
        assert_eq!(player.cell_size(), 3 * 32);
        player.tap_texts(&["Flag"]);
        for (by, corner) in [(2000.0, Vec2::ZERO), (-2000.0, Vec2::ONE)] {
            player.stroke(size / 2.5, Vec2::splat(by));
            let board = player.board_area();
            let at = (board.min + 48.0 + corner * (board.size() - 96.0)) / 3.0;
            assert!(at.cmpgt(Vec2::Y * 44.0).all() && at.cmplt(size).all());
            player.stroke(at, Vec2::ZERO);
        }
        // The frame hides cells here, and must not pass a tap on to them.
        player.stroke(Vec2::new(4.0, size.y / 2.0), Vec2::ZERO);
        assert_eq!(flags(&mut player), [[0, 0], [29, 15]]);
        assert!(player.tiles().ends_with("HF"));
    }
}

#[test]
fn on_a_phone_every_menu_and_dialog_works_by_finger() {
    for size in PHONES {
        let mut player = phone(size, "beginner");
        player.tap_texts(&["Game", "Choose a game...", "Custom", "1", "2", "←", "1", "10", "C", "7", "Play"]);
        assert_eq!((player.shape(), player.header().as_str()), ([11, 9], "007 smile 000"));
        player.tap_texts(&["Game"]);
        assert!(!player.shows("Exit"));
        player.tap_texts(&["Best times...", "›", "OK", "Help", "How to play", "OK", "Help", "About Minesweeper", "×"]);
        player.tap_texts(&["Game", "History and records...", "All modes", "Fair", "Charts", "Records", "‹ Back"]);
        player.tap_texts(&["Coach", "Hint", "Continue", "Play it"]);
        assert_ne!(player.state(), GameState::Ready);
        player.tap_texts(&["×", "Options", "Settings...", "Look", "Counter goes below zero", "Sound and language"]);
        player.tap_texts(&["Same as the system", "简体中文", "确定"]);
        assert!(player.shows("插旗") && !player.shows("确定"));
    }
}
