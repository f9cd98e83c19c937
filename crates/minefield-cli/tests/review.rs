//! Tests of `minefield review`, run as a user runs it.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use serde_json::{Value, json};

/// The player flags a safe cell, and then guesses while the 1-2-1 proves three cells.
const CARELESS: &str = "Width: 5\nHeight: 5\nMines: 3\nBoard:\n00000\n00000\n0*0*0\n00000\n*0000\n\
    0.000 lc (8 8)\n0.000 lr (8 8)\n1.000 rc (72 40)\n1.100 rr (72 40)\n2.400 lc (72 72)\n2.500 lr (72 72)";
/// The player wins a 50/50.
const LUCKY: &str =
    "Width: 4\nHeight: 2\nMines: 1\nBoard:\n000*\n0000\n0.000 lc (8 8)\n0.000 lr (8 8)\n0.4 lc (56 24)\n0.5 lr (56 24)";

/// Makes a folder with these files in it.
fn folder(name: &str, files: &[(&str, &[u8])]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("review").join(name);
    for (file, bytes) in files {
        fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
        fs::write(folder.join(file), bytes).unwrap();
    }
    folder
}

fn run(folder: &Path, words: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_minefield")).current_dir(folder).args(words.split(' ')).output().unwrap()
}

fn json_lines(output: &Output) -> Vec<Value> {
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

#[test]
fn json_has_the_promised_keys() {
    let folder = folder("keys", &[("careless.rawvf", CARELESS.as_bytes()), ("lucky.rawvf", LUCKY.as_bytes())]);
    let output = run(&folder, "review --json careless.rawvf lucky.rawvf");
    let careless = json!({ "file": "careless.rawvf", "marks": [
        { "time_ms": 1000, "kind": "wrong-flag", "cells": [[4, 2]] },
        { "time_ms": 2500, "kind": "needless", "cells": [[4, 4]], "risk": 0.1 },
    ] });
    let forced = json!({ "time_ms": 500, "kind": "forced", "cells": [[3, 1]], "risk": 0.5 });
    let lucky = json!({ "file": "lucky.rawvf", "marks": [forced] });
    assert_eq!((output.status.code(), json_lines(&output)), (Some(0), vec![careless, lucky]));
}

#[test]
fn text_output_lists_the_marks() {
    let output = run(&folder("text", &[("game.rawvf", CARELESS.as_bytes())]), "review game.rawvf");
    let expected = "game.rawvf: 2 marks
    1.000 s  wrong flag at (4, 2)
    2.500 s  needless guess at (4, 4), with a risk of 10.0%

";
    assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
}

#[test]
fn a_folder_stands_for_the_replays_in_its_tree() {
    let game = LUCKY.as_bytes();
    let folder = folder("tree", &[("all/b.rawvf", game), ("all/a/c.RAWVF", game), ("all/notes.md", b"hello")]);
    let output = run(&folder, "review --json all");
    let files: Vec<PathBuf> = json_lines(&output).iter().map(|line| line["file"].as_str().unwrap().into()).collect();
    assert_eq!((output.status.code(), files), (Some(0), vec!["all/a/c.RAWVF".into(), "all/b.rawvf".into()]));
}

#[test]
fn a_bad_file_is_named_and_the_others_are_reviewed() {
    let files: [(&str, &[u8]); 4] = [
        ("board.mbf", &[2, 1, 0, 1, 0, 0]),
        ("cut.evf", &[3]),
        ("other/notes.md", b""),
        ("good.rawvf", LUCKY.as_bytes()),
    ];
    let output = run(&folder("bad", &files), "review --json board.mbf other cut.evf missing.avf good.rawvf");
    let lines = json_lines(&output);
    assert_eq!(lines[0], json!({ "file": "board.mbf", "error": "it is a board, which has no moves to review" }));
    assert_eq!(lines[1], json!({ "file": "other", "error": "the folder holds no replay" }));
    assert!(lines[2]["error"].is_string() && lines[3]["error"].is_string());
    assert_eq!((output.status.code(), &lines[4]["marks"][0]["kind"]), (Some(1), &json!("forced")));
}
