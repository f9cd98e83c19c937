//! A streak of daily boards, a board of the campaign, and a draft.

use minefield::generator;

use crate::{
    desktop::{Desktop, eventually},
    screenshot::Picture,
};

/// The first of March 2030, in days since 1970.
const FIRST_DAY: i32 = 21_974;

#[test]
fn a_streak_is_kept_over_three_days() {
    let desktop = Desktop::new();
    for day in 0..3 {
        let mut game = desktop.game(&["--size", "intermediate"]);
        game.env("LD_PRELOAD", "/usr/$LIB/faketime/libfaketime.so.1").env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
        let window = desktop.start(game.env("FAKETIME", format!("@2030-03-0{} 12:00:00", day + 1)));
        window.see_change_after("key t");
        window.xdotool("key Return");
        eventually("the daily board", || window.title().ends_with("(daily board)").then_some(()));
        window.see_at_rest("its card", |picture| picture.has_card() && picture.find_board().is_some());
        let board = generator::daily(FIRST_DAY + day);
        let safe = board.layout.size().cells().filter(|&cell| !board.layout.is_mine(cell));
        [board.first]
            .into_iter()
            .chain(safe)
            .for_each(|cell| window.at_cell(cell.column.into(), cell.row.into(), "click 1"));
        window.see_result("sunglasses");
        if day == 2 {
            window.xdotool("key Return");
            eventually("the streak", || desktop.clipboard().ends_with(" s\n3 days in a row").then_some(()));
            assert!(desktop.clipboard().starts_with("Minesweeper, daily board of 2030-03-03\n🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩 "));
        }
        window.close();
    }
}

#[test]
fn a_campaign_board_is_finished_after_a_slip() {
    let desktop = Desktop::new();
    let mut window = desktop.start(&mut desktop.game(&[]));
    window.see_change_after("key t");
    window.xdotool("key Tab Return");
    eventually("the campaign", || window.title().ends_with("(campaign)").then_some(()));
    let has_board = |picture: &Picture| picture.has_card() && picture.find_board().is_some();
    window.board = window.see_at_rest("its board", has_board).find_board().unwrap();
    window.at_cell(1, 0, "");
    window.see_change_after("click 1");
    window.see_face("smile");
    for [column, row] in [[1, 2], [1, 3], [2, 3], [3, 3], [0, 2], [0, 3], [0, 1], [0, 0]] {
        window.at_cell(column, row, "click 1");
    }
    window.see_face("sunglasses");
}

#[test]
fn a_draft_opens_nothing_until_it_is_played() {
    let desktop = Desktop::new();
    std::fs::write(desktop.home.path().join("board.mbf"), [9, 9, 0, 3, 1, 2, 3, 2, 0, 4]).unwrap();
    let window = desktop.start(&mut desktop.game(&["board.mbf"]));
    window.at_cell(0, 0, "click 1");
    window.see_tiles("000000000 112110000 HHHH10000");
    window.see_change_after("key e");
    window.at_cell(1, 2, "click 1");
    window.xdotool("key BackSpace");
    window.at_cell(1, 2, "click 3");
    window.at_cell(0, 2, "click 1");
    window.xdotool("key g");
    window.see_tiles("000000000 112110000 1FHH10000");
}
