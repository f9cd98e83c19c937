//! The coach and sharing.

use crate::desktop::{Desktop, eventually};

const BLUE_RING: [u8; 3] = [0x00, 0x60, 0xE0];
pub const TICK: [u8; 3] = [0x00, 0x78, 0x10];
const CROSS: [u8; 3] = [0xD0, 0x00, 0x00];
const SAFE_TINT: [u8; 3] = [0xA4, 0xEB, 0xB3];
const RED: [u8; 3] = [0xFF, 0x00, 0x00];

#[test]
fn hints_alone_win_a_no_guess_game() {
    let desktop = Desktop::new();
    let window = desktop.start(&mut desktop.game(&["--no-guess", "--size", "9x9x20", "--seed", "1"]));
    window.xdotool("key h");
    window.see("the start", |picture| picture.cells_with(window.board, TICK).pop());
    window.xdotool("key h");
    window.see("the opening", |picture| picture.find("tiles/open-0", 2));
    window.xdotool("key h");
    window.see("lit numbers", |picture| picture.cells_with(window.board, BLUE_RING).pop());
    window.see("a win", |picture| {
        window.xdotool("key --repeat 15 h");
        picture.find("header/face-sunglasses", 2)
    });
}

#[test]
fn a_verdict_is_walked_on_the_board_before_the_loss() {
    let desktop = Desktop::new();
    std::fs::write(desktop.home.path().join("board.mbf"), [5, 9, 0, 3, 1, 2, 3, 2, 0, 4]).unwrap();
    let window = desktop.start(&mut desktop.game(&["board.mbf"]));
    window.at_cell(0, 0, "click 1");
    window.see_tiles("00000 11211");
    window.at_cell(1, 2, "click 1");
    window.see_result("dead");
    // A click takes the tint of the loss away.
    window.at_cell(4, 8, "click 1");
    window.see("the mine on red", |picture| picture.cells_with(window.board, RED).contains(&[1, 2]).then_some(()));
    window.xdotool("key h");
    let picture = window
        .see("a ringed number", |picture| (!picture.cells_with(window.board, BLUE_RING).is_empty()).then_some(picture));
    assert!(!picture.cells_with(window.board, RED).contains(&[1, 2]));
    window.see("the proved mine", |picture| {
        let is_proved = picture.cells_with(window.board, CROSS).contains(&[1, 2]);
        if !is_proved {
            window.see_change_after("key h");
        }
        is_proved.then_some(())
    });
}

#[test]
fn a_position_on_the_command_line_opens_on_the_analysis_board() {
    let desktop = Desktop::new();
    std::fs::write(desktop.home.path().join("wall.mine"), "5x4x3\n00000\n11211\nHHHHH\nHHHHH\n").unwrap();
    let window = desktop.start(&mut desktop.game(&["wall.mine"]));
    eventually("the title", || (window.title() == "Minesweeper (analysis)").then_some(()));
}

#[test]
fn a_shared_ordinary_board_asks_before_it_replaces_the_game_and_marks_where_it_was_begun() {
    let desktop = Desktop::new();
    let window = desktop.start(&mut desktop.game(&["--seed", "1"]));
    window.at_cell(4, 4, "click 1");
    window.see_tiles("HHHH10000");
    window.xdotool("key alt+g s c");
    eventually("the code", || desktop.clipboard().contains("MF1-").then_some(()));
    window.see_at_rest("the toast to go", |picture| !picture.has_card());
    window.xdotool("key ctrl+v");
    window.see("the question", |picture| picture.has_card().then_some(()));
    window.see_tiles("HHHH10000");
    window.xdotool("key Return");
    window.see("the marked start", |picture| (picture.cells_with(window.board, TICK) == [[4, 4]]).then_some(()));
}

#[test]
fn a_board_is_copied_and_pasted_and_so_is_a_position() {
    let desktop = Desktop::new();
    let window = desktop.start(&mut desktop.game(&["--no-guess", "--size", "9x9x20"]));
    window.at_cell(2, 1, "click 1");
    let start =
        window.see("the opening", |picture| Some(picture.tiles(window.board)).filter(|tiles| tiles.contains('0')));
    window.xdotool("key alt+g s t");
    eventually("the position", || {
        (desktop.clipboard().split_whitespace().eq(format!("9x9x20 {start}").split(' '))).then_some(())
    });
    window.xdotool("key alt+g s c F7 ctrl+v");
    window.see("the marked start", |picture| (picture.cells_with(window.board, TICK) == [[2, 1]]).then_some(()));
    window.at_cell(2, 1, "click 1");
    window.see_tiles(&start);
    window.xdotool("key alt+g s t");
    eventually("the position", || desktop.clipboard().starts_with("9x9x20").then_some(()));
    window.xdotool("key ctrl+v");
    window.see("the analysis board's odds", |picture| picture.cells_with(window.board, SAFE_TINT).pop());
}
