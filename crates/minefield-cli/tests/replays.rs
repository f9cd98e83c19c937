//! Tests of `minefield stats` and `minefield convert`, run as a user runs them.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use serde_json::{Value, json};

const GAME: &str =
    "Width: 4\nHeight: 2\nMines: 1\nBoard:\n000*\n0000\n0.000 lc (8 8)\n0.000 lr (8 8)\n0.4 lc (56 24)\n0.5 lr (56 24)";

fn run(words: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_minefield"))
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .args(words.split(' '))
        .output()
        .unwrap()
}

fn write_file(name: &str, text: &str) {
    fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name), text).unwrap();
}

#[test]
fn a_converted_game_has_the_same_figures_and_a_bad_file_stops_nothing() {
    write_file("game.RAWVF", GAME);
    write_file("text.rmv", GAME);
    assert!(run("convert game.RAWVF game.evf").status.success() && run("convert game.evf game.mbf").status.success());
    let output = run("stats --json game.RAWVF text.rmv game.evf game.mbf");
    let lines: Vec<Value> =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(lines[1], json!({"file": "text.rmv", "error": "it is not the kind of file that its extension says"}));
    for game in [&lines[0], &lines[2]] {
        let figures = ["result", "time_ms", "left", "bbbv_per_second", "stnb"].map(|key| game[key].clone());
        assert_eq!(figures, [json!("won"), json!(500), json!(2), json!(4.0), Value::Null]);
    }
    let board = json!({"file": "game.mbf", "width": 4, "height": 2, "mines": 1, "bbbv": 2, "openings": 1, "islands": 1, "zini": 2});
    assert_eq!(lines[3], board);
}

#[test]
fn a_conversion_that_cannot_be_made_gives_the_reason() {
    write_file("source.rawvf", GAME);
    let huge = fs::File::create(Path::new(env!("CARGO_TARGET_TMPDIR")).join("huge.avf")).unwrap();
    huge.set_len((64 << 20) + 1).unwrap();
    for (words, reason) in [
        ("convert source.rawvf out.avf", "only as .evf or .rawvf"),
        ("convert source.rawvf out.txt", "does not end in"),
        ("convert source.rawvf ./source.rawvf", "it is the input"),
        ("convert huge.avf out.evf", "over 64 MB"),
    ] {
        let output = run(words);
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(reason) && output.status.code() == Some(1),
            "{output:?}"
        );
    }
}

#[test]
fn a_second_replay_that_is_taken_for_the_output_is_kept() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("two-replays");
    fs::remove_dir_all(&folder).ok();
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("a.rawvf"), GAME).unwrap();
    let others = ["Ada", "Ben"].map(|name| format!("Player: {name}\n{GAME}"));
    for (number, other) in (1..).zip(&others) {
        fs::write(folder.join("b.RAWVF"), other).unwrap();
        let output = run("convert two-replays/a.rawvf two-replays/b.RAWVF");
        assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains(&format!("old-{number}")));
    }
    assert_eq!(["b.RAWVF.old-1", "b.RAWVF.old-2"].map(|name| fs::read_to_string(folder.join(name)).unwrap()), others);
    // The same conversion again would lose nothing, and one into another format is surely meant.
    for words in ["a.rawvf two-replays/b.RAWVF", "a.rawvf two-replays/c.evf", "b.RAWVF two-replays/c.evf"] {
        assert!(run(&format!("convert two-replays/{words}")).status.success());
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 5);
}

/// Only on these systems does the locale come from the environment.
#[cfg(all(unix, not(target_vendor = "apple")))]
#[test]
fn the_locale_is_the_hint_for_a_name() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("named.rawvf");
    for (locale, bytes, name) in [
        ("C", &b"M\xFCller"[..], "Müller"),
        ("de_DE.UTF-8", b"M\xFCller", "Müller"),
        ("zh_CN.UTF-8", b"\xC0\xEE\xC3\xF7", "李明"),
    ] {
        fs::write(&path, [b"Player: ", bytes, b"\n", GAME.as_bytes()].concat()).unwrap();
        let mut program = Command::new(env!("CARGO_BIN_EXE_minefield"));
        program.env_remove("LANGUAGE").env("LC_ALL", locale).args(["stats", "--json"]).arg(&path);
        let report: Value = serde_json::from_slice(&program.output().unwrap().stdout).unwrap();
        assert_eq!(report["player"], name, "{locale}");
    }
}

#[cfg(unix)]
#[test]
fn a_conversion_that_fails_half_way_leaves_the_old_file() {
    let moves: String = (0..2000).map(|step| format!("0.1 mv ({} 8)\n", step % 60)).collect();
    write_file("long.rawvf", &GAME.replace("0.4 lc", &format!("{moves}0.4 lc")));
    write_file("old.rawvf", "the old file");
    // No file may grow past 8 kB, as if the disk were full.
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" convert long.rawvf old.rawvf";
    let mut shell = Command::new("bash");
    shell.current_dir(env!("CARGO_TARGET_TMPDIR")).args(["-c", script, env!("CARGO_BIN_EXE_minefield")]);
    let output = shell.output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("too large"));
    assert_eq!(fs::read(Path::new(env!("CARGO_TARGET_TMPDIR")).join("old.rawvf")).unwrap(), b"the old file");
}
