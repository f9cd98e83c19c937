//! Tests of `minefield autoplay`, run as a user runs it.

use std::process::{Command, Output};

use serde_json::Value;

fn run(options: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_minefield")).arg("autoplay").args(options.split(' ')).output().unwrap()
}

#[test]
fn threads_do_not_change_the_score() {
    let [one, two] = [1, 2].map(|threads| {
        let output = run(&format!("--json --size 9x9x20 --games 200 --seed {} --threads {threads}", u64::MAX));
        serde_json::from_slice::<Value>(&output.stdout).unwrap()
    });
    assert_eq!((&one["wins"], &one["interval"]), (&two["wins"], &two["interval"]));
    assert_eq!(one["games"], 200);
    let rate = one["wins"].as_f64().unwrap() / 200.0;
    assert!(one["interval"][0].as_f64().unwrap() < rate && rate < one["interval"][1].as_f64().unwrap());
    assert!(one["seconds"].is_f64());
}

#[test]
fn a_bad_board_ends_with_1_and_bad_usage_with_2() {
    assert_eq!(run("--size 3x3x9").status.code(), Some(1));
    assert_eq!(run("--size expert --games 0").status.code(), Some(2));
}

#[test]
fn with_forced_guesses_safe_every_game_is_won() {
    let score: Value = serde_json::from_slice(&run("--json --fair --size 9x9x20 --games 30").stdout).unwrap();
    assert_eq!(score["wins"], 30);
}
