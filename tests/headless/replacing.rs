//! `--back-up` and `--csv` replace nothing that the player needs, unless `--force` is given.

use std::fs;

use serde_json::json;

use crate::backups::{Device, backup_of, backup_with_replays, read_json, win};

#[test]
fn a_mistyped_data_folder_does_not_replace_a_good_backup() {
    let (device, good) = (Device::new(), backup_with_replays(3));
    fs::write(device.path("good.json"), good.to_string()).unwrap();
    let run = |flags: &[&str]| {
        let mut command = device.command(env!("CARGO_BIN_EXE_minesweeper"));
        command.args(["--data-dir", "mistyped", "--back-up", "good.json"]).args(flags).output().unwrap()
    };
    let refused = run(&[]);
    let said = String::from_utf8(refused.stderr).unwrap();
    assert!(
        refused.status.code() == Some(1) && said.contains("lost: 3. Replays: 3.") && said.contains("--force"),
        "{said}"
    );
    assert_eq!(read_json(&device.path("good.json")), good);
    assert_eq!(fs::read_dir(device.0.path()).unwrap().count(), 1);

    assert!(run(&["--force"]).status.success());
    assert_eq!(read_json(&device.path("good.json")), backup_of(Vec::new()));
}

#[test]
fn a_mistyped_data_folder_is_named_and_empties_no_table() {
    let device = Device::new();
    device.restore(&backup_with_replays(3));
    device.succeed(&["--csv", "table"]);
    let (table, elsewhere) = (fs::read(device.path("table")).unwrap(), Device::new());
    assert!(elsewhere.fail(&["--csv", device.path("table").to_str().unwrap()]).contains("has no data of this game"));
    assert_eq!(fs::read(device.path("table")).unwrap(), table);
    for _ in 0..2 {
        assert!(elsewhere.succeed(&["--back-up", "new", "--csv", "new.csv"]).contains("has no data of this game"));
    }
}

#[test]
fn a_table_of_the_first_release_is_replaced_once_the_store_has_as_many_games() {
    let headings = "\u{feff}ended,player,columns,rows,mines,no_guess,daily,result,practice,paused,time_ms,bbbv,solved_bbbv,left,right,double\r\n";
    let row = "2026-01-01T00:00:00.000Z,\"\",9,9,10,false,,won,false,false,9000,,,,,\r\n";
    let device = Device::new();
    fs::write(device.path("table"), [headings, row, row].concat()).unwrap();
    let training = json!({"training": {"id": "1", "at": 0, "rush": 7}});
    device.restore(&backup_of(vec![win(0, 0), training]));
    assert!(device.fail(&["--csv", "table"]).contains("table was not replaced."));
    device.restore(&backup_with_replays(3));
    device.succeed(&["--csv", "table"]);
}

#[test]
fn a_backup_with_a_replay_or_training_that_the_store_lacks_is_not_replaced() {
    let device = Device::new();
    device.restore(&backup_of(vec![win(0, 0)]));
    let training = json!({"training": {"id": "1", "at": 0, "rush": 7}});
    for (fuller, counts) in [(backup_with_replays(1), "Replays: 1."), (backup_of(vec![training]), "puzzles: 1.")] {
        fs::write(device.path("out"), fuller.to_string()).unwrap();
        assert!(device.fail(&["--back-up", "out"]).contains(counts));
    }
}

#[test]
fn a_file_of_another_kind_is_not_replaced() {
    let (device, backup) = (Device::new(), backup_with_replays(3).to_string());
    fs::write(device.path("b.json"), &backup).unwrap();
    assert!(device.fail(&["--restore", "b.json", "--csv", "b.json"]).contains("another kind"));
    assert_eq!(fs::read_to_string(device.path("b.json")).unwrap(), backup);

    device.succeed(&["--restore", "b.json", "--csv", "table"]);
    fs::write(device.path("letter"), "Dear Ada").unwrap();
    fs::write(device.path("cut"), &backup[..backup.len() / 2]).unwrap();
    for (flag, file) in [("--back-up", "table"), ("--back-up", "letter"), ("--csv", "letter"), ("--back-up", "cut")] {
        let before = fs::read(device.path(file)).unwrap();
        assert!(device.fail(&[flag, file]).contains(&format!("{file} was not replaced.")));
        assert_eq!(fs::read(device.path(file)).unwrap(), before);
    }
    assert!(device.fail(&["--back-up", "both", "--csv", "./both", "--force"]).contains("the same file"));
    device.succeed(&["--csv", "letter", "--force"]);
    assert_eq!(fs::read(device.path("letter")).unwrap(), fs::read(device.path("table")).unwrap());
    assert_eq!(device.run(&["--force"]).status.code(), Some(2));
}

#[test]
fn a_nightly_backup_and_table_keep_their_names() {
    let device = Device::new();
    fs::write(device.path("night"), "").unwrap();
    for night in 1..4 {
        device.restore(&backup_with_replays(night));
        fs::write(device.path(".unfinished-x1Y2z3"), "what a kill has left").unwrap();
        let said = device.succeed(&["--back-up", "night", "--csv", "table"]);
        assert_eq!(said.matches(&format!("Games: {night}.")).count(), 2, "{said}");
        assert!(!device.path(".unfinished-x1Y2z3").exists());
    }
}

#[test]
fn nothing_replaces_a_file_of_the_store() {
    let device = Device::new();
    let mut backup = backup_with_replays(3);
    backup["settings"]["name"] = "Ada".into();
    device.restore(&backup);
    for file in ["games.sqlite", "games-copy.sqlite", "settings.redb"] {
        for flag in ["--csv", "--back-up"] {
            assert!(device.fail(&[flag, file, "--force"]).contains("own records"));
        }
    }
    assert_eq!(device.back_up(), backup);
}

#[test]
fn a_store_that_has_lost_both_its_files_replaces_no_backup() {
    let device = Device::new();
    device.restore(&backup_with_replays(3));
    let good = device.back_up();
    ["games.sqlite", "games-copy.sqlite"].into_iter().for_each(|file| fs::write(device.path(file), "cut").unwrap());
    assert!(device.fail(&["--back-up", "out"]).contains("more than the data folder has"));
    assert_eq!(read_json(&device.path("out")), good);
    assert!(device.restore(&good).contains("Both copies of your records were damaged"));
    assert_eq!(device.back_up(), good);
}

#[test]
fn a_table_with_a_game_or_a_column_of_its_own_is_not_replaced() {
    let [fuller, emptier] = [3, 1].map(|games| {
        let device = Device::new();
        device.restore(&backup_with_replays(games));
        device
    });
    fuller.succeed(&["--csv", "table"]);
    let path = fuller.path("table");
    assert!(emptier.fail(&["--csv", path.to_str().unwrap()]).contains("games or columns"));
    let with_notes = fs::read_to_string(&path).unwrap().replace("\r\n", ",notes\r\n");
    fs::write(&path, &with_notes).unwrap();
    assert!(fuller.fail(&["--csv", "table"]).contains("games or columns"));
    assert_eq!(fs::read_to_string(&path).unwrap(), with_notes);
    fuller.succeed(&["--csv", "table", "--force"]);
}
