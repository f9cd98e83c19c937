//! The first lesson, and a lost game as a puzzle.

use bevy::math::UVec2;

use crate::{
    desktop::{Desktop, eventually},
    screenshot::Picture,
};

#[test]
fn the_first_lesson_is_finished_from_empty_storage() {
    let desktop = Desktop::new();
    let mut window = desktop.start(&mut desktop.game(&[]));
    window.see("the offer", |picture| picture.has_card().then_some(()));
    window.at_pixel(UVec2::new(248, 502), "click 1");
    let ordinary = window.board.corner;
    let is_lesson = |picture: &Picture| picture.find_board().is_some_and(|board| board.corner != ordinary);
    window.board = window.see_at_rest("the lesson's board", is_lesson).find_board().unwrap();
    window.at_cell(1, 1, "click 1");
    window.at_cell(3, 3, "click 3");
    window.at_cell(4, 3, "click 1 click 1");
    window.see_tiles("00000000 00000000 00111111 001F11HH 001111HH");
    for [column, row] in
        [[7, 3], [3, 5], [4, 5], [5, 5], [6, 4], [6, 5], [4, 6], [6, 6], [7, 5], [3, 7], [4, 7], [5, 7]]
    {
        window.at_cell(column, row, "click 1");
    }
    window.see_face("sunglasses");
    window.xdotool("key Tab Tab Return");
    eventually("boards without guessing", || window.title().ends_with("(no guessing)").then_some(()));
}

#[test]
fn a_lost_game_is_met_in_the_trainer_after_a_restart() {
    let desktop = Desktop::new();
    std::fs::write(desktop.home.path().join("board.mbf"), [9, 9, 0, 3, 1, 2, 3, 2, 0, 4]).unwrap();
    let window = desktop.start(&mut desktop.game(&["board.mbf"]));
    window.at_cell(0, 0, "click 1");
    window.see_tiles("000000000 112110000 HHHH10000");
    window.at_cell(1, 2, "click 1");
    window.see_result("dead");
    window.close();

    let window = desktop.start(&mut desktop.game(&[]));
    window.xdotool("key l");
    window.see("the course", |picture| picture.dialog());
    window.see_change_after("key Tab Return");
    window.xdotool("key Tab Tab Tab Tab Tab Return");
    window.see_tiles("000000000 112110000 HHHF10000");
}
