//! Tests of what the no-guess generator promises.

use std::collections::HashMap;

use minefield::{
    generator::{Error, NoGuess},
    *,
};

use crate::{other_sizes::other_sizes, pictures::picture, reference_grader};

const ANY_AND_EACH: [Option<Grade>; 4] = [None, Some(Grade::Single), Some(Grade::Pair), Some(Grade::Deep)];
const CORNER: Cell = Cell::new(0, 0);

fn generate(size: &str, first: Cell, grade: Option<Grade>, seed: u64) -> Result<NoGuess, Error> {
    generator::no_guess(size.parse().unwrap(), first, grade, seed).finish()
}

fn check(size: &str, first: Cell, grade: Option<Grade>, seed: u64) {
    let request = format!("{size} from {first:?}, {grade:?}, seed {seed}");
    let board = generate(size, first, grade, seed).expect(&request);
    assert_eq!(board.layout.size(), size.parse().unwrap());
    assert!(board.layout.mines().all(|mine| !mine.touches(first)), "{request}");
    assert_eq!(reference_grader::grade(&board.layout, first), Some(board.grade), "{request}");
    assert!(grade.is_none_or(|grade| grade == board.grade), "{request}");
}

#[test]
fn the_levels_and_dense_boards_come_in_every_grade() {
    for size in ["beginner", "intermediate", "expert", "9x9x35", "16x16x99", "30x16x170"] {
        for grade in ANY_AND_EACH {
            for (seed, first) in (0..).zip([CORNER, Cell::new(4, 4), Cell::new(8, 3)]) {
                check(size, first, grade, seed);
            }
        }
    }
}

#[test]
fn a_master_board_has_its_hard_steps_on_every_shape() {
    let plain = (1..10).map(|seed| (Neighbourhood::PLAIN, seed));
    for (neighbourhood, seed) in Neighbourhood::all().map(|one| (one, 0)).chain(plain) {
        let (size, first) = (Level::Master.size(neighbourhood), Cell::new(seed as u16, 5));
        let board = generator::no_guess(size, first, Some(Grade::Deep), seed).finish().unwrap();
        let difficulty = generator::difficulty(&board.layout, first).finish().unwrap();
        assert!(difficulty.hard_steps >= Difficulty::master_steps(neighbourhood.shape), "{size}");
        assert_eq!(reference_grader::difficulty(&board.layout, first), Some(difficulty), "{size}");
    }
    assert_eq!(
        (Level::Master.size(Neighbourhood::PLAIN).to_string(), Difficulty::master_steps(Shape::Squares)),
        ("30x20x130".into(), 3)
    );
}

#[test]
fn every_neighbourhood_comes_in_every_grade() {
    // The first size is dealt, and the others are repaired.
    for size in other_sizes(10, 8, 14).chain(other_sizes(10, 8, 26)).chain(other_sizes(20, 16, 96)) {
        for (seed, grade) in (0..).zip(ANY_AND_EACH) {
            let (first, request) = (Cell::new(4, 3), format!("{size}, {grade:?}"));
            let board = generator::no_guess(size, first, grade, seed).finish().expect(&request);
            assert_eq!(board.layout.size(), size);
            assert!(size.block(first).all(|near| !board.layout.is_mine(near)), "{request}");
            assert_eq!(reference_grader::grade(&board.layout, first), Some(board.grade), "{request}");
            assert!(grade.is_none_or(|grade| grade == board.grade), "{request}");
        }
    }
}

#[test]
fn a_random_board_of_any_neighbourhood_gets_the_grade_of_the_reference() {
    for seed in 0..60 {
        for size in other_sizes(8, 6, 4 + seed % 9) {
            let layout = Layout::deal(size, FirstClick::Opening, CORNER, seed.into());
            let grade = generator::grade(&layout, CORNER).finish();
            assert_eq!(grade, reference_grader::grade(&layout, CORNER), "{size}, seed {seed}");
        }
    }
}

#[test]
fn any_cell_can_be_first() {
    for (seed, first) in (0..).zip(Size::BEGINNER.cells()) {
        check("9x9x35", first, None, seed);
    }
}

#[test]
fn a_large_board_comes_in_every_grade() {
    for grade in ANY_AND_EACH {
        check("100x100x2000", Cell::new(50, 50), grade, 1);
    }
}

#[test]
fn odd_sizes_work() {
    for size in ["1x1x0", "9x9x0", "1x30x1", "30x1x28", "3x60x30", "9x9x77"] {
        check(size, CORNER, None, 1);
    }
}

#[test]
fn the_largest_board_comes_in_slices_with_progress() {
    let first = Cell::new(999, 999);
    let mut job = generator::no_guess("1000x1000x50000".parse().unwrap(), first, None, 1);
    let mut slices = 0;
    while job.advance().map(Result::unwrap).is_none() {
        slices += 1;
    }
    assert!(slices > 50, "{slices}");
    assert!(job.progress() > 0.0);
}

#[test]
fn the_opening_needs_room() {
    assert_eq!(generate("9x9x73", Cell::new(4, 4), None, 1), Err(Error::TooDense { most: 72 }));
    assert_eq!(generate("9x9x78", CORNER, None, 1), Err(Error::TooDense { most: 77 }));
}

#[test]
fn an_impossible_request_ends() {
    // The only mine is always one of two cells that no number tells apart.
    assert_eq!(generate("3x2x1", CORNER, None, 1), Err(Error::NotFound));
    assert_eq!(generate("beginner", Cell::new(9, 0), None, 1), Err(Error::NotFound));
}

#[test]
fn a_seed_gives_one_board() {
    for size in ["expert", "30x16x170"] {
        assert_eq!(generate(size, CORNER, None, 5), generate(size, CORNER, None, 5));
        assert_ne!(generate(size, CORNER, None, 5), generate(size, CORNER, None, 6));
    }
}

#[test]
fn sparse_boards_are_uniform_over_those_that_need_no_guess() {
    const EACH: usize = 100;
    let size = Size::new(4, 4, 2).unwrap();
    let allowed = || size.cells().filter(|cell| !cell.touches(CORNER));
    let pairs = allowed().flat_map(|a| allowed().filter(move |&b| a < b).map(move |b| [a, b]));
    let layouts = pairs.map(|mines| Layout::new(size, mines).unwrap());
    let solvable = layouts.filter(|layout| reference_grader::grade(layout, CORNER).is_some());
    let mut seen: HashMap<String, f64> = solvable.map(|layout| (picture(&layout), 0.0)).collect();
    for seed in 0..seen.len() * EACH {
        *seen.get_mut(&picture(&generate("4x4x2", CORNER, None, seed as u64).unwrap().layout)).unwrap() += 1.0;
    }
    // Pearson's statistic has a mean of about 1 for each board, so twice that is very unlikely for a uniform choice.
    let chi_squared: f64 = seen.values().map(|count| (count - EACH as f64).powi(2) / EACH as f64).sum();
    assert!(chi_squared < 2.0 * seen.len() as f64, "{chi_squared} for {} boards", seen.len());
}

#[test]
fn repair_leaves_dense_boards_hard_and_even() {
    const BOARDS: u32 = 100;
    let (mut bbbv, mut far_mines) = (0, 0);
    for seed in 0..BOARDS {
        let layout = generate("30x16x170", Cell::new(3, 3), None, seed.into()).unwrap().layout;
        bbbv += layout.bbbv();
        far_mines += layout.mines().filter(|mine| mine.column >= 20).count() as u32;
    }
    let far_density = f64::from(far_mines) / f64::from(BOARDS * 160);
    assert!(bbbv >= 205 * BOARDS, "{bbbv}");
    assert!((0.345..0.375).contains(&far_density), "{far_density}");
}
