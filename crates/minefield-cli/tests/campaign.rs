//! `minefield campaign`.

use std::process::Command;

use minefield::Size;
use serde_json::{Value, json};

fn run(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_minefield")).arg("campaign").args(arguments).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn each_line_is_a_board_whose_open_cells_are_safe() {
    let boards: Vec<Value> = run(&["--json"]).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(boards.len(), 120);
    assert_eq!(boards[0]["rows"], json!([".*...", ".*...", ".....", "....*"]));
    for (number, board) in (1..).zip(&boards) {
        let size: Size = board["size"].as_str().unwrap().parse().unwrap();
        let rows: Vec<String> = serde_json::from_value(board["rows"].clone()).unwrap();
        let open: Vec<[usize; 2]> = serde_json::from_value(board["open"].clone()).unwrap();
        assert_eq!([rows.concat().len(), rows.concat().matches('*').count()], [size.area(), size.mines() as usize]);
        assert!(!open.is_empty() && open.iter().all(|&[column, row]| rows[row].as_bytes()[column] == b'.'));
        assert!(board["number"] == number && board["rating"].is_u64());
    }
    assert!(run(&[]).starts_with("board 1, 5x4x3, rating 560\n"));
}
