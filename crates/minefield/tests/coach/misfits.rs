//! Positions that no layout fits, as they come up while one is edited.

use minefield::{
    Cell, Seen, Size,
    coach::{self, Misfit},
};

use crate::{
    brute_force::{around, covered, layouts},
    harness::{position, scattered},
};

fn misfit(picture: &str) -> Option<Misfit> {
    coach::misfit(&position(picture)).finish()
}

#[test]
fn each_fault_is_pointed_at() {
    assert_eq!(misfit("3x2x2 HHH 121"), None);
    assert_eq!(misfit("2x1x1 2H"), Some(Misfit::TooGreat(Cell::new(0, 0))));
    assert_eq!(misfit("6x1x2 1H0HH1"), Some(Misfit::Conflict(vec![Cell::new(0, 0), Cell::new(2, 0)])));
    assert_eq!(misfit("8x1x1 H1HHH1HH"), Some(Misfit::TooFewMines { least: 2 }));
    assert_eq!(misfit("8x1x5 H1HHH1HH"), Some(Misfit::TooManyMines { most: 4 }));
}

#[test]
fn a_changed_number_gives_the_fault_that_brute_force_finds() {
    let mut conflicts = 0;
    for seed in 0..600 {
        let mut position = scattered(Size::new(5, 4, 5).unwrap(), 13, seed);
        let numbers: Vec<Cell> = position.size().cells().filter(|&cell| position.get(cell) != Seen::Covered).collect();
        position.set(numbers[seed as usize % numbers.len()], Seen::Number(seed as u8 % 5));
        let fit = |numbers: &[Cell]| !layouts(&position, numbers, around(&position, numbers), 0).is_empty();
        let totals: Vec<u32> =
            layouts(&position, &numbers, covered(&position), 0).iter().map(|one| one.count_ones()).collect();
        let found = coach::misfit(&position).finish();
        assert_eq!(found.is_none(), totals.contains(&5), "seed {seed}");
        match found {
            Some(Misfit::TooGreat(number)) => assert!(!fit(&[number])),
            Some(Misfit::Conflict(named)) => {
                assert!(!fit(&named), "seed {seed}");
                assert!((0..named.len()).all(|spare| fit(&[&named[..spare], &named[spare + 1..]].concat())));
                conflicts += 1;
            }
            Some(Misfit::TooFewMines { least }) => assert_eq!(totals.iter().min(), Some(&least)),
            Some(Misfit::TooManyMines { most }) => assert_eq!(totals.iter().max(), Some(&most)),
            _ => assert!(fit(&numbers), "seed {seed}"),
        }
    }
    assert!(conflicts > 100, "{conflicts}");
}

#[test]
fn a_resized_position_keeps_its_top_left_corner() {
    assert_eq!(position("3x2x2 F1H 121").resized(Size::new(2, 3, 1).unwrap()), position("2x3x1 F1 12 HH"));
}
