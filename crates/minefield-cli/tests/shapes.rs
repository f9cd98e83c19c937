//! Tests of `minefield shape`, and of the other commands on shapes, run as a user runs them.

use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use minefield::Neighbourhood;
use serde_json::{Value, json};

fn run(arguments: &str, input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minefield"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn line(arguments: &str, input: &str) -> Value {
    let output = run(&format!("{arguments} --json"), input);
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn shape_lists_each_cell_with_its_corners_and_neighbours() {
    let board = line("shape 3x2x1:hexagons", "");
    assert_eq!([&board["columns"], &board["rows"], &board["mines"]], [3, 2, 1]);
    let cells = board["cells"].as_array().unwrap();
    assert!(cells.len() == 6 && cells.iter().all(|cell| cell["corners"].as_array().unwrap().len() == 6));
    assert_eq!([&cells[3]["cell"], &cells[3]["neighbours"]], [&json!([0, 1]), &json!([[0, 0], [1, 0], [1, 1]])]);
    let square = json!([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]);
    assert_eq!(line("shape 1x1x0", "")["cells"][0]["corners"], square);
}

#[test]
fn a_size_that_cannot_be_is_told_what_would_work() {
    for (size, advice) in [("expert:circles", "hexagons, triangles"), ("9x9x10:triangles:wrap", "is 10x10")] {
        for command in ["shape", "generate --size", "autoplay --size"] {
            let output = run(&format!("{command} {size}"), "");
            assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(advice), "{output:?}");
        }
    }
}

#[test]
fn generate_and_autoplay_take_every_shape() {
    for neighbourhood in Neighbourhood::all() {
        let size = format!("beginner:{neighbourhood}");
        let board = line(&format!("generate --size {size} --grade pair --seed 1"), "");
        assert_eq!(board["rows"].to_string().matches('*').count(), line(&format!("shape {size}"), "")["mines"]);
        assert_eq!(line(&format!("autoplay --size {size} --fair --games 5"), "")["wins"], 5);
    }
}

#[test]
fn solve_reads_the_shape_from_the_first_line() {
    assert_eq!(line("solve -", "3x2x1:hexagons\n0HH\nHHH\n")["safe"], json!([[1, 0], [0, 1]]));
    assert_eq!(line("solve -", "3x2x1:knight\n0HH\nHHH\n")["safe"], json!([[2, 1]]));
}
