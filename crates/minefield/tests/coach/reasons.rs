//! One drawn position for each shape of argument.

use minefield::{
    Cell,
    coach::{self, Bound, Reason, Verdict},
};

use crate::harness::{draw, position};

/// Checks the drawings of the steps, and gives the reason of the last.
#[track_caller]
fn check(picture: &str, expected: &[&str]) -> Option<Reason> {
    let position = position(picture);
    let mut steps = coach::explain(&position).finish().unwrap();
    assert_eq!(steps.iter().map(|step| draw(step, &position)).collect::<Vec<_>>(), expected);
    steps.pop().map(|step| step.reason)
}

#[test]
fn a_mine_is_proved_only_if_the_safe_cell_needs_it() {
    assert_eq!(check("8x1x3 1H1HHHH1", &["1*......", ".k1S...."]), Some(Reason::Satisfied { number: 1 }));
}

#[test]
fn flags_change_nothing() {
    check("5x1x2 1F1FH", &["1*...", ".k1S."]);
}

#[test]
fn without_a_safe_cell_there_are_no_steps() {
    check("6x1x2 1HHHHH", &[]);
}

#[test]
fn one_number_is_compared_with_two() {
    let reason = check("6x5x8 HHHHHH HH313H HH102H HH222H HHHHHH", &[".*..S. ..31.. ..1... .S.... ......"]);
    let Some(Reason::Compared { needing, needed: 3, limiting, allowed: 2, shared }) = reason else {
        panic!("{reason:?}")
    };
    assert_eq!((needing, limiting.len(), shared.len()), (vec![Cell::new(2, 1)], 2, 4));
}

#[test]
fn numbers_use_up_the_total() {
    assert_eq!(check("8x1x2 H1HHH1HH", &[".1.S.1.S"]), Some(Reason::TotalUsedUp { left: 2 }));
    assert_eq!(check("4x1x1 1HHH", &["1*..", ".kSS"]), Some(Reason::TotalUsedUp { left: 0 }));
}

#[test]
fn the_total_overflows_the_numbers() {
    let position = position("5x1x3 H1HHH");
    let verdict = coach::verdict(&position, &[Cell::new(4, 0)]).finish().unwrap();
    let Verdict::Provable { step, .. } = verdict else { panic!("{verdict:?}") };
    assert_eq!(draw(&step, &position), ".1.**");
    assert_eq!(step.reason, Reason::TotalOverflows { left: 3, allowed: 1 });
}

#[test]
fn a_shared_mine_would_leave_the_total_short() {
    let reason = check("6x5x8 112HHH 1H223H 22101H H1123H 111HHH", &["...... ....3. .....S ....3. ......"]);
    assert_eq!(reason, Some(Reason::BreaksTotal { left: 8, would_hold: Bound::AtMost(7) }));
}

#[test]
fn a_ring_of_numbers_takes_a_proof_by_cases() {
    let reason = check("6x5x8 HHHHHH HH111H HH101H HH111H HHHHHH", &["...... ..111. .S..1. ..111. ......"]);
    assert_eq!(reason, Some(Reason::BreaksNumber { number: Cell::new(3, 3), needed: 1, would_get: Bound::AtMost(0) }));
}
