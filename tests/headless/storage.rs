//! What is stored, and what happens when the store is shared, damaged, newer or out of reach.

use std::fs;

use bevy::prelude::*;
use bevy_pkv::PkvStore;
use serde_json::{Value, json};

use crate::{
    harness::{Player, Setup},
    records::{DENSE, best_times},
};

const STORE: &str = "bevy_pkv.redb";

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
    let page: Value = PkvStore::new_in_dir(player.close().folder.path()).get("history/0").unwrap();
    let outcomes: Vec<_> = page["value"].as_array().unwrap().iter().map(|entry| &entry["game"]["outcome"]).collect();
    assert_eq!(outcomes, ["lost", "abandoned"]);
}

#[test]
fn two_windows_keep_each_others_records_and_settings() {
    let mut first = Setup::default().size(DENSE).open();
    let mut second = first.beside().size(DENSE).open();
    first.set("Play", &["Question marks"]);
    second.set("Play", &["Allow extra flags"]);
    // More than a page of them.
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
    let store = PkvStore::new_in_dir(setup.folder.path());
    let lengths =
        ["history/0", "history/1"].map(|key| store.get::<Value>(key).unwrap()["value"].as_array().unwrap().len());
    assert_eq!(lengths, [64, 16]);
    drop(store);
    assert_eq!(setup.open().settings("Play")[1..3], ["Question marks", "Allow extra flags"]);
}

#[test]
fn a_damaged_store_is_set_aside_unchanged() {
    let flip_a_bit = |bytes: &mut Vec<u8>| {
        for at in 0..bytes.len() - 9 {
            if bytes[at..].starts_with(b"history/0") {
                bytes[at] ^= 1;
            }
        }
    };
    let damages: [fn(&mut Vec<u8>); 5] = [
        flip_a_bit,
        Vec::clear,
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes[..9].fill(7),
        |bytes| bytes[512..].fill(0xEE),
    ];
    for damage in damages {
        let setup = used_store();
        let path = setup.folder.path().join(STORE);
        let mut bytes = fs::read(&path).unwrap();
        damage(&mut bytes);
        fs::write(&path, &bytes).unwrap();

        let mut player = setup.open();
        player.until(|player| player.shows("damaged-1.redb"));
        player.choose(&["OK"]);
        player.win_in(200);
        let mut player = player.close().size(DENSE).open();
        assert_eq!(best_times(&mut player), ["0.200 s"]);
        assert!(fs::read(player.folder().join("damaged-1.redb")).unwrap() == bytes);
    }
}

#[test]
fn one_damaged_value_does_not_take_the_others_with_it() {
    for value in [json!("rubbish"), json!({"version": 1, "value": "0x0x0"})] {
        let setup = used_store();
        PkvStore::new_in_dir(setup.folder.path()).set("setting/level", &value).unwrap();
        let mut player = setup.open();
        player.until(|player| player.shows("damaged-1.redb"));
        let mut player = player.close().size(DENSE).open();
        assert_eq!(best_times(&mut player), ["0.100 s"]);
        assert!(!player.folder().join("damaged-2.redb").exists());
    }
}

#[test]
fn a_value_from_a_newer_version_is_never_overwritten() {
    let setup = used_store();
    let (keys, newer) = (["setting/level", "history/0"], json!({"version": 2, "shape": ["unknown"]}));
    for key in keys {
        PkvStore::new_in_dir(setup.folder.path()).set(key, &newer).unwrap();
    }
    let mut player = setup.open();
    player.until(|player| player.shows("newer version"));
    player.choose(&["OK"]);
    player.win_in(200);
    player.keys(&[KeyCode::F7]);
    let setup = player.close().size(DENSE);
    for key in keys {
        assert_eq!(PkvStore::new_in_dir(setup.folder.path()).get::<Value>(key).unwrap(), newer);
    }
    let mut player = setup.open();
    player.until(|player| player.shows("newer version"));
    player.choose(&["OK"]);
    assert_eq!(best_times(&mut player), ["0.200 s"]);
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
        assert!(!setup.folder.path().join("damaged-1.redb").exists());
    }
}
