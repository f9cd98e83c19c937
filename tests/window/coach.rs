//! The coach and sharing.

use crate::desktop::{Desktop, eventually};

const BLUE_FRAME: [u8; 3] = [0x00, 0x78, 0xFF];
const TICK: [u8; 3] = [0x00, 0x78, 0x10];
const CROSS: [u8; 3] = [0xD0, 0x00, 0x00];
const RED: [u8; 3] = [0xFF, 0x00, 0x00];
const BLACK: [u8; 3] = [0x00; 3];
const RING: [u8; 3] = [0x90, 0x10, 0xD0];

#[test]
fn hints_alone_win_a_no_guess_game() {
    let desktop = Desktop::new();
    let window = desktop.start(&mut desktop.game(&["--no-guess", "--size", "9x9x20", "--seed", "1"]));
    window.xdotool("key h sleep 0.3 key h sleep 0.3 key h");
    window.see("lit numbers", |picture| picture.cells_with(window.board, BLUE_FRAME).pop());
    window.see("a win", |picture| {
        window.xdotool("key --repeat 15 h");
        picture.find("header/face-sunglasses", 2)
    });
}

#[test]
fn each_verdict_lights_its_cells() {
    let desktop = Desktop::new();
    let one_two_one: &[u8] = &[5, 9, 0, 3, 1, 2, 3, 2, 0, 4];
    let coin_toss: &[u8] = &[2, 9, 0, 1, 0, 8];
    for (board, [column, row], lit, unlit) in
        [(one_two_one, [1, 2], CROSS, RING), (one_two_one, [0, 4], TICK, RING), (coin_toss, [0, 8], RING, BLUE_FRAME)]
    {
        std::fs::write(desktop.home.path().join("board.mbf"), board).unwrap();
        let window = desktop.start(&mut desktop.game(&["board.mbf"]));
        window.at_cell(0, 0, "click 1");
        let height = window.see("the card to go", |picture| (!picture.has_card()).then_some(picture.size.y));
        window.at_cell(column, row, "click 1");
        // A second click removes the tint.
        window.xdotool("click 1");
        let picture = window.see("the verdict", |picture| {
            (picture.size.y > height && !picture.cells_with(window.board, lit).is_empty()).then_some(picture)
        });
        assert!(picture.cells_with(window.board, unlit).is_empty());
        assert_eq!(picture.cells_with(window.board, CROSS).contains(&[column, row]), lit == CROSS);
        assert!(picture.cells_with(window.board, RED).contains(&[column, row]), "the mine that was hit shows on red");
        assert!(picture.cells_with(window.board, BLACK).contains(&[column, row]));
    }
}

#[test]
fn a_shared_ordinary_board_asks_before_it_replaces_the_game_and_marks_where_it_was_begun() {
    let desktop = Desktop::new();
    let window = desktop.start(&mut desktop.game(&["--seed", "1"]));
    window.at_cell(4, 4, "click 1");
    window.see_tiles("HHHH10000");
    window.xdotool("key alt+g s c sleep 4 key ctrl+v");
    window.see("the question", |picture| picture.has_card().then_some(()));
    window.see_tiles("HHHH10000");
    window.xdotool("key Return");
    window.see("the marked start", |picture| (picture.cells_with(window.board, TICK) == [[4, 4]]).then_some(()));
}

#[test]
fn a_board_is_copied_and_pasted_and_so_is_a_position_copied() {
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
}
