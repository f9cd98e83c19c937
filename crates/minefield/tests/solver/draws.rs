//! Layouts that are drawn to fit a position, against all that brute force finds.

use std::collections::BTreeMap;

use minefield::{
    Cell, FirstClick, Layout, Seen, Size, VisibleBoard,
    formats::mine,
    solver::{self, AutoplayResult, Condition, Contradiction, DrawError},
};

fn number(cell: Cell, size: Size, mines: &[Cell]) -> Seen {
    Seen::Number(size.neighbours(cell).filter(|near| mines.contains(near)).count() as u8)
}

/// Opens a few random safe cells of a dealt board.
fn scattered(size: Size, picks: u32, seed: u64) -> VisibleBoard {
    let mines: Vec<Cell> = Layout::deal(size, FirstClick::Safe, Cell::new(0, 0), seed).mines().collect();
    let picked = Size::new(size.columns().into(), size.rows().into(), picks).unwrap();
    let mut position = VisibleBoard::new(size);
    for cell in
        Layout::deal(picked, FirstClick::Safe, Cell::new(0, 0), !seed).mines().filter(|cell| !mines.contains(cell))
    {
        position.set(cell, number(cell, size, &mines));
    }
    position
}

fn fits(position: &VisibleBoard, mines: &[Cell]) -> bool {
    let size = position.size();
    let is_met = |cell| {
        position.get(cell) == Seen::Covered || !mines.contains(&cell) && position.get(cell) == number(cell, size, mines)
    };
    mines.len() == size.mines() as usize && size.cells().all(is_met)
}

fn every_layout(position: &VisibleBoard, condition: &Condition) -> Vec<Vec<Cell>> {
    let covered: Vec<Cell> = position.size().cells().filter(|&cell| position.get(cell) == Seen::Covered).collect();
    let sets = (0u32..1 << covered.len()).filter(|set| set.count_ones() == position.size().mines());
    let cells =
        |set: u32| (0..covered.len()).filter(|place| set >> place & 1 == 1).map(|place| covered[place]).collect();
    let meets = |mines: &Vec<Cell>| match condition {
        Condition::AllSafe(cells) => cells.iter().all(|cell| !mines.contains(cell)),
        Condition::SomeMine(cells) => cells.iter().any(|cell| mines.contains(cell)),
    };
    sets.map(cells).filter(meets).filter(|mines| fits(position, mines)).collect()
}

#[test]
fn every_layout_that_meets_the_condition_is_as_likely_as_any_other() {
    const DRAWS_EACH: usize = 40;
    let (mut chi_squared, mut freedom, mut unmet) = (0.0, 0.0, 0);
    for seed in 0..120 {
        let position = scattered(Size::new(6, 3, 4).unwrap(), 5 + seed as u32 % 4, seed);
        let covered = position.size().cells().filter(|&cell| position.get(cell) == Seen::Covered);
        let cells: Vec<Cell> = covered.skip(seed as usize % 7).take(seed as usize / 2 % 4).collect();
        let condition = if seed % 2 == 0 { Condition::AllSafe(cells) } else { Condition::SomeMine(cells) };
        let layouts = every_layout(&position, &condition);
        if layouts.is_empty() {
            assert_eq!(solver::draw(&position, condition, 0).finish(), Err(DrawError::Unmet));
            unmet += 1;
            continue;
        }
        let mut counts: BTreeMap<Vec<Cell>, usize> = layouts.into_iter().map(|mines| (mines, 0)).collect();
        for draw in 0..(DRAWS_EACH * counts.len()) as u64 {
            let layout = solver::draw(&position, condition.clone(), seed << 32 | draw).finish().unwrap();
            *counts.get_mut(&layout.mines().collect::<Vec<_>>()).expect("the layout fits") += 1;
        }
        assert!(counts.values().all(|&count| count > 0), "{}", mine::write(&position));
        chi_squared +=
            counts.values().map(|&count| (count as f64 - DRAWS_EACH as f64).powi(2) / DRAWS_EACH as f64).sum::<f64>();
        freedom += counts.len() as f64 - 1.0;
    }
    assert!(unmet > 5 && freedom > 1000.0, "{unmet} {freedom}");
    assert!(
        (chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(),
        "{chi_squared} with {freedom} degrees of freedom"
    );
}

#[test]
fn a_draw_fits_a_board_whose_counts_outgrow_a_float() {
    let position = scattered(Size::new(60, 60, 700).unwrap(), 400, 1);
    let layout = solver::draw(&position, Condition::AllSafe(Vec::new()), 1).finish().unwrap();
    assert!(fits(&position, &layout.mines().collect::<Vec<_>>()));
}

#[test]
fn a_position_that_nothing_fits_or_that_is_too_hard_says_so() {
    let draw = |position: &VisibleBoard| solver::draw(position, Condition::AllSafe(Vec::new()), 0).finish();
    assert_eq!(draw(&mine::read(b"3x1x2\nH1H").unwrap()), Err(Contradiction::Total.into()));
    assert_eq!(draw(&scattered(Size::new(100, 100, 2500).unwrap(), 3300, 1)), Err(DrawError::TooHard));
}

#[test]
fn the_solver_never_loses_where_forced_guesses_are_safe() {
    let size = Size::new(9, 9, 25).unwrap();
    assert!((0..20).any(|seed| solver::autoplay(size, FirstClick::Safe, seed).finish() == AutoplayResult::Lost));
    assert!((0..20).all(|seed| solver::autoplay_fair(size, FirstClick::Safe, seed).finish() == AutoplayResult::Won));
}
