//! Explanations and verdicts on small seeded games, against brute force.

use std::collections::HashSet;

use minefield::{
    Cell, VisibleBoard,
    coach::{self, Step, Verdict},
    formats::mine,
};

use crate::{
    brute_force::{around, covered, frontier, mask, prove},
    harness::positions,
    reader::check_walk,
};

fn without(numbers: &[Cell], dropped: Cell) -> Vec<Cell> {
    numbers.iter().copied().filter(|&number| number != dropped).collect()
}

/// Whether the clues prove every cell of the step.
fn proves(position: &VisibleBoard, numbers: &[Cell], total: bool, known: u64, step: &Step) -> bool {
    let proved = prove(position, numbers, total, known);
    mask(position, &step.safe) & !proved.safe == 0 && mask(position, &step.mines) & !(proved.mines | known) == 0
}

fn check_sound_and_minimal(position: &VisibleBoard, step: &Step) {
    let known = mask(position, &step.known_mines);
    let context = format!("{step:?} in\n{}", mine::write(position));
    assert!(proves(position, &step.numbers, step.total, known, step), "unsound: {context}");
    assert!(!step.total || !proves(position, &step.numbers, false, known, step), "needless total: {context}");
    for &number in &step.numbers {
        let fewer = without(&step.numbers, number);
        assert!(!proves(position, &fewer, step.total, known, step), "needless {number:?}: {context}");
    }
    // A single number decides all of its cells, and the step must not leave any out.
    if let (&[number], false) = (&step.numbers[..], step.total) {
        let decided = known | mask(position, &step.safe) | mask(position, &step.mines);
        assert_eq!(decided, around(position, &[number]), "incomplete: {context}");
    }
}

/// Whether these steps end in a safe cell, when each passes on only the mines that it lists.
fn lead_to_safety(position: &VisibleBoard, steps: &[Step]) -> bool {
    let mut known = 0;
    steps.iter().any(|step| {
        let proved = prove(position, &step.numbers, step.total, known);
        known |= proved.mines & mask(position, &step.mines);
        proved.safe & mask(position, &step.safe) != 0
    })
}

/// Whether steps of at most `most_numbers` numbers, which is 1 or 2, can reach a safe cell.
fn is_within_reach(position: &VisibleBoard, most_numbers: usize) -> bool {
    let numbers = frontier(position);
    let pairs = numbers.iter().flat_map(|&a| numbers.iter().filter(move |&&b| a < b).map(move |&b| vec![a, b]));
    let sets: Vec<_> = numbers.iter().map(|&a| vec![a]).chain(pairs).filter(|set| set.len() <= most_numbers).collect();
    let mut known = 0;
    loop {
        let before = known;
        for set in &sets {
            let proved = prove(position, set, false, known);
            if proved.safe != 0 {
                return true;
            }
            known |= proved.mines;
        }
        if known == before {
            return false;
        }
    }
}

/// Checks the explanation of a position, and returns it.
pub fn check_steps(position: &VisibleBoard) -> Vec<Step> {
    let (steps, text) = (coach::explain(position).finish().unwrap(), mine::write(position));
    assert_eq!(lead_to_safety(position, &steps), prove(position, &frontier(position), true, 0).safe != 0);
    let mut earlier = 0;
    for (index, step) in steps.iter().enumerate() {
        check_sound_and_minimal(position, step);
        assert_eq!(mask(position, &step.known_mines) & !earlier, 0, "unproved mines in\n{text}");
        check_walk(position, step, &steps[..index].iter().flat_map(|step| step.mines.clone()).collect::<Vec<_>>());
        earlier |= mask(position, &step.mines);
        let others = [&steps[..index], &steps[index + 1..]].concat();
        assert!(!lead_to_safety(position, &others), "step {index} is needless in\n{text}");
        let could_be_first = proves(position, &step.numbers, step.total, 0, step) && !step.total;
        assert!(!could_be_first || steps[0].numbers.len() <= step.numbers.len(), "wrong order in\n{text}");
    }
    for most in [1, 2] {
        let is_simple = !steps.is_empty() && steps.iter().all(|step| !step.total && step.numbers.len() <= most);
        assert_eq!(is_simple, is_within_reach(position, most), "{text}");
    }
    steps
}

#[test]
fn steps_are_sound_minimal_needed_and_simplest() {
    let mut patterns = HashSet::new();
    for position in positions(600) {
        patterns.extend(check_steps(&position).iter().map(|step| step.walk.pattern));
    }
    assert!(patterns.len() >= 8, "the games call for too few patterns: {patterns:?}");
}

#[test]
fn a_verdict_agrees_with_brute_force_for_every_cell() {
    for position in positions(60) {
        let truth = prove(&position, &frontier(&position), true, 0);
        for hit in position.size().cells().filter(|&cell| mask(&position, &[cell]) & covered(&position) != 0) {
            let is_provable = truth.mines & mask(&position, &[hit]) != 0;
            let step = match coach::verdict(&position, &[hit]).finish().unwrap() {
                Verdict::Provable { mine, step } if mine == hit && step.mines.contains(&hit) => step,
                Verdict::Needless { step, .. } if !is_provable && !step.safe.is_empty() => step,
                // The tests of pockets check which guesses are forced.
                Verdict::Forced { .. } if !is_provable => continue,
                wrong => panic!("{wrong:?} for {hit:?} in\n{}", mine::write(&position)),
            };
            assert_eq!(mask(&position, &step.known_mines) & !truth.mines, 0);
            check_sound_and_minimal(&position, &step);
            check_walk(&position, &step, &[]);
        }
    }
}
