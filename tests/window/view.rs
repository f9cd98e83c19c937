//! The window's size and place.

use std::{thread, time::Duration};

use bevy::math::UVec2;

use crate::{desktop::Desktop, screenshot::Picture};

/// For a second after it has grown, the game may move its window onto the screen. After that it must not.
const LONGER_THAN_PLACING: Duration = Duration::from_millis(1500);
/// For two seconds, the game takes any size that it has asked for as a late answer of the window manager.
const LONGER_THAN_AN_ANSWER: Duration = Duration::from_secs(3);

#[test]
fn a_resized_or_full_window_has_exact_tiles_and_the_same_game() {
    let desktop = Desktop::new();
    let mut window = desktop.start(&mut desktop.game(&["--size", "beginner"]));
    let snug = window.see_face("smile").size;
    window.at_cell(1, 0, "click 3");
    let resized = UVec2::new(700, 880);
    for (words, size, zoom) in [
        ("key F11", UVec2::new(1600, 1200), 5),
        ("key F11", snug, 2),
        ("key F11", UVec2::new(1600, 1200), 5),
        ("key Escape", snug, 2),
        ("windowsize WINDOW 700 880", resized, 3),
        ("key F5", snug, 2),
    ] {
        if words.ends_with("F5") {
            window.xdotool("key F6");
            let is_intermediate = |picture: &Picture| {
                picture.find_board().is_some_and(|board| picture.tiles(board).starts_with(&"H".repeat(16)))
            };
            window.see_at_rest("Intermediate", is_intermediate);
        }
        window.xdotool(words);
        window.board = window
            .see(words, |picture| picture.find_board().filter(|board| (picture.size, board.zoom) == (size, zoom)));
        window.see_tiles(if words.ends_with("F5") { "HHHHHHHHH " } else { "HFHHHHHHH " });
    }
}

#[test]
fn on_a_small_laptop_no_card_moves_expert_or_covers_a_cell() {
    let desktop = Desktop::with_screen("1366x768x24");
    let window = desktop.start(&mut desktop.game(&[]));
    window.xdotool("key F7");
    let covered = vec!["H".repeat(30); 16].join(" ");
    window.see_tiles(&covered);
    thread::sleep(LONGER_THAN_PLACING);
    window.xdotool("key h");
    let place = window.position();
    window.see("the question", |picture| (picture.has_card() && picture.tiles(window.board) == covered).then_some(()));
    window.xdotool("key Escape");
    for column in 0..30 {
        window.at_cell(column, 15, "click 1");
        window.at_cell(column, 0, "click 1");
    }
    window.see_result("dead");
    assert_eq!(window.position(), place);
    window.xdotool("key F2");
    window.see("a new game", |picture| (!picture.has_card() && picture.tiles(window.board) == covered).then_some(()));
    assert_eq!(window.position(), place);
}

#[test]
fn a_double_click_on_the_pause_opens_no_cell() {
    let desktop = Desktop::new();
    let window = desktop.start(&mut desktop.game(&["--seed", "1"]));
    window.at_cell(4, 4, "click 1 key p");
    window.see("the pause", |picture| picture.has_card().then_some(()));
    window.at_cell(0, 0, "click --repeat 2 --delay 60 1");
    window.at_cell(1, 0, "click 3");
    window.see_tiles("HFHH10000");
}

#[test]
fn the_window_comes_back_at_its_size_and_in_its_place() {
    let desktop = Desktop::new();
    let start = || desktop.start(&mut desktop.game(&[]));
    let window = start();
    window.xdotool("windowsize WINDOW 700 880");
    window.see_at_rest("the new size", |picture| picture.size == UVec2::new(700, 880));
    window.xdotool("windowmove WINDOW 310 120");
    thread::sleep(LONGER_THAN_PLACING);
    let place = window.position();
    window.close();

    let window = start();
    window.see_at_rest("the same size", |picture| picture.size == UVec2::new(700, 880));
    assert_eq!(window.position(), place);
    window.xdotool("mousemove --window WINDOW -- 300 -10 click --repeat 2 --delay 60 1");
    window.see_at_rest("a maximised window", |picture| picture.size.x == 1600);
    thread::sleep(LONGER_THAN_PLACING);
    window.close();
    start().see_at_rest("a maximised window again", |picture| picture.size.x == 1600);
}

#[test]
fn a_size_that_the_player_gives_the_window_again_after_another_level_is_followed() {
    let desktop = Desktop::new();
    let window = desktop.start(&mut desktop.game(&[]));
    let has_centred_face =
        |picture: &Picture| (1..4).any(|zoom| picture.find("header/face-smile", zoom).is_some_and(|face| face.x < 200));
    for level in ["F7", "F8"] {
        window.xdotool(&format!("key {level}"));
        window.see_at_rest("a snug window", |picture| picture.size.x > 900);
        thread::sleep(LONGER_THAN_AN_ANSWER);
        window.xdotool("windowsize WINDOW 390 740");
        window.see_at_rest("the narrow layout", |picture| picture.size.x == 390 && has_centred_face(picture));
    }
}

#[test]
fn no_card_moves_a_window_that_the_player_has_moved() {
    let desktop = Desktop::with_screen("1366x768x24");
    let window = desktop.start(&mut desktop.game(&["--size", "expert"]));
    thread::sleep(LONGER_THAN_PLACING);
    window.xdotool("windowmove WINDOW 200 90");
    thread::sleep(LONGER_THAN_PLACING);
    let place = window.position();
    window.at_cell(4, 4, "click 1 key p");
    window.see_at_rest("the pause", Picture::has_card);
    assert_eq!(window.position(), place);
}
