//! Tests of `minefield solve`, run as a user runs it.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Output, Stdio},
};

use minefield::{Cell, FirstClick, Layout, Seen, Size, VisibleBoard, formats::mine};
use serde_json::{Value, json};

const ONE_TWO_ONE: &str = "3x2x2\n121\nHHH\n";
const FIFTY_FIFTY: &str = "4x2x1\n001H\n001H\n";

fn start(arguments: &[&str]) -> Child {
    let mut program = Command::new(env!("CARGO_BIN_EXE_minefield"));
    program.args(arguments).current_dir(env!("CARGO_TARGET_TMPDIR"));
    program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run(arguments: &[&str], input: &str) -> Output {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn json_lines(output: &Output) -> Vec<Value> {
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

#[track_caller]
fn check_last_step(position: &str, expected: &str) {
    let answers = json_lines(&run(&["solve", "--explain", "--json", "-"], &position.replace(' ', "\n")));
    assert_eq!(answers[0]["steps"].as_array().unwrap().last().unwrap()["text"], expected);
}

#[test]
fn json_has_the_promised_keys() {
    let output = run(&["solve", "--json", "--explain", "-"], "3x1x1\n0HH\n");
    let text = "The 0 at (0,0) touches no mine, so (1,0) is safe.";
    let step = json!({
        "numbers": [[0, 0]], "total": false, "safe": [[1, 0]], "mines": [], "text": text,
        "pattern": "satisfied", "lines": [text],
    });
    let answer = json!({
        "file": "-", "exact": true, "probability": [[null, 0.0, 1.0]],
        "safe": [[1, 0]], "mines": [[2, 0]], "best": [1, 0], "steps": [step],
    });
    assert_eq!((output.status.code(), json_lines(&output)), (Some(0), vec![answer]));
}

#[test]
fn text_output_draws_the_board() {
    let board = "-: 4x2x1, exact odds
       0   1   2   3
  0|   .   .   1 50%
  1|   .   .   1 50%
Proved safe (S): 0. Proved mines (*): 0.
The best guess is (3, 0), with a risk of 50.0%.

";
    assert_eq!(String::from_utf8(run(&["solve", "-"], FIFTY_FIFTY).stdout).unwrap(), board);
}

#[test]
fn steps_are_put_in_words() {
    check_last_step("5x1x2 1H1HH", "The 1 at (2,0) already has its mine, so (3,0) is safe.");
    check_last_step(
        "4x1x1 H1HH",
        "1 mine is left to find. The 1 at (1,0) touches only (0,0) and (2,0). Call them A. They hold its one mine. The \
         last mine is in A, so (3,0) is safe.",
    );
}

#[test]
fn text_output_walks_each_step_under_its_name() {
    let output = run(&["solve", "--explain", "-"], "6x5x8\nHHHHHH\nHH112H\nHH2022\nHH102H\nHH102H\n");
    let walk = "1. The 1-2 pattern.
   The 1 at (2,1) touches group A [(1,1) and (1,2)]. It needs only 1 mine, so A holds at most 1.
   The 2 at (2,2) needs 2 mines. It touches all of A, which holds at most 1 mine.
   The 2 at (2,2) must get 1 mine outside A, and has only one cell there. So (1,3) is a mine.
   The 2 at (2,2) still needs 1 mine, and has only A left. So A holds exactly 1.
   The 1 at (2,1) gets the mine that it needs from A, so (1,0), (2,0) and (3,0) are safe.
Open (1, 0).
";
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains(walk), "{text}");
}

#[test]
fn every_line_is_short_and_the_best_cell_is_the_one_explained() {
    let size = Size::new(7, 6, 11).unwrap();
    let scattered = |seed: u64| {
        let [layout, shown] = [seed, !seed].map(|seed| Layout::deal(size, FirstClick::Safe, Cell::new(0, 0), seed));
        let mut position = VisibleBoard::new(size);
        for cell in shown.mines().filter(|&cell| !layout.is_mine(cell)) {
            position.set(cell, Seen::Number(size.neighbours(cell).filter(|&near| layout.is_mine(near)).count() as u8));
        }
        mine::write(&position)
    };
    let input = Path::new(env!("CARGO_TARGET_TMPDIR")).join("scattered.txt");
    fs::write(&input, (0..500).map(scattered).collect::<Vec<_>>().join("\n")).unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_minefield"));
    let output = program.args(["solve", "--explain", "--json", "-"]).stdin(fs::File::open(input).unwrap()).output();

    let mut patterns = std::collections::BTreeSet::new();
    for answer in json_lines(&output.unwrap()) {
        let steps = answer["steps"].as_array().unwrap();
        assert!(steps.last().is_none_or(|step| step["safe"].as_array().unwrap().contains(&answer["best"])), "{answer}");
        for step in steps {
            patterns.insert(step["pattern"].to_string());
            let mut lines = step["lines"].as_array().unwrap().iter().map(|line| line.as_str().unwrap());
            assert!(lines.all(|line| (3..=25).contains(&line.split(' ').count())), "{step}");
        }
    }
    assert!(patterns.len() >= 8, "{patterns:?}");
}

#[test]
fn a_bad_file_is_named_and_the_others_are_solved() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::write(folder.join("short.mine"), "3x2x2\n121\nHH\n").unwrap();
    fs::write(folder.join("impossible.mine"), "2x1x1\n2H\n").unwrap();
    fs::write(folder.join("good.mine"), ONE_TWO_ONE).unwrap();
    let output = run(&["solve", "--json", "short.mine", "impossible.mine", "missing.mine", "good.mine"], "");
    let lines = json_lines(&output);
    let error = "line 3: this row has 2 cells, where the board has 3 columns";
    assert_eq!(lines[0], json!({ "file": "short.mine", "error": error }));
    assert_eq!(lines[1]["error"], "the number at column 0, row 0 has too few covered cells around it");
    assert!(lines[2]["error"].is_string());
    assert_eq!(lines[3]["best"], json!([1, 1]));
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn empty_input_is_refused_on_standard_error() {
    let output = run(&["solve", "-"], "");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8(output.stderr).unwrap().contains("COLUMNSxROWSxMINES"));
}

#[test]
fn bad_usage_ends_with_2() {
    for arguments in [&[][..], &["solve"], &["solve", "--quick", "-"], &["dance"]] {
        assert_eq!(run(arguments, "").status.code(), Some(2), "{arguments:?}");
    }
    for flag in ["--help", "--version"] {
        assert_eq!(run(&[flag], "").status.code(), Some(0));
    }
}

#[test]
fn a_bot_gets_each_answer_before_it_sends_the_next_position() {
    let mut child = start(&["solve", "--json", "-"]);
    let (mut input, mut answers) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (position, key) in [(ONE_TWO_ONE, "best"), ("2x2x1\n1Z\nHH\n", "error"), (FIFTY_FIFTY, "best")] {
        input.write_all(position.as_bytes()).unwrap();
        let answer: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
        assert!(!answer[key].is_null(), "{answer}");
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = start(&["solve", "-"]);
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(FIFTY_FIFTY.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}
