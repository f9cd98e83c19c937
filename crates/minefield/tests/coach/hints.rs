//! Hints, one at a time and over whole games.

use minefield::{
    Cell, Seen, Size,
    coach::{self, Hint},
    solver,
};

use crate::harness::{Harness, draw, position};

#[track_caller]
fn check(picture: &str, expected: &str) {
    let position = position(picture);
    let found = match coach::hint(&position).finish().unwrap() {
        Some(Hint::WrongFlag { flag, step }) => {
            format!("unflag {},{}: {}", flag.column, flag.row, draw(&step, &position))
        }
        Some(Hint::Step(step)) => draw(&step, &position),
        Some(Hint::Guess { guess, is_exact }) => format!("guess at {:.2}, exact: {is_exact}", guess.risk),
        None => "none".to_owned(),
    };
    assert_eq!(found, expected);
}

#[test]
fn a_mine_is_hinted_until_it_is_flagged() {
    check("5x1x2 1H1HH", "1*...");
    check("5x1x2 1F1HH", ".k1S.");
}

#[test]
fn a_disproved_flag_comes_first() {
    check("7x1x2 1H1FHH0", "unflag 3,0: .k1S...");
}

#[test]
fn a_flag_that_nothing_proves_is_not_trusted() {
    check("4x2x1 001F 001H", "guess at 0.50, exact: true");
}

#[test]
fn a_won_board_has_no_hint() {
    check("2x1x1 1H", "none");
}

#[test]
fn an_impossible_position_is_refused() {
    assert!(coach::hint(&position("2x1x1 2H")).finish().is_err());
}

/// Makes each hint's move, which must change something, until the hints run out or call for a guess.
fn follow_hints(harness: &mut Harness) {
    loop {
        match coach::hint(&harness.position).finish().unwrap() {
            Some(Hint::WrongFlag { flag, .. }) => {
                assert!(harness.position.get(flag) == Seen::Flag && !harness.layout.is_mine(flag));
                harness.position.set(flag, Seen::Covered);
            }
            Some(Hint::Step(step)) => {
                let moves = [&step.safe[..], &step.mines].concat();
                assert!(!moves.is_empty() && moves.iter().all(|&cell| harness.position.get(cell) == Seen::Covered));
                assert!(step.known_mines.iter().all(|&mine| harness.position.get(mine) == Seen::Flag));
                assert!(step.mines.iter().all(|&mine| harness.layout.is_mine(mine)));
                step.mines.iter().for_each(|&mine| harness.position.set(mine, Seen::Flag));
                harness.open(&step.safe);
            }
            Some(Hint::Guess { .. }) | None => return,
        }
    }
}

#[test]
fn hints_alone_open_all_that_can_be_proved() {
    let mut wins = 0;
    for (size, games) in [(Size::BEGINNER, 40), (Size::INTERMEDIATE, 10), (Size::EXPERT, 10)] {
        for seed in 0..games {
            let (mut hinted, mut solved) = (Harness::new(size, seed), Harness::new(size, seed));
            while let safe @ [_, ..] = solver::analyse(&solved.position).finish().unwrap().safe() {
                solved.open(safe);
            }
            let is_flagged_blindly =
                |cell: &Cell| size.index(*cell) % 7 == 0 && hinted.position.get(*cell) == Seen::Covered;
            for flag in size.cells().filter(is_flagged_blindly).collect::<Vec<_>>() {
                hinted.position.set(flag, Seen::Flag);
            }
            follow_hints(&mut hinted);
            assert_eq!(hinted.covered_safe_cells(), solved.covered_safe_cells(), "{size}, seed {seed}");
            wins += usize::from(hinted.covered_safe_cells().is_empty());
        }
    }
    assert!(wins >= 30, "{wins}");
}
