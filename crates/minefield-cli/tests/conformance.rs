//! Tests the program against the reference positions and replays in `../shared`, or in `MINESWEEPER_SHARED`.

#[path = "conformance/long_pocket.rs"]
mod long_pocket;

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde::Deserialize;

type Coordinates = [usize; 2];

#[derive(Deserialize)]
struct Expected {
    probability: Vec<Vec<Option<f64>>>,
}

#[derive(Deserialize)]
struct Answer {
    exact: bool,
    probability: Vec<Vec<Option<f64>>>,
    safe: Vec<Coordinates>,
    mines: Vec<Coordinates>,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
struct Step {
    safe: Vec<Coordinates>,
    mines: Vec<Coordinates>,
}

fn shared(folder: &str) -> PathBuf {
    let beside_the_workspace = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    env::var_os("MINESWEEPER_SHARED").map_or_else(beside_the_workspace, PathBuf::from).join(folder)
}

#[test]
fn every_replay_has_its_expected_figures() {
    let folder = shared("replays");
    let table = fs::read_to_string(folder.join("expected.tsv"))
        .unwrap_or_else(|error| panic!("no figures in {}: {error}; set MINESWEEPER_SHARED", folder.display()));
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split('\t').collect()).collect();
    assert!(rows.len() > 1);
    for row in &rows[1..] {
        let mut program = Command::new(env!("CARGO_BIN_EXE_minefield"));
        let output = program.args(["stats", "--json"]).arg(folder.join(row[0])).output().unwrap();
        let found: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        for (&key, &expected) in rows[0].iter().zip(row).filter(|&(_, &cell)| cell != "-") {
            if !["name", "version", "checked_against", "notes"].contains(&key) {
                assert_eq!(found[key].to_string().trim_matches('"'), expected, "{key} in {found}");
            }
        }
    }
}

/// Converts the bytes to RAWVF, and returns the text.
fn as_text(name: &str, bytes: &[u8]) -> String {
    let from = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let to = from.with_extension("rawvf");
    fs::remove_file(&to).ok();
    fs::write(&from, bytes).unwrap();
    assert!(
        Command::new(env!("CARGO_BIN_EXE_minefield"))
            .arg("convert")
            .args([from, to.clone()])
            .status()
            .unwrap()
            .success()
    );
    fs::read_to_string(to).unwrap()
}

#[test]
fn each_old_format_keeps_its_date_and_a_density_game_its_mode() {
    let read = |name| fs::read(shared("replays").join(name)).unwrap();
    for (name, date) in [
        ("avf-01.avf", "2018-04-17T19:45:57"),
        ("rmv-01.rmv", "2012-04-20T22:43:56"),
        ("mvf-02.mvf", "2013-05-22T15:12:19"),
        ("evf-01.evf", "2024-08-10T18:06:28"),
    ] {
        let text = as_text(name, &read(name));
        assert!(text.contains(&format!("Timestamp: {date}")), "{text:.300}");
    }
    assert!(!as_text("mvf-01.mvf", &read("mvf-01.mvf")).contains("Timestamp"));

    // The mode's byte follows the date and the level.
    let mut dense = read("mvf-02.mvf");
    dense[82] = 2;
    assert!(as_text("dense.mvf", &dense).contains("Mode: Density"));
}

#[test]
fn the_files_of_the_web_tools_have_their_expected_figures() {
    let game = r#"{"mines":40,"bbbv":79,"result":"won","time_ms":18000,"left":18,"right":12,"double":16}"#;
    let dense = r#"{"width":9,"height":9,"mines":35,"bbbv":22}"#;
    for (name, expected) in [
        ("web-left-chord.rawvf", game),
        ("web-no-guess.rawvf", r#"{"mines":40,"bbbv":79,"result":"won","time_ms":18000}"#),
        ("pttacg-link.txt", r#"{"width":16,"mines":40,"bbbv":86}"#),
        ("mbf-hex.txt", r#"{"width":16,"mines":40,"bbbv":79}"#),
        ("tatham-id.txt", dense),
        ("grid.txt", dense),
        ("metasweeper-ascii.board", dense),
        ("metasweeper-emoji.board", dense),
    ] {
        let mut program = Command::new(env!("CARGO_BIN_EXE_minefield"));
        let output = program.args(["stats", "--json"]).arg(shared("inputs").join(name)).output().unwrap();
        let found: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        for (key, value) in serde_json::from_str::<BTreeMap<String, serde_json::Value>>(expected).unwrap() {
            assert_eq!(found[&key], value, "{key} in {found}");
        }
    }
}

#[test]
fn every_position_matches_its_answer() {
    let folder = shared("positions");
    let answers = fs::read(folder.join("answers.json"))
        .unwrap_or_else(|error| panic!("no answers in {}: {error}; set MINESWEEPER_SHARED", folder.display()));
    let answers: BTreeMap<String, Option<Expected>> = serde_json::from_slice(&answers).unwrap();
    let names = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<String> = names.filter(|name| name.ends_with(".mine")).collect();
    assert!(!names.is_empty() && names.len() == answers.len(), "each position has one answer");

    for name in names {
        let mut program = Command::new(env!("CARGO_BIN_EXE_minefield"));
        let output = program.args(["solve", "--json", "--explain"]).arg(folder.join(&name)).output().unwrap();
        assert_eq!(output.status.code(), Some(if answers[&name].is_some() { 0 } else { 1 }), "{name}");
        if let Some(expected) = &answers[&name] {
            check(&name, &serde_json::from_slice(&output.stdout).unwrap(), expected);
        }
    }
}

fn check(name: &str, answer: &Answer, expected: &Expected) {
    assert!(answer.exact, "{name}");
    assert_eq!(answer.probability.concat().len(), expected.probability.concat().len(), "{name}");
    for (row, risks) in expected.probability.iter().enumerate() {
        for (column, &risk) in risks.iter().enumerate() {
            let (found, cell) = (answer.probability[row][column], [column, row]);
            assert_eq!(found.is_some(), risk.is_some(), "{name} {cell:?}");
            assert!((found.unwrap_or(0.0) - risk.unwrap_or(0.0)).abs() < 1e-9, "{name} {cell:?}: {found:?}");
            assert_eq!(answer.safe.contains(&cell), risk == Some(0.0), "{name} {cell:?}");
            assert_eq!(answer.mines.contains(&cell), risk == Some(1.0), "{name} {cell:?}");
        }
    }
    for step in &answer.steps {
        assert!(step.safe.iter().all(|cell| answer.safe.contains(cell)), "{name}");
        assert!(step.mines.iter().all(|cell| answer.mines.contains(cell)), "{name}");
    }
    assert_eq!(answer.steps.last().is_some_and(|step| !step.safe.is_empty()), !answer.safe.is_empty(), "{name}");
}
