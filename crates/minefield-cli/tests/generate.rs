//! Tests of `minefield generate`, run as a user runs it.

use std::process::{Command, Output};

use minefield::{Cell, FirstClick, Grade, Layout, Size, generator};
use serde_json::{Value, json};

fn generate(options: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_minefield")).arg("generate").args(options.split(' ')).output().unwrap()
}

fn boards(options: &str) -> Vec<Value> {
    let output = generate(&format!("--json {options}"));
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn layout(size: Size, board: &Value) -> Layout {
    let is_mine =
        |cell: &Cell| board["rows"][cell.row as usize].as_str().unwrap().as_bytes()[cell.column as usize] == b'*';
    Layout::new(size, size.cells().filter(is_mine)).unwrap()
}

#[test]
fn an_ordinary_board_is_the_one_that_the_game_deals() {
    for (name, rule) in [("opening", FirstClick::Opening), ("safe", FirstClick::Safe)] {
        let board = &boards(&format!("--size expert --first-click {name} --start 29,2 --seed 7"))[0];
        let dealt = Layout::deal(Size::EXPERT, rule, Cell::new(29, 2), 7);
        assert_eq!(layout(Size::EXPERT, board), dealt);
        assert_eq!(
            board,
            &json!({"rows": board["rows"], "start": [29, 2], "seed": 7, "bbbv": dealt.bbbv(), "grade": null})
        );
    }
}

#[test]
fn a_board_has_the_grade_asked_for() {
    for (name, grade) in [("single", Grade::Single), ("pair", Grade::Pair), ("deep", Grade::Deep)] {
        let board = &boards(&format!("--size intermediate --grade {name} --seed 1"))[0];
        assert_eq!(board["grade"], name);
        assert_eq!(generator::grade(&layout(Size::INTERMEDIATE, board), Cell::new(8, 8)).finish(), Some(grade));
    }
}

#[test]
fn each_seed_gives_its_board_again() {
    for request in ["--size beginner", "--size 9x9x35 --no-guess"] {
        let first = boards(&format!("{request} --count 3 --seed {}", u64::MAX - 1));
        assert_eq!(first.len(), 3);
        for board in first {
            assert_eq!(boards(&format!("{request} --seed {}", board["seed"])), [board]);
        }
    }
}

#[test]
fn threads_change_nothing() {
    let on = |threads| boards(&format!("--size expert --no-guess --seed 1 --count 20 --threads {threads}"));
    assert_eq!(on(1), on(4));
}

#[test]
fn text_output_draws_the_board() {
    let output = generate("--size 3x1x1 --no-guess --start 0,0 --seed 5");
    assert_eq!(String::from_utf8(output.stdout).unwrap(), "seed 5, start (0, 0), 3BV 1, grade single\n..*\n\n");
}

#[test]
fn a_refusal_gives_its_cause_and_no_board() {
    for (options, status, cause) in [
        ("--size 9x9x73 --no-guess", 1, "at most 72 mines"),
        ("--size beginner --start 9,0", 1, "0,0 to 8,8"),
        ("--size beginner --start -1,0", 1, "0,0 to 8,8"),
        ("--size beginner --start middle", 2, "a column and a row"),
    ] {
        let output = generate(options);
        assert_eq!(output.status.code(), Some(status), "{options}");
        assert!(output.stdout.is_empty() && String::from_utf8(output.stderr).unwrap().contains(cause), "{options}");
    }
}

#[test]
fn fitting_draws_layouts_of_a_position_and_names_what_cannot_be() {
    let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("fitting.mine");
    std::fs::write(&file, "5x2x2\n1H1HH\n111HH\n").unwrap();
    let run = |options: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_minefield"));
        command.args(["generate", "--json", "--fitting"]).arg(&file).args(options.split(' ')).output().unwrap()
    };
    let drawn = |options| {
        let lines = String::from_utf8(run(options).stdout).unwrap();
        let rows = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["rows"].to_string());
        rows.collect::<std::collections::BTreeSet<_>>().into_iter().collect::<Vec<_>>()
    };
    assert_eq!(drawn("--count 20 --seed 1"), [r#"[".*..*","....."]"#, r#"[".*...","....*"]"#]);
    assert_eq!(drawn("--count 20 --safe 4,0"), [r#"[".*...","....*"]"#]);
    for (options, status, words) in
        [("--safe 1,0", 1, "a mine in every layout"), ("--safe 9,0", 1, "0,0 to 4,1"), ("--no-guess", 2, "--fitting")]
    {
        let refused = run(options);
        assert!(
            refused.status.code() == Some(status) && String::from_utf8(refused.stderr).unwrap().contains(words),
            "{options}"
        );
    }
    assert_eq!(
        [generate("--safe 1,1").status.code(), generate("--size expert --safe 1,1").status.code()],
        [Some(2); 2]
    );
}
