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
    player.watch_last_row();
    player.wait(1000);
    assert_eq!(player.state(), GameState::Won);
    player.until(|player| player.shows("games.sqlite was damaged") && player.shows("No result or replay was lost."));
}

/// Copies the folder of the running game, as a kill would leave it.
fn left_by_a_kill(player: &Player) -> Setup {
    let (left, lock) = (Setup::default(), fs::File::create(player.folder().join("store.lock")).unwrap());
    lock.lock().unwrap();
    copy_folder(player.folder(), left.folder.path());
    left
}

fn journals_in(left: &Setup) -> Vec<String> {
    files_under(left.folder.path()).into_keys().filter(|name| name.contains(".journal")).collect()
}

/// Starts the game on a copy of the folder, in which these files are replaced.
fn start_with_damage(left: &Setup, names: &[&str], damage: impl Fn(&mut Vec<u8>)) -> Player {
    let damaged = Setup::default();
    copy_folder(left.folder.path(), damaged.folder.path());
    for path in names.iter().map(|name| damaged.folder.path().join(name)) {
        let mut bytes = fs::read(&path).unwrap();
        damage(&mut bytes);
        fs::write(path, bytes).unwrap();
    }
    damaged.open()
}

#[test]
fn a_kill_and_then_damage_cost_the_game_in_play_neither_a_move_nor_a_second() {
    let mut player = Setup::default().size(DENSE).open();
    player.click(0, 0);
    // The pointer's moves fill pieces of the log, of which some reach the SQLite files and some only the journal.
    for column in 0..3 {
        player.flag(column, 9);
        for _ in 0..30 {
            (0..20).for_each(|step| player.point_at(step % 9, 3));
            player.wait(1000);
        }
    }
    let shown = |mut player: Player| {
        if player.shows("OK") {
            player.choose(&["OK"]);
        }
        player.keys(&[KeyCode::KeyP]);
        (player.tiles(), player.header())
    };
    let whole = (player.tiles(), player.header());
    player.until(|player| shown(left_by_a_kill(player).open()) == whole);
    // The last saves only add to the clock.
    player.wait(2000);
    let whole = (whole.0, player.header());
    let is_saved = |left: &Setup| {
        journals_in(left).iter().all(|name| shown(start_with_damage(left, &[name], Vec::clear)) == whole)
    };
    player.until(|player| {
        Some(left_by_a_kill(player)).is_some_and(|left| journals_in(&left).len() == 2 && is_saved(&left))
    });
    let left = left_by_a_kill(&player);
    let journals = journals_in(&left);
    let damages: [fn(&mut Vec<u8>); 3] = [Vec::clear, |bytes| bytes.truncate(50), |bytes| bytes[60] ^= 1];
    for name in ["games.sqlite", "games-copy.sqlite", &journals[0], &journals[1]] {
        for damage in damages {
            assert_eq!(shown(start_with_damage(&left, &[name], damage)), whole, "{name}");
        }
    }
    let mut player = start_with_damage(&left, &[&journals[0], &journals[1]], Vec::clear);
    player.until(|player| player.shows("has lost its latest moves and time"));
}
