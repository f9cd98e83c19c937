//! Tests of the grade, which is the simplest logic that clears a board.

use std::collections::HashSet;

use minefield::*;

use crate::{pictures::layout, reference_grader};

fn from_corner(picture: &str) -> Option<Grade> {
    generator::grade(&layout(picture), Cell::new(0, 0)).finish()
}

#[test]
fn mines_need_not_be_found() {
    assert_eq!(from_corner("..**"), Some(Grade::Single));
}

#[test]
fn one_two_one_takes_a_pair() {
    assert_eq!(from_corner("... ... *.*"), Some(Grade::Pair));
}

#[test]
fn the_mine_total_is_deep() {
    assert_eq!(from_corner("..*."), Some(Grade::Deep));
}

#[test]
fn a_fifty_fifty_has_no_grade() {
    assert_eq!(from_corner("..* ..."), None);
}

#[test]
fn a_start_on_a_mine_or_off_the_board_has_no_grade() {
    assert_eq!(from_corner("*.."), None);
    assert_eq!(generator::grade(&layout("..."), Cell::new(3, 0)).finish(), None);
}

#[test]
fn random_boards_get_the_same_grade_as_from_the_reference_grader() {
    let mut seen = HashSet::new();
    for size in ["9x9x12", "6x5x7", "12x2x3", "1x9x1", "3x14x7"].map(|size| size.parse::<Size>().unwrap()) {
        for (seed, first) in (0..300).zip(size.cells().collect::<Vec<_>>().into_iter().cycle()) {
            let layout = Layout::deal(size, FirstClick::Opening, first, seed);
            let grade = generator::grade(&layout, first).finish();
            assert_eq!(grade, reference_grader::grade(&layout, first), "{size}, seed {seed}");
            seen.insert(grade);
        }
    }
    assert_eq!(seen.len(), 4);
}
