//! The figures after a game.

use bevy::prelude::*;

use crate::harness::Player;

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
}

#[test]
fn the_figures_are_behind_details_which_stays_open() {
    let mut player = Player::with_board(RING);
    lose(&mut player);
    assert_eq!(value(&mut player, "3BV"), None);
    player.choose(&["Details"]);
    let main = ["3BV", "3BV/s", "IOE", "Clicks", "Estimate"].map(|name| value(&mut player, name).unwrap());
    assert_eq!(main, ["2 / 8", "1.60", "0.50", "4", "5.0 s"]);
    player.choose(&["All figures"]);
    let shown =
        ["3BV", "3BV/s", "Clicks", "IOE", "ZiNi", "Estimate", "STNB"].map(|name| value(&mut player, name).unwrap());
    assert_eq!(shown, ["2 / 8", "1.600", "3 + 1 + 0", "0.500", "5", "5.000 s", "–"]);
    assert!(player.shows("1.250 s"));
    player.choose(&["Meanings"]);
    assert!(player.shows("How many clicks the board needs without flags"));
    player.keys(&[KeyCode::Escape, KeyCode::F2]);
    assert_eq!(value(&mut player, "3BV"), None);

    let mut player = player.close().board(RING).open();
    lose(&mut player);
    assert_eq!(value(&mut player, "3BV").unwrap(), "2 / 8");
}

#[test]
fn the_menu_has_the_figures_after_the_card_is_closed() {
    let mut player = Player::with_board(RING);
    lose(&mut player);
    player.choose(&["×", "Game", "Statistics..."]);
    assert!(value(&mut player, "3BV").unwrap() == "2 / 8" && !player.shows("Retry"));
}
