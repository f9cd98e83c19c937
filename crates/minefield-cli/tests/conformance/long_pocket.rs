//! The 50/50 of `inputs/long-5050.*`, which spans 18 cells.

use std::{fs, process::Command};

use minefield::{
    Cell, Layout, Seen, Size, VisibleBoard,
    coach::{self, Fairness, MoveKind, Verdict},
};
use serde_json::{Value, json};

use crate::shared;

#[test]
fn the_review_calls_the_long_50_50_forced() {
    let mut program = Command::new(env!("CARGO_BIN_EXE_minefield"));
    let output = program.args(["review", "--json"]).arg(shared("inputs").join("long-5050.rawvf")).output().unwrap();
    let found: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(found["marks"], json!([{ "time_ms": 1000, "kind": "forced", "cells": [[1, 0]], "risk": 0.5 }]));
}

#[test]
fn both_sides_of_the_long_50_50_are_safe_in_fair_and_strict() {
    let text = fs::read_to_string(shared("inputs").join("long-5050.txt")).unwrap();
    let (size, rows) = (Size::new(26, 4, 9).unwrap(), Vec::from_iter(text.lines().map(str::as_bytes)));
    let is_mine = |cell: &Cell| rows[usize::from(cell.row)][usize::from(cell.column)] == b'*';
    let layout = Layout::new(size, size.cells().filter(is_mine)).unwrap();
    // The click at (0, 3) opens all but the top row.
    let mut position = VisibleBoard::new(size);
    for cell in size.cells().filter(|cell| cell.row > 0) {
        position.set(cell, Seen::Number(size.neighbours(cell).filter(is_mine).count() as u8));
    }
    for guess in [Cell::new(0, 0), Cell::new(1, 0)] {
        for fairness in [Fairness::Fair, Fairness::Strict] {
            let ruling = coach::rule(&position, &layout, &[guess], fairness, 0).finish().unwrap();
            assert_eq!(ruling.kind, MoveKind::ForcedGuess);
            assert!(!ruling.redrawn.as_ref().unwrap_or(&layout).is_mine(guess));
        }
        let judgement = coach::judge(&position, &[guess]).finish().unwrap();
        assert!(matches!(judgement.verdict, Verdict::Forced { risk: 0.5, .. }), "{judgement:?}");
        assert_eq!(judgement.pocket.len(), 18);
    }
}
