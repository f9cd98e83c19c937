//! Tests of `minefield stats --fewest`, and of `stats` on a folder, run as a user runs them.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use minefield::{Cell, FirstClick, Layout, Size, formats::mbf};
use serde_json::{Value, json};

/// A board of 3 × 3 with a mine in the middle, as `.mbf`.
const RING: [u8; 6] = [3, 3, 0, 1, 1, 1];

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn stats(folder: &Path, words: &str) -> Output {
    let mut program = Command::new(env!("CARGO_BIN_EXE_minefield"));
    program.current_dir(folder).arg("stats").args(words.split(' ')).output().unwrap()
}

fn lines(output: &Output) -> Vec<Value> {
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

fn text(output: Output) -> String {
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_fewest_clicks_are_counted_and_listed() {
    let folder = empty_folder("fewest");
    fs::write(folder.join("ring.mbf"), RING).unwrap();
    let report = &lines(&stats(&folder, "--fewest --json ring.mbf"))[0];
    assert_eq!([&report["bbbv"], &report["fewest"], &report["fewest_exact"]], [&json!(8), &json!(5), &json!(true)]);
    let clicks = report["fewest_clicks"].as_array().unwrap();
    assert_eq!([&clicks[0][0], &clicks[1], &clicks[2][0]], [&json!("open"), &json!(["flag", 1, 1]), &json!("chord")]);
    assert_eq!(clicks.len(), 5);

    let words = text(stats(&folder, "--fewest ring.mbf"));
    assert!(words.contains("Fewest clicks       5\n") && words.contains("2. flag (1, 1)\n"), "{words}");
    assert!(!text(stats(&folder, "--json ring.mbf")).contains("fewest"));
}

#[test]
fn a_bound_is_marked() {
    let folder = empty_folder("bound");
    let layout = Layout::deal(Size::new(100, 100, 2000).unwrap(), FirstClick::Safe, Cell::new(0, 0), 1);
    fs::write(folder.join("large.mbf"), mbf::write(&layout).unwrap()).unwrap();
    assert_eq!(lines(&stats(&folder, "--fewest --json large.mbf"))[0]["fewest_exact"], false);
    assert!(text(stats(&folder, "--fewest large.mbf")).contains("Fewest clicks       at most "));
}

#[test]
fn a_folder_stands_for_the_games_in_it_and_below_it() {
    let folder = empty_folder("stats-folder");
    fs::create_dir_all(folder.join("games/more")).unwrap();
    fs::create_dir(folder.join("none")).unwrap();
    for (name, bytes) in [("a.mbf", &RING[..]), ("b.avf", b"bad"), ("more/c.mbf", &RING), ("notes.md", b"")] {
        fs::write(folder.join("games").join(name), bytes).unwrap();
    }
    let output = stats(&folder, "--json games none");
    let reports = lines(&output);
    let files: Vec<_> = reports.iter().map(|report| Path::new(report["file"].as_str().unwrap())).collect();
    assert_eq!(files, ["games/a.mbf", "games/b.avf", "games/more/c.mbf", "none"].map(Path::new));
    assert_eq!([&reports[0]["bbbv"], &reports[2]["bbbv"]], [8, 8]);
    assert!(reports[1]["error"].is_string() && output.status.code() == Some(1));
    assert_eq!(reports[3]["error"], "the folder holds no replay and no board");
}
