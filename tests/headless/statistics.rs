//! The figures after a game.

use bevy::prelude::*;

use minesweeper::Host;

use crate::harness::{Player, Setup};

const RING: &str = "... .*. ...";

fn value(player: &mut Player, name: &str) -> Option<String> {
    let texts = player.texts();
    texts.iter().rposition(|text| text == name).map(|place| texts[place + 1].clone())
}

fn lose(player: &mut Player) {
    player.click(0, 0);
    player.flag(2, 2);
    player.click(1, 0);
    player.wait(1250);
    assert_eq!(value(player, "3BV"), None, "it would give the board away");
    player.click(1, 1);
    player.until(|player| player.shows("Retry"));
    player.settle();
}

#[test]
fn the_figures_show_under_the_board_and_the_verdict_once_the_game_is_over() {
    let mut player = Player::with_board(RING);
    lose(&mut player);
    let shown = ["Time", "3BV", "3BV/s", "Clicks", "IOE", "ZiNi"].map(|name| value(&mut player, name).unwrap());
    assert_eq!(shown, ["1.250 s", "2 / 8", "1.600", "3 + 1 + 0", "0.500", "5"]);
    assert!(
        player.area_of("Time").min.y > player.area_of("Retry").max.y
            && player.area_of("ZiNi").max.y < player.window().height()
    );

    player.choose(&["More, and what they mean"]);
    assert_eq!([value(&mut player, "Estimate").unwrap(), value(&mut player, "STNB").unwrap()], ["5.000 s", "–"]);
    player.keys(&[KeyCode::Escape, KeyCode::F2]);
    assert_eq!(value(&mut player, "3BV"), None);
}

#[test]
fn the_panel_can_be_turned_off_and_the_menu_still_has_the_figures() {
    let mut player = Player::with_board(RING);
    player.choose(&["Coach", "Statistics after each game"]);
    lose(&mut player);
    assert_eq!(value(&mut player, "3BV"), None);
    player.choose(&["Game", "Statistics..."]);
    assert_eq!(value(&mut player, "3BV").unwrap(), "2 / 8");
}

#[test]
fn with_no_room_under_the_board_the_figures_still_show_and_cover_none_of_it() {
    for (host, page, size) in [(Host::Page, [1280.0, 720.0], "30x16x0"), (Host::Handheld, [844.0, 390.0], "9x9x0")] {
        let mut setup = Setup { page: Some(page.into()), scale: 3.0, ..default() }.size(size);
        setup.launch.host = host;
        let mut player = setup.open();
        player.click(0, 0);
        player.settle();
        assert!(player.area_of("3BV").max.y < player.board_area().min.y);
        player.choose(&["3BV"]);
        assert!(player.shows("Throughput"));
    }
}
