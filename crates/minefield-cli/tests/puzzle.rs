//! `minefield puzzle`.

use std::process::{Command, Output};

use minefield::{formats::mine, solver};
use serde_json::{Value, json};

fn run(arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_minefield")).arg("puzzle").args(arguments.split(' ')).output().unwrap()
}

fn puzzles(arguments: &str) -> Vec<Value> {
    let output = String::from_utf8(run(&format!("--json {arguments}")).stdout).unwrap();
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_line_is_a_whole_position_with_its_safe_cells() {
    let lines = puzzles("--pattern 1-2-1 --count 3 --seed 5");
    assert_eq!(lines.len(), 3);
    for line in &lines {
        let rows: Vec<&str> = line["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        let position = mine::read(format!("8x8x{}\n{}", line["mines"], rows.join("\n")).as_bytes()).unwrap();
        let analysis = solver::analyse(&position).finish().unwrap();
        assert_eq!(line["safe"], json!(analysis.safe().iter().map(|cell| [cell.column, cell.row]).collect::<Vec<_>>()));
        assert!(line["pattern"] == "1-2-1" && line["rating"].is_u64() && !analysis.safe().is_empty());
    }
    assert_eq!(puzzles("--pattern 1-2-1 --seed 7")[0], lines[2]);
}

#[test]
fn a_mixed_puzzle_without_a_safe_cell_has_no_pattern() {
    let lines = puzzles("--count 30 --seed 0");
    assert!(lines.iter().all(|line| line["pattern"].is_null() == (line["safe"] == json!([]))));
    assert!(lines.iter().any(|line| line["pattern"].is_null()));
}

#[test]
fn the_text_reads_as_a_position_and_an_unknown_pattern_is_bad_usage() {
    assert_eq!(mine::read(&run("--seed 1").stdout).unwrap().size().area(), 64);
    let refused = run("--pattern 1-3");
    assert_eq!(refused.status.code(), Some(2));
    assert!(String::from_utf8(refused.stderr).unwrap().contains("1-2-2-1"));
}
