//! What is stored, and what happens when the store is shared, newer or out of reach.

use std::fs;

use bevy::prelude::*;
use serde_json::json;

use crate::{
    harness::{Player, Setup, files_under, store_note, store_setting, stored_games, stored_notes, stored_settings},
    records::{DENSE, best_times},
};

/// A closed store with one record.
fn used_store() -> Setup {
    let mut player = Setup::default().size(DENSE).open();
    player.win_in(100);
    player.close().size(DENSE)
}

#[test]
fn the_level_and_every_setting_survive_a_restart() {
    let mut player = Player::new();
    player.set("Play", &["Ranked rules", "Question marks", "Allow extra flags"]);
    player.set("Look", &["Automatic", "16 px", "Counter goes below zero", "Tool strip", "Dark"]);
    player.set("Controls", &["Hold for a question mark", "Sound and language", "Same as the system", "English"]);
    player.choose(&["Game", "Expert"]);
    let ticks =
        |player: &mut Player| ["Play", "Look", "Controls", "Sound and language"].map(|page| player.settings(page));
    let before = ticks(&mut player);
    let mut player = player.close().open();
    assert_eq!((player.shape(), player.cell_size()), ([30, 16], 16));
    assert_eq!(ticks(&mut player), before);
}

#[test]
fn a_size_from_the_command_line_leaves_the_stored_level() {
    let mut player = Setup::default().size("expert").open();
    player.set("Play", &["Question marks"]);
    assert_eq!(player.close().open().shape(), [9, 9]);
}

#[test]
fn losses_and_games_given_up_are_stored() {
    let mut player = Player::with_board("*.*.*.*.* ......... *.*.*.*.* *********");
    player.click(0, 0);
    player.keys(&[KeyCode::F2, KeyCode::F7]);
    player.click(0, 0);
    player.keys(&[KeyCode::F2]);
    let games = stored_games(player.close().folder.path());
    let outcomes: Vec<_> = games.iter().map(|game| &game.result["outcome"]).collect();
    assert_eq!(outcomes, ["lost", "abandoned"]);
}

#[test]
fn two_windows_keep_each_others_records_and_settings() {
    let mut first = Setup::default().size(DENSE).open();
    let mut second = first.beside().size(DENSE).open();
    first.set("Play", &["Question marks"]);
    second.set("Play", &["Allow extra flags"]);
    for round in 0..40 {
        for (player, time) in [(&mut first, 100 - 2 * round), (&mut second, 99 - 2 * round)] {
            player.keys(&[KeyCode::F2]);
            player.win_in(time);
        }
    }
    drop(second);
    first.set_focus(true);
    let fastest: Vec<String> = (21..31).map(|time| format!("0.0{time} s")).collect();
    first.until(|player| best_times(player) == fastest);

    let setup = first.close();
    assert_eq!(stored_games(setup.folder.path()).len(), 80);
    assert_eq!(setup.open().settings("Play")[1..3], ["Question marks", "Allow extra flags"]);
}

#[test]
fn one_unusable_setting_does_not_take_the_others_with_it() {
    for value in [json!("rubbish"), json!({"version": 1, "value": "0x0x0"})] {
        let setup = used_store().setting("question-marks", true);
        store_setting(setup.folder.path(), "level", value);
        let mut player = setup.open();
        assert!(player.shows("back at their defaults: level."), "{:?}", player.texts());
        let mut player = player.close().size(DENSE).open();
        assert!(!player.shows("defaults") && player.settings("Play").contains(&"Question marks".into()));
        assert_eq!(best_times(&mut player), ["0.100 s"]);
    }
}

#[test]
fn a_value_from_a_newer_version_is_never_overwritten() {
    let (setup, newer) = (used_store(), json!({"version": 9, "shape": ["unknown"]}));
    store_setting(setup.folder.path(), "level", newer.clone());
    store_note(setup.folder.path(), "resume/later", &newer.to_string());
    let mut player = setup.open();
    player.until(|player| player.shows("newer version"));
    player.choose(&["OK"]);
    player.win_in(200);
    player.keys(&[KeyCode::F7]);
    let setup = player.close().size(DENSE);
    assert_eq!(stored_settings(setup.folder.path())["level"], newer);
    assert_eq!(stored_notes(setup.folder.path())["resume/later"], newer.to_string());
    let mut player = setup.open();
    player.until(|player| player.shows("newer version"));
    player.choose(&["OK"]);
    assert_eq!(best_times(&mut player), ["0.100 s", "0.200 s"]);
}

#[test]
fn without_a_place_to_write_the_game_plays_on_says_so_and_catches_up_later() {
    let mut setup = Setup::default().size(DENSE);
    let obstacle = setup.folder.path().join("a-file");
    fs::write(&obstacle, "").unwrap();
    setup.launch.data_dir = Some(obstacle.join("data"));
    let launch = setup.launch.clone();
    let mut player = setup.open();
    player.until(|player| player.shows("not being saved"));
    player.choose(&["OK"]);
    player.win_in(100);
    assert_eq!(best_times(&mut player), ["0.100 s"]);
    assert_eq!(player.window().title, "Minesweeper (not saving)");

    fs::remove_file(obstacle).unwrap();
    player.set_focus(true);
    player.until(|player| player.window().title == "Minesweeper");
    assert_eq!(best_times(&mut Setup { launch, ..player.close() }.open()), ["0.100 s"]);
}

#[test]
fn a_sound_store_is_never_taken_for_damaged_as_it_grows() {
    let mut setup = Setup::default();
    for _ in 0..12 {
        let mut player = setup.size("9x9x80").open();
        for _ in 0..25 {
            player.keys(&[KeyCode::F2]);
            player.click(0, 0);
        }
        setup = player.close();
        assert!(files_under(setup.folder.path()).keys().all(|name| !name.contains("damaged")));
    }
}
