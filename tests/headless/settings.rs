//! The settings dialog, and what each setting does.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::Host;

use crate::harness::{Player, Setup};

const BOARD: &str = "*... .... ...* ..*.";

#[test]
fn a_rule_applies_at_once_in_ready_and_else_from_the_next_game() {
    let mut player = Player::with_board(BOARD);
    player.set("Play", &["Question marks"]);
    assert!(!player.shows("next game"));
    player.click(1, 1);
    player.set("Play", &["Question marks"]);
    assert!(player.shows("next game"));
    let second_mark = |player: &mut Player| {
        player.flag(0, 0);
        player.flag(0, 0);
        player.tiles().remove(0)
    };
    assert_eq!(second_mark(&mut player), '?');
    player.keys(&[F2]);
    assert_eq!(second_mark(&mut player), 'H');
    player.wait(4000);
    assert!(!player.shows("next game"));
}

#[test]
fn the_chord_and_counter_settings_take_effect() {
    let mut player = Player::with_board(BOARD);
    player.set("Controls", &["One click", "Double click", "Play", "Allow extra flags"]);
    player.click(1, 1);
    for column in 0..4 {
        player.flag(column, 0);
    }
    assert_eq!(player.header(), "000 smile 000");
    player.set("Look", &["Counter goes below zero"]);
    assert_eq!(player.header(), "-01 smile 000");
    player.click(1, 1);
    assert_eq!(player.tiles(), "FFFF H1HH HHHH HHHH");
    player.click(1, 1);
    assert_eq!(player.tiles(), "FFFF 111H 012H 01HH");
}

#[test]
fn ranked_rules_set_four_things_and_come_off_again() {
    let mut player = Player::new();
    player.set("Play", &["Allow extra flags", "Ranked rules"]);
    assert_eq!(player.shape(), [8, 8]);
    assert_eq!(player.settings("Play"), ["8 × 8 Beginner", "Ranked rules", "Explain each loss"]);
    assert_eq!(player.settings("Controls")[0], "Open around a number, Both buttons");
    assert_eq!(player.ticked(&["Game"]), ["Beginner"]);
    player.set("Play", &["Ranked rules"]);
    assert_eq!(player.shape(), [9, 9]);
    assert_eq!(player.settings("Play"), ["First click opens an area", "Explain each loss"]);
    assert_eq!(player.settings("Controls")[0], "Open around a number, One click");
}

#[test]
fn every_cell_size_from_12_to_96_is_reached_by_one_button_that_holds_still() {
    let mut player = Setup { scale: 1.5, monitor: UVec2::new(3840, 2160), ..default() }.open();
    player.choose(&["Options", "Settings...", "Look", "Automatic", "12 px"]);
    let larger = player.area_of("+");
    for side in (12..=96).chain([96]) {
        assert_eq!((player.cell_size(), player.area_of("+")), ((1.5 * side as f32).round() as u32, larger));
        player.click_pixel(larger.center());
    }
    assert_eq!(player.close().open().settings("Look")[1], "Cell size, 96 px");
}

#[test]
fn the_first_releases_size_carries_over_and_no_longer_halves_a_phones_board() {
    let mut player = Setup::default().setting("zoom", 3).open();
    assert_eq!((player.cell_size(), player.settings("Look")[1].as_str()), (48, "Cell size, 48 px"));
    player.set("Look", &["48 px", "Automatic"]);
    assert_eq!(player.cell_size(), 32);

    let mut phone = Setup { scale: 3.0, ..default() }.page(Host::Handheld, 390.0, 844.0).setting("zoom", 2).open();
    assert_eq!(phone.cell_size(), 3 * 32);
}

#[test]
fn keys_alone_turn_pages_choose_from_a_list_and_come_back_from_another_dialog() {
    let mut player = Player::new();
    player.keys_with(AltLeft, &[KeyO]);
    player.keys(&[KeyS, ArrowLeft, Tab, Space]);
    assert_eq!(player.focus(), ["Sound", "Off, ticked"]);
    player.keys(&[ArrowDown, Enter, Space, ArrowDown, Escape]);
    assert_eq!(
        player.focus()[1],
        "Sound, Quiet, opens a list, Opening, flagging, winning and losing each have a short sound."
    );
    player.keys(&[ArrowLeft]);
    player.choose(&["Change..."]);
    assert!(player.shows("Choose a key to change it."));
    player.keys(&[Escape]);
    assert!(player.shows("Swap mouse buttons"));
}

#[test]
fn without_the_tool_strip_classic_is_the_bare_window() {
    let mut player = Setup::returning().open();
    player.set("Look", &["Tool strip"]);
    assert_eq!(player.texts(), ["Game", "Options", "Coach", "Help", "Beginner"]);
    assert_eq!(player.window().physical_size().as_vec2(), player.board_area().max + 20.0);
}
