//! Tests the program against the reference positions and replays in `../shared`, or in `MINESWEEPER_SHARED`.

#[path = "conformance/long_pocket.rs"]
mod long_pocket;

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use minefield::{
    Size,
    formats::log,
    replay::{self, Format, Replay, Standing},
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
fn each_old_format_keeps_its_date_and_program_and_a_density_game_its_mode() {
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
    for (name, program) in [
        ("avf-01.avf", "Minesweeper Arbiter 0.52"),
        ("rmv-01.rmv", "Vienna Minesweeper - Home Edition - Release 2.2"),
        ("mvf-02.mvf", "Minesweeper Clone 0.97"),
        ("mvf-08.mvf", "Minesweeper Clone 2007"),
    ] {
        let text = as_text(name, &read(name));
        assert!(text.contains(&format!("ConvertedFrom: {program}\n")), "{text:.400}");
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
        ("pttacg-tall.txt", r#"{"width":9,"height":12,"mines":2}"#),
        ("mbf-hex.txt", r#"{"width":16,"mines":40,"bbbv":79}"#),
        ("tatham-id.txt", dense),
        ("grid.txt", dense),
        ("metasweeper-ascii.board", dense),
        ("metasweeper-emoji.board", dense),
    ] {
        assert_figures(&shared("inputs").join(name), expected);
    }
}

fn stats(file: &Path) -> serde_json::Value {
    let output = Command::new(env!("CARGO_BIN_EXE_minefield")).args(["stats", "--json"]).arg(file).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

fn assert_figures(file: &Path, expected: &str) {
    let found = stats(file);
    for (key, value) in serde_json::from_str::<BTreeMap<String, serde_json::Value>>(expected).unwrap() {
        assert_eq!(found[&key], value, "{key} in {found}");
    }
}

/// Converts the file, and returns the path of the result.
fn converted(file: &Path, extension: &str) -> PathBuf {
    let name = format!("converted-{}.{extension}", file.file_name().unwrap().display());
    let result = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let status = Command::new(env!("CARGO_BIN_EXE_minefield")).arg("convert").args([file, &result]).status().unwrap();
    assert!(status.success(), "{}", file.display());
    result
}

#[test]
fn every_replay_keeps_its_counts_when_it_is_converted() {
    let files = ["replays", "inputs"].into_iter().flat_map(|folder| fs::read_dir(shared(folder)).unwrap());
    let is_replay =
        |file: &PathBuf| file.extension().and_then(|ending| Format::from_extension(ending.to_str()?)).is_some();
    let replays: Vec<PathBuf> = files.map(|entry| entry.unwrap().path()).filter(is_replay).collect();
    assert!(!replays.is_empty());
    let keys = ["result", "time_ms", "paused", "solved_bbbv", "left", "right", "double"];
    let figures = |file: &Path| Some(stats(file)).map(|found| keys.map(|key| found[key].clone()));
    for file in replays {
        for extension in ["evf", "rawvf"] {
            assert_eq!(figures(&converted(&file, extension)), figures(&file), "{} as {extension}", file.display());
        }
    }
}

fn from_base64(text: &str) -> Vec<u8> {
    let alphabet: Vec<char> = ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['+', '/']).collect();
    let values = text.chars().filter_map(|digit| alphabet.iter().position(|&other| other == digit));
    let bits: Vec<u8> = values.flat_map(|value| (0..6).rev().map(move |bit| (value >> bit & 1) as u8)).collect();
    bits.chunks_exact(8).map(|byte| byte.iter().fold(0, |high, bit| high << 1 | bit)).collect()
}

#[test]
fn a_paused_game_with_left_click_chords_keeps_its_counts_and_its_pause() {
    let backup: serde_json::Value =
        serde_json::from_slice(&fs::read(shared("inputs").join("paused-chords.json")).unwrap()).unwrap();
    let stored = backup["replays"][backup["history"][0]["game"]["id"].as_str().unwrap()].as_str().unwrap();
    let game = Replay::of_log(log::read(Size::BEGINNER, &from_base64(stored)).unwrap(), Standing::NoGuess).unwrap();
    let expected = r#"{"result":"won","time_ms":10141,"paused":true,"left":3,"right":9,"double":23}"#;
    for (format, name, other) in [(Format::Evf, "paused.evf", "rawvf"), (Format::Rawvf, "paused.rawvf", "evf")] {
        let export = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::write(&export, replay::write(format, &game).unwrap()).unwrap();
        assert_figures(&export, expected);
        assert_figures(&converted(&export, other), expected);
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
