//! Damage to any one file of a data folder that has been played in, as a player meets it.
//! `src/storage/disk/damage_tests.rs` has the fine sweep over the store's own files.

use std::{fs, path::Path};

use bevy::prelude::KeyCode;
use minesweeper::GameState;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    backups::{Device, backup_with_replays, read_json},
    harness::{Player, Setup, copy_folder, files_under},
    history_screen::list_every_game,
    records::DENSE,
};

#[test]
fn the_game_starts_with_everything_whichever_file_is_damaged() {
    // This folder has the files of the first release, a skin, and an unfinished game.
    let mut setup = Setup::default();
    copy_folder(Path::new("tests/fixtures/0.1.0/store"), setup.folder.path());
    setup = setup.open().close();
    let back_up = |setup: &Setup| {
        let device = Device::new();
        copy_folder(setup.folder.path(), device.0.path());
        device.back_up()
    };
    let (whole, mut rng) = (back_up(&setup), ChaCha8Rng::seed_from_u64(1));
    for (name, sound) in files_under(setup.folder.path()).into_iter().filter(|(_, sound)| !sound.is_empty()) {
        let mut changed = sound.clone();
        changed[rng.random_range(0..9)] ^= 0x55;
        for bytes in [Vec::new(), sound[..rng.random_range(0..sound.len() / 2)].to_vec(), changed] {
            let damaged = Setup::default();
            copy_folder(setup.folder.path(), damaged.folder.path());
            fs::write(damaged.folder.path().join(&name), &bytes).unwrap();
            let mut player = damaged.open();
            // An old release's file has been carried over, so nothing depends on it.
            let is_old = name.ends_with("bevy_pkv.redb");
            if !is_old {
                player.until(|player| player.shows(&format!("The file {name} was damaged")));
                assert!(player.shows("No result or replay was lost.") && player.shows(&format!("damaged-1-{name}")));
                player.choose(&["OK"]);
            }
            assert!(
                player.shows("Paused") && player.shape() == [16, 16] && !player.shows("OK"),
                "{name}: {:?}",
                player.texts()
            );
            assert!(player.settings("Look").contains(&"Theme, Your skin".into()), "{name}");
            let damaged = player.close();
            let kept = if is_old { name.clone() } else { format!("damaged-1-{name}") };
            assert!(fs::read(damaged.folder.path().join(kept)).unwrap() == bytes, "{name}");
            assert!(back_up(&damaged) == whole, "{name}");
        }
    }
}

#[test]
fn a_backup_has_every_replay_whichever_sector_is_zeroed_and_mends_the_store() {
    let (device, backup) = (Device::new(), backup_with_replays(12));
    device.restore(&backup);
    let sound = fs::read(device.path("games.sqlite")).unwrap();
    let mut mended = 0;
    for start in (0..sound.len()).step_by(4096) {
        let mut damaged = sound.clone();
        damaged[start..start + 512].fill(0);
        fs::write(device.path("games.sqlite"), damaged).unwrap();
        mended += usize::from(device.succeed(&["--back-up", "out"]).contains("No result or replay was lost."));
        assert_eq!(read_json(&device.path("out")), backup, "at {start}");
    }
    assert!(mended > 10 && device.path(&format!("damaged-{mended}-games.sqlite")).exists(), "{mended}");
}

#[test]
fn a_replay_that_is_damaged_in_the_main_file_is_watched_from_the_copy() {
    let mut player = Setup::default().size(DENSE).open();
    player.win_in(100);
    // The last replay is verified at each start, so the damaged one has a sound one after it.
    player.keys(&[KeyCode::F2]);
    player.win_in(200);
    let setup = player.close();
    let database = rusqlite::Connection::open(setup.folder.path().join("games.sqlite")).unwrap();
    assert_eq!(database.execute("UPDATE replays SET log = zeroblob(9) WHERE number = 1", []), Ok(1));
    drop(database);

    let mut player = setup.size(DENSE).open();
    list_every_game(&mut player);
    let oldest = player.labels().into_iter().rfind(|(text, _)| text == "▶").unwrap().1;
    player.click_pixel(oldest.center());
    player.wait(1000);
    assert_eq!(player.state(), GameState::Won);
    player.until(|player| player.shows("games.sqlite was damaged") && player.shows("No result or replay was lost."));
}

#[test]
fn a_kill_and_then_damage_cost_the_game_in_play_no_move() {
    let mut player = Setup::default().size(DENSE).open();
    for column in 0..3 {
        player.flag(column, 9);
    }
    // The copy is taken from the running game, as a kill would leave it.
    let tiles = player.tiles();
    let has_every_move = |player: &mut Player| {
        let (left, lock) = (Setup::default(), fs::File::open(player.folder().join("store.lock")));
        let Ok(lock) = lock else { return false };
        lock.lock().unwrap();
        copy_folder(player.folder(), left.folder.path());
        drop(lock);
        fs::write(left.folder.path().join("games.sqlite"), "").unwrap();
        left.open().tiles() == tiles
    };
    player.until(has_every_move);
}
