//! The verdict on a fatal move.

use minefield::{
    Cell,
    coach::{self, Verdict},
    solver,
};

use crate::harness::{draw, position};

/// Checks the verdict on a position. The mines that were hit are given by their columns in the top row.
#[track_caller]
fn check(picture: &str, hit: &[u16], expected: &str) {
    let position = position(picture);
    let hit: Vec<Cell> = hit.iter().map(|&column| Cell::new(column, 0)).collect();
    let found = match coach::verdict(&position, &hit).finish().unwrap() {
        Verdict::Provable { mine, step } => format!("provable {}: {}", mine.column, draw(&step, &position)),
        Verdict::Needless { risk, step } => format!("needless at {risk:.2}: {}", draw(&step, &position)),
        Verdict::Forced { risk, best } => format!("forced at {risk:.2}, best {:.2}", best.risk),
        Verdict::Unknown { .. } => "unknown".to_owned(),
    };
    assert_eq!(found, expected);
}

#[test]
fn a_provable_mine_comes_with_its_proof() {
    check("3x2x2 HHH 121", &[0], "provable 0: *.. .21");
}

#[test]
fn of_the_mines_of_a_chord_a_provable_one_is_named() {
    check("6x1x2 1H1HHH", &[5, 1], "provable 1: 1*....");
}

#[test]
fn a_guess_beside_a_safe_cell_was_needless() {
    check("6x1x2 1H1HHH", &[5], "needless at 0.50: .k1S..");
}

#[test]
fn a_needless_guess_is_shown_the_nearest_proof() {
    check("13x1x4 0HHH1HHH1HHH0", &[3], "needless at 0.50: 0S...........");
    check("13x1x4 0HHH1HHH1HHH0", &[9], "needless at 0.50: ...........S0");
}

#[test]
fn the_best_guess_is_recognised() {
    let position = position("8x1x2 H1HHHHHH");
    let best = solver::best_guess(&position).finish().unwrap().unwrap().cell;
    let was_best = |hit| coach::judge(&position, &[hit]).finish().unwrap().was_best_guess;
    assert_eq!([best, Cell::new(0, 0)].map(was_best), [true, false]);
}

#[test]
fn a_forced_guess_is_set_beside_the_best() {
    check("8x1x2 H1HHHHHH", &[0], "forced at 0.50, best 0.20");
}

#[test]
fn a_position_past_the_budget_is_not_judged() {
    // Lone numbers that all interlock leave too many ways to count.
    let rows = ["HH".repeat(30) + "H", "H3".repeat(30) + "H"];
    let rows: Vec<&str> = rows.iter().map(String::as_str).cycle().take(61).collect();
    check(&format!("61x61x1050 {}", rows.join(" ")), &[0], "unknown");
}
