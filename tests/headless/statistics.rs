//! The figures after a game.

use bevy::prelude::*;

use minesweeper::Host;

use crate::desk::{Desk, Setup};

const RING: &str = "... .*. ...";

fn value(desk: &mut Desk, name: &str) -> Option<String> {
    let texts = desk.texts();
    texts.iter().rposition(|text| text == name).map(|place| texts[place + 1].clone())
}

fn lose(desk: &mut Desk) {
    desk.click(0, 0);
    desk.flag(2, 2);
    desk.click(1, 0);
    desk.wait(1250);
    assert_eq!(value(desk, "3BV"), None, "it would give the board away");
    desk.click(1, 1);
    desk.until(|desk| desk.shows("Retry"));
    desk.settle();
}

#[test]
fn the_figures_show_under_the_board_and_the_verdict_once_the_game_is_over() {
    let mut desk = Desk::with_board(RING);
    lose(&mut desk);
    let shown = ["Time", "3BV", "3BV/s", "Clicks", "IOE", "ZiNi"].map(|name| value(&mut desk, name).unwrap());
    assert_eq!(shown, ["1.250 s", "2 / 8", "1.600", "3 + 1 + 0", "0.500", "5"]);
    assert!(
        desk.area_of("Time").min.y > desk.area_of("Retry").max.y && desk.area_of("ZiNi").max.y < desk.window().height()
    );

    desk.choose(&["More, and what they mean"]);
    assert_eq!([value(&mut desk, "Estimate").unwrap(), value(&mut desk, "STNB").unwrap()], ["5.000 s", "–"]);
    desk.keys(&[KeyCode::Escape, KeyCode::F2]);
    assert_eq!(value(&mut desk, "3BV"), None);
}

#[test]
fn the_panel_can_be_turned_off_and_the_menu_still_has_the_figures() {
    let mut desk = Desk::with_board(RING);
    desk.choose(&["Coach", "Statistics after each game"]);
    lose(&mut desk);
    assert_eq!(value(&mut desk, "3BV"), None);
    desk.choose(&["Game", "Statistics..."]);
    assert_eq!(value(&mut desk, "3BV").unwrap(), "2 / 8");
}

#[test]
fn with_no_room_under_the_board_the_figures_still_show_and_cover_none_of_it() {
    for (host, page, size) in [(Host::Page, [1280.0, 720.0], "30x16x0"), (Host::Handheld, [844.0, 390.0], "9x9x0")] {
        let mut setup = Setup { page: Some(page.into()), scale: 3.0, ..default() }.size(size);
        setup.launch.host = host;
        let mut desk = setup.open();
        desk.click(0, 0);
        desk.settle();
        assert!(desk.area_of("3BV").max.y < desk.board_area().min.y);
        desk.choose(&["3BV"]);
        assert!(desk.shows("Throughput"));
    }
}
