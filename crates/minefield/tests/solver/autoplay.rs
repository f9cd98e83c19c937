//! Whole games played by the solver.

use minefield::{
    FirstClick, Size,
    solver::{AutoplayResult, autoplay},
};

fn wins(size: Size, first_click: FirstClick, games: u64) -> usize {
    (0..games).filter(|&seed| autoplay(size, first_click, seed).finish() == AutoplayResult::Won).count()
}

#[test]
fn it_wins_about_as_often_as_the_best_solvers() {
    assert!((900..935).contains(&wins(Size::BEGINNER, FirstClick::Safe, 1000)));
    assert!((955..985).contains(&wins(Size::BEGINNER, FirstClick::Opening, 1000)));
    assert!((370..450).contains(&wins(Size::EXPERT, FirstClick::Safe, 1000)));
}

#[test]
fn it_does_no_better_than_chance_where_nothing_can_be_known() {
    // The corner shows 1, and so would any other safe cell.
    let size = Size::new(2, 2, 1).unwrap();
    assert!((900..1100).contains(&wins(size, FirstClick::Safe, 3000)));
}

#[test]
fn it_wins_boards_that_the_first_click_decides() {
    for size in ["1x1x0", "1x9x0", "9x9x80", "9x9x72"] {
        assert_eq!(wins(size.parse().unwrap(), FirstClick::Opening, 5), 5, "{size}");
    }
}
