//! Every line of the walks of hints, explanations and verdicts, on seeded positions.

use std::{collections::HashSet, mem};

use minefield::{
    Cell, Seen, Size, VisibleBoard,
    coach::{
        self, Claim,
        GroupFact::{Found, Given},
        Hint,
        Holds::{AtMost, Exactly},
        Step, Verdict,
    },
    solver,
};

use crate::{
    harness::{Harness, position, scattered},
    reader::check_walk,
};

/// The flags that the numbers prove, which are the only mines that a walk may take for granted.
fn proved_flags(position: &VisibleBoard) -> Vec<Cell> {
    let analysis = solver::analyse(position).finish().unwrap();
    analysis.mines().iter().copied().filter(|&mine| position.get(mine) == Seen::Flag).collect()
}

fn verdict_step(position: &VisibleBoard, hit: Cell) -> Option<Step> {
    match coach::verdict(position, &[hit]).finish().unwrap() {
        Verdict::Provable { step, .. } | Verdict::Needless { step, .. } => Some(step),
        Verdict::Forced { .. } | Verdict::Unknown { .. } => None,
    }
}

/// Checks the walks of the explanation, of some verdicts and of a hint, and returns their steps.
pub fn check_every_line(mut position: VisibleBoard) -> Vec<Step> {
    let mut steps = coach::explain(&position).finish().unwrap();
    let mut earlier = Vec::new();
    for step in &steps {
        check_walk(&position, step, &earlier);
        earlier.extend(&step.mines);
    }

    // Some cells get a flag, rightly or wrongly, and others are clicked.
    let covered: Vec<Cell> = position.size().cells().filter(|&cell| position.get(cell) == Seen::Covered).collect();
    covered.iter().step_by(5).for_each(|&cell| position.set(cell, Seen::Flag));
    let asked = steps.len();
    steps.extend(covered.iter().skip(1).step_by(5).filter_map(|&hit| verdict_step(&position, hit)));
    if let Some(Hint::Step(step) | Hint::WrongFlag { step, .. }) = coach::hint(&position).finish().unwrap() {
        steps.push(step);
    }
    steps[asked..].iter().for_each(|step| check_walk(&position, step, &proved_flags(&position)));
    steps
}

#[test]
fn every_line_about_scattered_numbers_follows_from_what_it_shows() {
    let mut claims = HashSet::new();
    let dealt = (0..400).map(|seed| scattered(Size::new(6, 5, 6 + seed % 5).unwrap(), 9 + seed % 7, seed.into()));
    // Few positions have no short walk, so one is drawn here.
    for position in dealt.chain([position("6x5x8 HHH1HH HH111H H31011 HH111H HHH1HH")]) {
        let steps = check_every_line(position);
        claims.extend(steps.iter().flat_map(|step| &step.walk.lines).map(|line| mem::discriminant(&line.claim)));
    }
    assert_eq!(claims.len(), 25, "some kind of line was never checked");
}

#[test]
fn every_line_of_the_hints_in_a_game_follows_from_what_it_shows() {
    let mut compared = 0;
    // The last size is large enough for hints to be sought locally.
    for (size, games) in [(Size::INTERMEDIATE, 10), (Size::EXPERT, 10), (Size::new(40, 40, 300).unwrap(), 3)] {
        for seed in 0..games {
            let (mut harness, mut flags) = (Harness::new(size, seed), Vec::new());
            while let Some(Hint::Step(step)) = coach::hint(&harness.position).finish().unwrap() {
                check_walk(&harness.position, &step, &flags);
                assert_eq!(step.walk.premises, 0, "a hint counts only flags");
                compared += usize::from(step.numbers.len() > 1);
                flags.extend(step.walk.mines());
                flags.iter().for_each(|&mine| harness.position.set(mine, Seen::Flag));
                harness.open(&step.walk.safe());
            }
            assert!(solver::analyse(&harness.position).finish().unwrap().safe().is_empty(), "{size}, seed {seed}");
        }
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn on_a_flooded_board_each_provable_mine_gets_a_local_walk_that_proves_the_mines_it_counts() {
    let position = Harness::new(Size::new(80, 80, 500).unwrap(), 1).position;
    let analysis = solver::analyse(&position).finish().unwrap();
    assert!(analysis.mines().len() > 200);
    for &mine in analysis.mines() {
        let step = verdict_step(&position, mine).unwrap();
        check_walk(&position, &step, &[]);
        assert!(step.mines.contains(&mine) && (step.total || step.walk.lines.len() < 60), "{step:?}");
    }
}

#[test]
fn a_verdict_proves_the_unflagged_mines_first() {
    let step = verdict_step(&position("6x1x2 1H1HHH"), Cell::new(5, 0)).unwrap();
    let claims: Vec<Claim> = step.walk.lines.iter().map(|line| line.claim).collect();
    assert_eq!((step.walk.premises, claims), (1, vec![Claim::Filled { needs: 1 }, Claim::Satisfied]));
    assert_eq!(verdict_step(&position("6x1x2 1F1HHH"), Cell::new(5, 0)).unwrap().walk.premises, 0);
}

/// A 1-2 in which "at most 1" becomes "exactly 1".
fn one_two() -> (VisibleBoard, Step) {
    let position = position("6x5x8 HHHHHH HH112H HH2022 HH102H HH102H");
    let step = coach::explain(&position).finish().unwrap().remove(0);
    (position, step)
}

#[test]
fn a_bound_is_said_to_become_exact_before_it_is_used_so() {
    let (_, step) = one_two();
    let told = |line: &coach::Line| (line.groups[0].letter.to_string(), line.groups[0].fact);
    let facts = [Found(AtMost(1)), Given(AtMost(1)), Given(AtMost(1)), Found(Exactly(1)), Given(Exactly(1))];
    assert_eq!(step.walk.lines.iter().map(told).collect::<Vec<_>>(), facts.map(|fact| ("A".to_owned(), fact)));
}

/// The reader holds every walk in these tests to this rule.
#[test]
#[should_panic(expected = "it uses a bound that was not stated")]
fn no_line_may_use_a_bound_that_no_earlier_line_has_stated() {
    let (position, mut step) = one_two();
    step.walk.lines.retain(|line| !matches!(line.claim, Claim::GroupsFull { .. }));
    check_walk(&position, &step, &[]);
}
