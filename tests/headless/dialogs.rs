//! Dialogs, and the game behind them.

use KeyCode::*;
use bevy::prelude::*;

use crate::harness::Player;

#[test]
fn a_custom_board_is_typed_in() {
    let mut player = Player::new();
    player.choose(&["Game", "Choose a game...", "Custom"]);
    player.keys(&[Digit1, Digit2, Tab, Digit7, Digit7, Backspace]);
    player.choose(&["10"]);
    player.keys(&[Digit2, Digit1]);
    assert!(player.shows("25.0%"));
    player.keys(&[Enter]);
    assert_eq!((player.shape(), player.header().as_str()), ([12, 7], "021 smile 000"));
    assert_eq!(player.ticked(&["Game"]), ["Choose a game..."]);
}

#[test]
fn a_bad_custom_board_is_refused_with_the_range() {
    let cases: [(&[KeyCode], &str); 6] = [
        (&[Digit1, Period, Digit5], "Columns must be a whole number, and \"1.5\" is not one."),
        (&[Tab, Minus, Digit9], "Rows must be a whole number, and \"-9\" is not one."),
        (
            &[Digit0, Digit0, Digit0, Digit0, Digit0, Digit0, Digit0, Digit0, Digit0, Digit1, Digit5],
            "1 to 1000 columns.",
        ),
        (&[Digit0], "A board has 1 to 1000 columns."),
        (&[Tab, Backspace], "A board has 1 to 1000 rows."),
        (&[Tab, Tab, Digit8, Digit1], "This board holds 0 to 80 mines."),
    ];
    let mut player = Player::new();
    for (keys, complaint) in cases {
        player.choose(&["Game", "Choose a game...", "Custom"]);
        player.keys(keys);
        player.choose(&["Play"]);
        assert!(player.shows(complaint), "{:?}", player.texts());
        player.choose(&["Cancel"]);
        assert_eq!(player.shape(), [9, 9]);
    }
}

#[test]
fn a_dialog_stops_the_clock_and_shields_the_board() {
    let closings: [fn(&mut Player); 4] = [
        |player| player.keys(&[Escape]),
        |player| player.keys(&[Enter]),
        |player| player.choose(&["OK"]),
        |player| player.choose(&["×"]),
    ];
    let mut player = Player::with_board(".*.");
    player.click(0, 0);
    for (seconds, close) in (1..).zip(closings) {
        player.keys(&[F1, F2]);
        player.click(1, 0);
        player.wait(3000);
        assert_eq!(player.tiles(), "HHH");
        close(&mut player);
        player.wait(1000);
        assert_eq!((player.tiles(), player.header()), ("1HH".into(), format!("001 smile 00{seconds}")));
    }
}

#[test]
fn closing_a_dialog_leaves_the_players_own_pause() {
    let mut player = Player::with_board(".*.");
    player.click(0, 0);
    player.keys(&[KeyP, F1, Escape]);
    assert!(player.shows("Paused"));
}
