//! One drawn position for each shape of argument.

use minefield::{
    Cell,
    coach::{
        self,
        Claim::{self, *},
        Holds::*,
        Step, Verdict,
    },
};

use crate::{
    harness::{draw, position},
    reader::check_walk,
};

/// Checks the drawings of the steps and every line of their walks, and returns the claims of the last walk.
#[track_caller]
fn check(picture: &str, expected: &[&str]) -> Vec<Claim> {
    let position = position(picture);
    let steps = coach::explain(&position).finish().unwrap();
    assert_eq!(steps.iter().map(|step| draw(step, &position)).collect::<Vec<_>>(), expected);
    steps.iter().for_each(|step| check_walk(&position, step, &step.known_mines));
    steps.last().map(claims).unwrap_or_default()
}

fn claims(step: &Step) -> Vec<Claim> {
    step.walk.lines.iter().map(|line| line.claim).collect()
}

#[test]
fn a_mine_is_proved_only_if_the_safe_cell_needs_it() {
    assert_eq!(check("8x1x3 1H1HHHH1", &["1*......", ".k1S...."]), [Satisfied]);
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
    let claims = check("6x5x8 HHHHHH HH313H HH102H HH222H HHHHHH", &[".*..S. ..31.. ..1... .S.... ......"]);
    assert_eq!(
        claims,
        [
            Bounds { needs: 1, holds: AtMost(1) },
            Bounds { needs: 1, holds: AtMost(1) },
            Weighs { needs: 3, given: AtMost(2) },
            FilledBeyondGroups { needs: 3, in_groups: 2 },
            GroupsFull { needs: 2, each: 1 },
            SatisfiedByGroups { needs: 1 },
            SatisfiedByGroups { needs: 1 }
        ]
    );
}

#[test]
fn numbers_use_up_the_total() {
    assert_eq!(check("4x1x1 1HHH", &["1*..", ".kSS"]), [MinesLeft { left: 0 }, TotalUsedUp { left: 0 }]);
    assert_eq!(
        check("8x1x2 H1HHH1HH", &[".1.S.1.S"]),
        [
            MinesLeft { left: 2 },
            Bounds { needs: 1, holds: Exactly(1) },
            Bounds { needs: 1, holds: Exactly(1) },
            GroupsHold { holds: Exactly(2) },
            TotalUsedUp { left: 2 }
        ]
    );
}

#[test]
fn the_total_overflows_the_numbers() {
    let position = position("5x1x3 H1HHH");
    let verdict = coach::verdict(&position, &[Cell::new(4, 0)]).finish().unwrap();
    let Verdict::Provable { step, .. } = verdict else { panic!("{verdict:?}") };
    assert_eq!(draw(&step, &position), ".1.**");
    assert_eq!(
        claims(&step),
        [MinesLeft { left: 3 }, Bounds { needs: 1, holds: Exactly(1) }, TotalFills { left: 3, in_groups: 1 }]
    );
}

#[test]
fn a_shared_mine_would_leave_the_total_short() {
    let claims = check("6x5x8 112HHH 1H223H 22101H H1123H 111HHH", &["...... ....3. .....S ....3. ......"]);
    assert_eq!(
        claims,
        [
            MinesLeft { left: 8 },
            Bounds { needs: 3, holds: Exactly(3) },
            Bounds { needs: 3, holds: AtMost(3) },
            GroupsHold { holds: AtMost(6) },
            TotalFills { left: 8, in_groups: 6 },
            GroupsFull { needs: 6, each: 3 },
            SatisfiedByGroups { needs: 3 }
        ]
    );
}

#[test]
fn a_ring_of_numbers_takes_a_proof_by_cases() {
    let claims = check("6x5x8 HHHHHH HH111H HH101H HH111H HHHHHH", &["...... ..111. .S..1. ..111. ......"]);
    assert_eq!(
        claims,
        [
            Suppose,
            Satisfied,
            Filled { needs: 1 },
            Satisfied,
            Filled { needs: 1 },
            Satisfied,
            Filled { needs: 1 },
            TooMany { least: 2 },
            Refuted
        ]
    );
}
