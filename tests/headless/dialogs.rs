//! Dialogs, and the game behind them.

use KeyCode::*;
use bevy::prelude::*;

use crate::desk::Desk;

#[test]
fn a_custom_board_is_typed_in() {
    let mut desk = Desk::new();
    desk.choose(&["Game", "Custom..."]);
    desk.keys(&[Digit1, Digit2, Tab, KeyX, Digit7, Digit7, Backspace]);
    desk.choose(&["10"]);
    desk.keys(&[Digit2, Digit1]);
    assert!(desk.shows("25.0%"));
    desk.keys(&[Enter]);
    assert_eq!((desk.shape(), desk.header().as_str()), ([12, 7], "021 smile 000"));
    assert_eq!(desk.ticked(&["Game"]), ["Custom..."]);
}

#[test]
fn a_bad_custom_board_is_refused_with_the_range() {
    let cases: [(&[KeyCode], &str); 3] = [
        (&[Digit0], "A board has 1 to 1000 columns."),
        (&[Tab, Backspace], "A board has 1 to 1000 rows."),
        (&[Tab, Tab, Digit8, Digit1], "This board holds 0 to 80 mines."),
    ];
    let mut desk = Desk::new();
    for (keys, complaint) in cases {
        desk.choose(&["Game", "Custom..."]);
        desk.keys(keys);
        desk.choose(&["OK"]);
        assert!(desk.shows(complaint), "{:?}", desk.texts());
        desk.choose(&["Cancel"]);
        assert_eq!(desk.shape(), [9, 9]);
    }
}

#[test]
fn a_dialog_stops_the_clock_and_shields_the_board() {
    let closings: [fn(&mut Desk); 4] = [
        |desk| desk.keys(&[Escape]),
        |desk| desk.keys(&[Enter]),
        |desk| desk.choose(&["OK"]),
        |desk| desk.choose(&["×"]),
    ];
    let mut desk = Desk::with_board(".*.");
    desk.click(0, 0);
    for (seconds, close) in (1..).zip(closings) {
        desk.keys(&[F1, F2]);
        desk.click(1, 0);
        desk.wait(3000);
        assert_eq!(desk.tiles(), "HHH");
        close(&mut desk);
        desk.wait(1000);
        assert_eq!((desk.tiles(), desk.header()), ("1HH".into(), format!("001 smile 00{seconds}")));
    }
}

#[test]
fn closing_a_dialog_leaves_the_players_own_pause() {
    let mut desk = Desk::with_board(".*.");
    desk.click(0, 0);
    desk.keys(&[KeyP, F1, Escape]);
    assert!(desk.shows("Paused"));
}
