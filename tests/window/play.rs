//! Whole games.

use bevy::math::UVec2;

use crate::desktop::{Desktop, GameWindow};

const TIME_MINIMISED: std::time::Duration = std::time::Duration::from_secs(2);

fn covered(columns: usize, rows: usize) -> String {
    vec!["H".repeat(columns); rows].join(" ")
}

fn best_times(window: &GameWindow) -> Vec<u8> {
    window.xdotool("key alt+g t");
    let dialog = window.see("the best times", |picture| picture.dialog());
    window.xdotool("key Escape");
    window.see("the dialog to close", |picture| picture.dialog().is_none().then_some(()));
    dialog
}

#[test]
fn a_win_sets_a_record_that_is_there_after_a_restart_unless_it_was_seeded() {
    let desktop = Desktop::new();
    let window = desktop.start(&mut desktop.game(&["--size", "9x9x80", "--seed", "5"]));
    let empty = best_times(&window);
    window.at_cell(4, 0, "click 1");
    assert!(!window.see_result("sunglasses").says_new_record());
    window.close();

    let window = desktop.start(&mut desktop.game(&["--size", "9x9x80"]));
    assert!(best_times(&window) == empty);
    window.at_cell(4, 0, "click 1");
    assert!(window.see_result("sunglasses").says_new_record());
    window.xdotool("click 1");
    window.see_tiles("FFFF5FFFF FFFFFFFFF");
    let with_record = best_times(&window);
    assert!(with_record != empty);
    window.close();

    let window = desktop.start(&mut desktop.game(&["--size", "9x9x80"]));
    assert!(best_times(&window) == with_record);
    window.at_cell(4, 0, "click 1");
    assert!(!window.see_result("sunglasses").says_new_record(), "a tie is no record");
}

#[test]
fn a_board_from_a_file_is_chorded_and_lost() {
    let desktop = Desktop::new();
    std::fs::write(desktop.home.path().join("Board.ABF"), [4, 9, 0, 4, 0, 0, 3, 2, 2, 3, 0, 3]).unwrap();
    let window = desktop.start(&mut desktop.game(&["Board.ABF"]));
    window.at_cell(1, 1, "mousedown 1");
    window.see_tiles("HHHH H_HH");
    window.see_face("gasp");
    window.xdotool("mouseup 1");
    window.at_cell(0, 0, "mousedown 3");
    window.see_tiles("FHHH H1HH");
    window.at_cell(1, 1, "mousedown 1 mouseup 1 mouseup 3");
    window.see_tiles("F100 1111 122H");
    window.see("the clock to tick unprompted", |picture| picture.find("header/digit-2", 2));
    window.at_cell(3, 3, "click 3");
    window.at_cell(3, 2, "click 1");
    window.see_face("dead");
    window.xdotool("key Escape");
    window.see_tiles("F100 1111 122! *H*X");
    let face = window.see_face("dead").find("header/face-dead", 2).unwrap();
    window.at_pixel(face + 20, "click 1");
    window.see_tiles(&covered(4, 9));
}

#[test]
fn the_menu_switches_the_level_and_the_window_follows() {
    let desktop = Desktop::new();
    let window = desktop.start(&mut desktop.game(&["--size", "beginner"]));
    window.see_tiles(&covered(9, 9));
    window.at_pixel(UVec2::new(20, 12), "click 1");
    window.see("the menu", |picture| picture.tiles(window.board).is_empty().then_some(()));
    window.at_pixel(UVec2::new(50, 114), "click 1");
    window.see_tiles(&covered(30, 16));
    window
        .see("a snug window", |picture| (picture.size == window.board.cell(30, 16) + UVec2::new(20, 58)).then_some(()));
    window.close();
    desktop.start(&mut desktop.game(&[])).see_tiles(&covered(30, 16));
}

#[test]
fn tiles_are_exact_at_every_display_scale() {
    let desktop = Desktop::with_screen("1600x1500x24");
    for (scale, zoom) in [("1.25", 3), ("1.5", 3), ("2", 4)] {
        let window = desktop.start(desktop.game(&["--seed", "1"]).env("WINIT_X11_SCALE_FACTOR", scale));
        assert_eq!(window.board.zoom, zoom);
        window.at_cell(4, 4, "click 1");
        window.see_tiles("HHHH10000 HHHH21000 HHHHH1000 HHH111000 HHH100111 HHH2001HH HHH2002HH 1211001HH 0000001HH");
    }
}

#[test]
fn minimising_pauses() {
    let desktop = Desktop::new();
    let window = desktop.start(&mut desktop.game(&["--seed", "1"]));
    window.at_cell(4, 4, "click 1");
    window.see_tiles("HHHH10000");
    window.xdotool("windowminimize --sync WINDOW");
    std::thread::sleep(TIME_MINIMISED);
    window.xdotool("windowactivate --sync WINDOW");
    window.see_tiles("HHHHHHHHH");
    window.xdotool("key p");
    window.see_tiles("HHHH10000");
}

#[test]
fn a_game_is_resumed_after_a_crash() {
    let desktop = Desktop::new();
    let window = desktop.start(&mut desktop.game(&["--seed", "1"]));
    window.at_cell(4, 4, "click 1");
    window.at_cell(3, 1, "click 3");
    // The counter shows 009, so a 3 is on the clock.
    window.see("three seconds", |picture| (3..9).find_map(|digit| picture.find(&format!("header/digit-{digit}"), 2)));
    drop(window);

    let window = desktop.start(&mut desktop.game(&[]));
    window.see("the counter", |picture| picture.find("header/digit-9", 2));
    window.see_tiles(&covered(9, 2));
    window.xdotool("key p");
    window.see_tiles("HHHH10000 HHHF21000");
}

#[test]
fn a_replay_plays_by_itself_and_steps_back() {
    let desktop = Desktop::new();
    let replay = "Width: 4\nHeight: 2\nMines: 1\nBoard:\n000*\n0000\n0 mv (-9 -9)\n6 lc (8 8)\n6 lr (8 8)\n7 lc (56 24)\n7 lr (56 24)";
    std::fs::write(desktop.home.path().join("game.rawvf"), replay).unwrap();
    let board = desktop.start(&mut desktop.game(&["--size", "4x2x1"])).board;
    let window = desktop.start_on(&mut desktop.game(&["game.rawvf"]), board);
    window.see_face("sunglasses");
    window.see_tiles("001F 001");
    window.xdotool("key Left");
    window.see_face("smile");
    window.see("the last cell covered", |picture| picture.find("tiles/covered", 2));
}

#[test]
fn a_backup_is_restored() {
    let desktop = Desktop::new();
    let game = r#"{"game": {"id": "1", "size": "9x9x80", "outcome": "won", "time": 0, "ended": 1}}"#;
    let backup = format!(r#"{{"minesweeper-backup": 1, "settings": {{}}, "history": [{game}], "replays": {{}}}}"#);
    std::fs::write(desktop.home.path().join("backup.json"), backup).unwrap();
    let board = desktop.start(&mut desktop.game(&[])).board;
    let window = desktop.start_on(&mut desktop.game(&["backup.json"]), board);
    window.see("the notice", |picture| picture.dialog());
    window.close();

    let window = desktop.start(&mut desktop.game(&["--size", "9x9x80"]));
    window.at_cell(4, 0, "click 1");
    assert!(!window.see_result("sunglasses").says_new_record(), "the restored win holds the record");
}
