//! Kills the game at random moments while it carries over a store of release 0.2.0, and while it mends a damaged one.

use std::{fs, path::Path};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use serde_json::{Value, json};

use crate::{
    harness::{copy_folder, files_under, stored_notes},
    transfers::{finish, game_in, has_leftovers, kill_after, make_backup},
};

pub fn kill_repeatedly(kills: u64, folder: &Path) {
    let (old, data) = (folder.join("old"), folder.join("data"));
    make_old_store(&old);
    let old_files = files_under(&old);
    // Writing the table carries the store over and mends it, as the start of a window does.
    let open = || game_in(&data, "--csv", &folder.join("table.csv"));
    let contents = || {
        fs::remove_file(folder.join("backup.json")).ok();
        let (said, _) = finish(game_in(&data, "--back-up", &folder.join("backup.json")));
        let slots: Vec<_> = stored_notes(&data).into_iter().filter(|(key, _)| key.starts_with("resume/")).collect();
        assert!(!said.contains("damaged") && !slots.is_empty() && !has_leftovers(&data), "{said}");
        (fs::read(folder.join("backup.json")).unwrap(), slots)
    };
    copy_folder(&old, &data);
    let (said, time) = finish(open());
    assert!(said.contains("Games: 5004."), "{said}");
    let whole = contents();

    let (mut rng, mut cut_short) = (ChaCha8Rng::seed_from_u64(kills), 0);
    for round in 0..kills {
        fs::remove_dir_all(&data).unwrap();
        copy_folder(&old, &data);
        kill_after(open(), time.mul_f64(rng.random()));
        cut_short += u32::from(has_leftovers(&data));
        assert!(!finish(open()).0.contains("damaged"), "round {round}");
        assert!(contents() == whole, "round {round}: the migration has lost something");
        assert!(old_files.iter().all(|(name, bytes)| fs::read(data.join(name)).unwrap() == *bytes), "round {round}");

        fs::write(data.join(["games.sqlite", "games-copy.sqlite"][round as usize % 2]), "").unwrap();
        kill_after(open(), time.mul_f64(rng.random()));
        finish(open());
        assert!(contents() == whole, "round {round}: the mending has lost something");
    }
    println!(
        "{kills} kills of a migration, {cut_short} of them with a file half made, and of a mending: nothing was lost"
    );
}

/// The fixture of release 0.2.0, with enough games added to it that a kill lands in the middle.
fn make_old_store(folder: &Path) {
    copy_folder(Path::new("tests/fixtures/0.2.0/store"), folder);
    let backup = make_backup();
    let pages = backup["history"].as_array().unwrap().chunks(64).enumerate();
    add_values(folder, pages.map(|(number, page)| (format!("history/{}", number + 1), json!(page))));
    let replays = backup["replays"].as_object().unwrap().iter();
    add_values(&folder.join("replays"), replays.map(|(game, log)| (format!("replay/{game}"), log.clone())));
}

fn add_values(folder: &Path, values: impl Iterator<Item = (String, Value)>) {
    let database = redb::Database::open(folder.join("bevy_pkv.redb")).unwrap();
    let transaction = database.begin_write().unwrap();
    let mut table = transaction.open_table(redb::TableDefinition::<&str, &[u8]>::new("redb")).unwrap();
    for (key, value) in values {
        table
            .insert(key.as_str(), rmp_serde::to_vec(&json!({"version": 1, "value": value})).unwrap().as_slice())
            .unwrap();
    }
    drop(table);
    transaction.commit().unwrap();
}
