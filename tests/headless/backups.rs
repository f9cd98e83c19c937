//! `--back-up`, `--restore` and `--csv`, run as a script would run them: with no display.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use bevy_pkv::PkvStore;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::copy_folder;

pub struct Device(pub TempDir);

impl Device {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env_clear();
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        self.command(env!("CARGO_BIN_EXE_minesweeper")).args(["--data-dir", "."]).args(arguments).output().unwrap()
    }

    /// Returns what the program said.
    #[track_caller]
    pub fn succeed(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments);
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn fail(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    }

    #[track_caller]
    pub fn restore(&self, backup: &Value) -> String {
        fs::write(self.path("in"), backup.to_string()).unwrap();
        self.succeed(&["--restore", "in"])
    }

    #[track_caller]
    pub fn back_up(&self) -> Value {
        self.succeed(&["--back-up", "out"]);
        read_json(&self.path("out"))
    }

    /// The ids in the lists of best times, in their own order.
    pub fn ranked(&self) -> Vec<u64> {
        self.succeed(&["--csv", "table"]);
        let rows = csv::Reader::from_path(self.path("table")).unwrap().into_records().map(Result::unwrap);
        let mut ids: Vec<u64> =
            rows.filter(|row| !row[21].is_empty()).map(|row| u64::from_str_radix(&row[16], 16).unwrap()).collect();
        ids.sort();
        ids
    }
}

pub fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

pub fn win(id: u64, ended: i64) -> Value {
    json!({"game": {"id": format!("{id:016x}"), "size": "9x9x10", "outcome": "won", "time": 9000 + id, "ended": ended}})
}

pub fn backup_of(history: Vec<Value>) -> Value {
    json!({"minesweeper-backup": 1, "settings": {}, "history": history, "replays": {}})
}

/// Its replays differ in length, so that some share a page of the store and some fill several.
pub fn backup_with_replays(games: u64) -> Value {
    let mut backup = backup_of((0..games).map(|id| win(id, 0)).collect());
    for id in 0..games {
        backup["replays"][format!("{id:016x}")] = format!("{id:04}").repeat([40, 300, 2500][id as usize % 3]).into();
    }
    backup
}

#[test]
fn a_reset_covers_only_the_games_that_its_device_had() {
    let own = backup_of((1..=5).map(|id| win(id, 100)).collect());
    // After the reset, that device's clock was set back.
    let other = backup_of(vec![win(6, 200), json!({"records-reset": 300}), win(7, 50)]);
    for order in [[&own, &other], [&other, &own]] {
        let (device, third) = (Device::new(), Device::new());
        order.iter().for_each(|backup| _ = device.restore(backup));
        third.restore(&device.back_up());
        for device in [device, third] {
            assert_eq!(device.ranked(), [1, 2, 3, 4, 5, 7]);
        }
    }
}

#[test]
fn a_reset_that_the_first_release_stored_keeps_its_effect() {
    let device = Device::new();
    let page = json!({"version": 1, "value": [win(1, 100), win(2, 900), {"records-reset": 300}, win(3, 400)]});
    PkvStore::new_in_dir(device.0.path()).set("history/0", &page).unwrap();
    device.restore(&backup_of(vec![win(4, 50)]));
    assert_eq!(device.ranked(), [2, 3, 4]);
    let other = Device::new();
    other.restore(&device.back_up());
    assert_eq!(other.ranked(), [2, 3, 4]);
}

#[test]
fn a_restore_brings_the_replays_of_games_that_are_already_there() {
    let (device, backup) = (Device::new(), backup_with_replays(30));
    let results = backup_of(backup["history"].as_array().unwrap().clone());
    assert_eq!(device.restore(&results), "The restore is done. Games added: 30. Replays added: 0.\n");
    assert!(device.restore(&backup).contains("Games added: 0. Replays added: 30."));
    assert!(device.restore(&backup).contains("Games added: 0. Replays added: 0."));
    assert_eq!(device.back_up(), backup);
}

#[test]
fn what_a_later_version_wrote_is_carried_untouched() {
    let mut history: Vec<Value> = (0..100).map(|id| win(id, 0)).collect();
    history[30]["game"]["mode"] = "hexagons".into();
    history[31]["game"]["luck"] = json!(0.123_456_789_012_345_68);
    history.push(json!({"lesson": {"done": [1, null, "二"]}}));
    let mut backup = backup_of(history.clone());
    backup["settings"] = json!({"hexagon-size": 7, "mode": "hexagons"});
    backup["replays"] = json!({"000000000000001e": "AAAA", "0000000000000020": {"version": 2, "moves": []}});
    backup["rating"] = 1500.into();

    let (device, other) = (Device::new(), Device::new());
    let said = device.restore(&backup);
    assert!(said.contains("Games added: 99.") && said.contains("3 entries") && said.contains("1 setting"), "{said}");
    device.restore(&backup);
    device.restore(&backup_of(vec![win(100, 0)]));
    other.restore(&device.back_up());
    let again = other.back_up();
    history.extend([win(100, 0), json!({"later-field": {"name": "rating", "value": 1500}})]);
    let carried = again["history"].as_array().unwrap();
    assert!(carried.len() == history.len() && history.iter().all(|entry| carried.contains(entry)));
    assert_eq!([&again["replays"], &again["settings"]], [&backup["replays"], &json!({"hexagon-size": 7})]);
}

#[test]
fn an_unknown_entry_costs_its_page_nothing() {
    let (device, later) = (Device::new(), json!({"version": 2, "rows": []}));
    let mut page = vec![win(1, 0), json!({"game": {"id": "2", "mode": "hexagons"}})];
    let mut store = PkvStore::new_in_dir(device.0.path());
    store.set("history/0", &json!({"version": 1, "value": page})).unwrap();
    store.set("entries/0", &later).unwrap();
    drop(store);
    device.restore(&backup_of(vec![win(3, 0)]));
    assert_eq!(device.ranked(), [1, 3]);
    page.extend([json!({"later-value": {"key": "entries/0", "stored": later}}), win(3, 0)]);
    assert_eq!(device.back_up()["history"], json!(page));
}

#[test]
fn a_backup_reads_the_same_however_it_was_saved() {
    // It is longer than what the reader takes at once.
    let mut backup = backup_with_replays(330);
    backup["settings"]["name"] = "扫雷 \"😀\"".into();
    let text = serde_json::to_string_pretty(&backup).unwrap().replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff} {text}\n\n").into_bytes(), utf16] {
        let device = Device::new();
        fs::write(device.path("copy.txt"), bytes).unwrap();
        device.succeed(&["--restore", "copy.txt"]);
        assert_eq!(device.back_up(), backup);
    }
}

#[test]
fn a_bad_file_is_refused_with_the_cause_and_changes_nothing() {
    let (device, good) = (Device::new(), backup_with_replays(3).to_string());
    let deep = good.replace("\"won\"", &format!("{}{}", "[".repeat(70), "]".repeat(70)));
    for (text, cause) in [
        ("", "cut short"),
        (&good[..good.len() - 1], "cut short"),
        (&good.replace("\"settings\":{}", "\"settings\":{]"), "damaged near byte"),
        (&format!("{good}{good}"), "damaged near byte"),
        (&deep, "nested more than 64 deep"),
        (&good.replace("minesweeper-backup", "other"), "not a backup"),
        (&good.replace("backup\":1", "backup\":2"), "newer version"),
    ] {
        fs::write(device.path("bad"), text).unwrap();
        let said = device.fail(&["--restore", "bad"]);
        assert!(said.contains("Cannot open bad.") && said.contains(cause), "{said}");
    }
    assert!(device.fail(&["--restore", "missing"]).contains("no such file"));
    assert!(!device.path("games.sqlite").exists());
    assert_eq!(device.run(&["--csv", "table", "--size", "expert"]).status.code(), Some(2));
}

#[test]
fn a_backup_past_a_limit_is_refused_at_once() {
    let device = Device::new();
    let with_entry = |entry: String| format!(r#"{{"minesweeper-backup": 1, "history": [{entry}]}}"#);
    // The first two are cut short after their fault, so they are refused before their end is read.
    for (text, cause) in [
        (with_entry(format!("[{}", r#"{"a":1},"#.repeat(4_000_000))), "more than 10000 objects"),
        (with_entry(format!("[{}", "1,".repeat(4_000_000))), "more than 1000000 values"),
        (with_entry(format!(r#""{}""#, "a".repeat(33 << 20))), "over 32 MB"),
        (with_entry("1,".repeat(2_000_000) + "1"), "more than 2000000 entries"),
    ] {
        fs::write(device.path("bad"), text).unwrap();
        let said = device.fail(&["--restore", "bad"]);
        assert!(said.contains(cause) && said.contains("nothing was restored"), "{said}");
    }
    assert!(!device.path("games.sqlite").exists());
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_the_old_file() {
    let (device, mut backup) = (Device::new(), backup_of(vec![win(1, 0)]));
    backup["replays"]["0000000000000001"] = "A".repeat(12 << 20).into();
    device.restore(&backup);
    fs::write(device.path("out"), "the old backup").unwrap();
    // No file may grow past 8 MB, as if the disk were full.
    let script = "trap '' XFSZ; ulimit -f 8192; exec \"$0\" --data-dir . --force --back-up out";
    let output = device.command("/bin/bash").args(["-c", script, env!("CARGO_BIN_EXE_minesweeper")]).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), said.as_str()), (Some(1), "minesweeper: Cannot write out: File too large\n"));
    assert_eq!(fs::read(device.path("out")).unwrap(), b"the old backup");
    assert!(
        !fs::read_dir(device.0.path()).unwrap().any(|file| file
            .unwrap()
            .file_name()
            .to_str()
            .unwrap()
            .starts_with('.'))
    );
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_backed_up_whole() {
    let (device, backup) = (Device::new(), backup_with_replays(9));
    device.restore(&backup);
    back_up_read_only(&device, &backup);

    let (device, old) = (Device::new(), Path::new("tests/fixtures/0.2.0"));
    copy_folder(&old.join("store"), device.0.path());
    back_up_read_only(&device, &read_json(&old.join("backup.json")));
}

#[cfg(unix)]
fn back_up_read_only(device: &Device, backup: &Value) {
    use std::os::unix::{fs::MetadataExt, process::CommandExt};

    let elsewhere = Device::new();
    let chmod = |mode, device: &Device| Command::new("chmod").args(["-R", mode]).arg(device.0.path()).status().unwrap();
    assert!(chmod("a=rX", device).success() && chmod("a=rwX", &elsewhere).success());
    // Root may write anywhere, so it runs the game as nobody, from a folder that nobody can reach.
    fs::copy(env!("CARGO_BIN_EXE_minesweeper"), elsewhere.path("game")).unwrap();
    let is_root = fs::metadata(device.0.path()).unwrap().uid() == 0;
    let run = |flag| {
        let mut command = elsewhere.command("/bin/sh");
        command.args(["-c", "exec ./game \"$@\"", "game", flag, "out", "--data-dir"]).arg(device.0.path());
        if is_root { command.uid(65534) } else { &mut command }.output().unwrap()
    };
    let (backed_up, restored) = (run("--back-up"), run("--restore"));
    chmod("u+w", device);
    assert!(backed_up.status.success(), "{backed_up:?}");
    assert_eq!(read_json(&elsewhere.path("out")), *backup);
    assert!(String::from_utf8(restored.stderr).unwrap().contains("cannot be written: Permission denied"));
}

#[test]
fn the_table_has_the_old_columns_and_then_the_new() {
    let (device, mut history) = (Device::new(), vec![win(2, 1000), win(1, 2000), win(3, 3000)]);
    history[0]["game"]["tally"] = json!([18, 18, 14, 3, 7]);
    history[2]["game"]["mode"] = "no-guess-pair".into();
    history[2]["game"]["outcome"] = "lost".into();
    let mut backup = backup_of(history);
    backup["settings"]["name"] = "=Ada".into();
    device.restore(&backup);
    assert_eq!(device.succeed(&["--csv", "table"]), "The history is saved as table. Games: 3.\n");
    let table = fs::read_to_string(device.path("table")).unwrap();
    assert_eq!(
        table.split_terminator("\r\n").collect::<Vec<_>>(),
        [
            "\u{feff}ended,player,columns,rows,mines,no_guess,daily,result,practice,paused,time_ms,bbbv,solved_bbbv,\
             left,right,double,id,mode,first_click,bbbv_per_second,ioe,rank,assisted,imported,shape",
            "1970-01-01T00:00:01.000Z,\"'=Ada\",9,9,10,false,,won,false,false,9002,18,18,14,3,7,\
             0000000000000002,ordinary,opening,2.000,0.750,2,false,false,squares",
            "1970-01-01T00:00:02.000Z,\"'=Ada\",9,9,10,false,,won,false,false,9001,,,,,,0000000000000001,ordinary,opening,,,1,false,false,squares",
            "1970-01-01T00:00:03.000Z,\"'=Ada\",9,9,10,true,,lost,false,false,9003,,,,,,0000000000000003,no-guess-pair,opening,,,,false,false,squares",
        ]
    );
}
