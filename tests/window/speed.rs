//! Importing, the history's list, and challenges.

use std::fs;

use bevy::math::UVec2;

use crate::desktop::{Desktop, eventually};

#[test]
fn an_imported_folder_is_sorted_and_watched_from_the_list() {
    let desktop = Desktop::new();
    let folder = desktop.home.path().join("old");
    fs::create_dir(&folder).unwrap();
    // The later game is the slower, and each has its mine in another cell.
    for (year, seconds, row) in [(2019, 1, "0*0000000"), (2020, 2, "00*000000")] {
        let clicks = format!("0 lc (8 8)\n0 lr (8 8)\n{seconds} lc (136 8)\n{seconds} lr (136 8)\n");
        let replay = format!("Timestamp: {year}-01-01T00:00:00Z\nWidth: 9\nHeight: 1\nBoard:\n{row}\n{clicks}");
        fs::write(folder.join(format!("{year}.rawvf")), replay).unwrap();
    }
    assert!(desktop.game(&["--import", "old"]).output().unwrap().status.success());

    let window = desktop.start(&mut desktop.game(&[]));
    let snug = window.see_face("smile").size;
    let see_list =
        || window.see_at_rest("the list", |picture| picture.size.x > snug.x && picture.find("tiles/flag", 2).is_none());
    window.xdotool("key alt+g h");
    see_list();
    window.xdotool("mousemove --window WINDOW 630 80");
    window.see_change_after("click 1");
    window.at_pixel(UVec2::new(300, 108), "click 1");
    window.see_tiles("1F1000000");
    window.xdotool("key Escape");
    see_list();
    window.at_pixel(UVec2::new(300, 134), "click 1");
    window.see_tiles("01F100000");
}

#[test]
fn a_challenge_is_answered_from_a_second_profile() {
    let desktop = Desktop::new();
    fs::write(desktop.home.path().join("board.txt"), ".*.......\n").unwrap();
    let first = desktop.start(&mut desktop.game(&["board.txt"]));
    first.at_cell(0, 0, "click 1");
    first.see("a time to race against", |picture| {
        (2..=9).find_map(|digit| picture.find(&format!("header/digit-{digit}"), 2))
    });
    first.at_cell(8, 0, "click 1");
    first.see_result("sunglasses");
    first.xdotool("key alt+g s h");
    eventually("the challenge", || desktop.clipboard().contains("&rival=").then_some(()));

    let challenge = desktop.clipboard();
    first.xdotool("key alt+g s g");
    eventually("the PTTACG link", || desktop.clipboard().ends_with("?b=0901&m=80").then_some(()));
    first.xdotool("key alt+g s h");
    eventually("the challenge", || (desktop.clipboard() == challenge).then_some(()));

    let second = desktop.start(&mut desktop.game(&["--data-dir", "friend"]));
    second.xdotool("key ctrl+v");
    eventually("the friend's board", || second.title().ends_with("(practice)").then_some(()));
    second.at_cell(0, 0, "click 1");
    second.see("the two bars", |picture| picture.has_race().then_some(()));
    second.at_cell(8, 0, "click 1");
    second.see_result("sunglasses");
    second.see("the comparison", |picture| picture.has_race().then_some(()));
}
