//! Text fields: the caret, the selection and the clipboard.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::TextPasted;

use crate::harness::{Player, Setup};

fn in_custom_dialog(setup: Setup) -> Player {
    let mut player = setup.open();
    player.choose(&["Game", "Choose a game...", "Custom"]);
    player
}

fn in_name_dialog() -> Player {
    let mut player = Player::new();
    player.choose(&["Options", "Settings...", "Enter..."]);
    player
}

fn paste(player: &mut Player, text: &str) {
    player.app.world_mut().trigger(TextPasted(text.into()));
    player.app.world_mut().flush();
    player.settle();
}

/// The text of the focused field, which a screen reader hears after its label.
fn text(player: &mut Player) -> String {
    player.settle();
    player.focus()[1].rsplit_once(", ").unwrap().1.into()
}

#[test]
fn keys_move_the_caret_and_select() {
    let mut player = in_custom_dialog(Setup::returning());
    player.keys(&[Digit1, Digit2, Digit3, ArrowLeft, Digit4, Home, Delete, ArrowRight, Digit5, End, Backspace]);
    assert_eq!(text(&mut player), "254");
    player.keys_with(ShiftLeft, &[ArrowLeft, ArrowLeft]);
    player.keys(&[Digit7]);
    assert_eq!(text(&mut player), "27");
    player.keys(&[ArrowLeft]);
    player.keys_with(ShiftLeft, &[Home]);
    player.keys_with(ControlLeft, &[KeyX, KeyX]);
    assert_eq!(text(&mut player), "7");
    player.keys_with(ControlLeft, &[KeyA]);
    // All of these come in one update, and Enter confirms what the keys before it have typed.
    player.keys(&[Digit2, Home, Digit1, Tab, End, Backspace, Digit5, Enter]);
    assert_eq!(player.shape(), [12, 5]);
}

#[test]
fn ctrl_goes_by_words() {
    let mut player = in_name_dialog();
    paste(&mut player, "Augusta Ada King");
    player.keys_with(ControlLeft, &[ArrowLeft, Backspace]);
    assert_eq!(text(&mut player), "Augusta King");
}

#[test]
fn a_click_places_the_caret_and_a_drag_or_a_double_click_selects() {
    for scale in [1.0, 1.5] {
        let mut player = in_custom_dialog(Setup { scale, ..Setup::returning() });
        paste(&mut player, "123456");
        let area = player.area_of("123456");
        let after = |digits: f32| Vec2::new(area.min.x + area.width() * digits / 6.0, area.center().y);
        player.wait(1000);
        player.click_pixel(after(2.0));
        player.keys(&[Digit0]);
        assert_eq!(text(&mut player), "1203456");
        player.drag(AltRight, after(4.0), after(1.0));
        player.keys(&[Digit9]);
        assert_eq!(text(&mut player), "19456");
        (0..2).for_each(|_| player.click_pixel(after(2.0)));
        player.keys(&[Digit8]);
        assert_eq!(text(&mut player), "8");
    }
}

#[test]
fn a_paste_is_one_line_that_fits_and_never_a_board() {
    let mut player = in_custom_dialog(Setup::returning());
    paste(&mut player, "");
    assert_eq!(text(&mut player), "9");
    paste(&mut player, "*..\n...\n");
    assert_eq!((text(&mut player).as_str(), player.shape()), ("*..", [9, 9]));
    player.keys(&[Home]);
    paste(&mut player, &"1234567890".repeat(100_000));
    player.keys(&[Digit0]);
    assert_eq!(text(&mut player), "1234567*..");

    let mut player = in_name_dialog();
    paste(&mut player, &"扫".repeat(14));
    player.keys(&[ArrowLeft, Backspace, KeyA]);
    assert_eq!(text(&mut player), "扫".repeat(11) + "a扫");
}

#[test]
fn a_long_text_scrolls_with_the_caret() {
    let (mut player, name) = (in_name_dialog(), "W".repeat(40));
    paste(&mut player, &name);
    let (area, clip) = (player.area_of(&name), player.clip_of(&name));
    assert!(area.min.x < clip.min.x && area.max.x <= clip.max.x, "{area:?} in {clip:?}");
    player.keys(&[Home]);
    assert!(player.area_of(&name).min.x >= clip.min.x);
}

#[test]
fn an_input_method_writes_at_the_caret() {
    let mut player = in_name_dialog();
    let window = player.window;
    player.keys(&[KeyA, KeyB, ArrowLeft]);
    player.send(Ime::Preedit { window, value: "guo".into(), cursor: Some((3, 3)) });
    assert!(text(&mut player) == "ab" && player.shows("aguob"));
    player.send(Ime::Commit { window, value: "郭".into() });
    assert_eq!(text(&mut player), "a郭b");
}
