//! Probabilities against brute force, and on boards far too large for it.

use minefield::{
    Cell, Seen, Size, VisibleBoard,
    solver::{Analysis, Contradiction, analyse},
};

use crate::boards::{bit, from_picture, layouts, scattered};

fn check_against_brute_force(position: &VisibleBoard) {
    let (size, layouts) = (position.size(), layouts(position));
    let Ok(analysis) = analyse(position).finish() else {
        return assert_eq!(layouts, [], "{position:?}");
    };
    assert!(analysis.is_exact() && !layouts.is_empty(), "{position:?}");
    let mined = |cell| layouts.iter().filter(|&layout| layout & bit(size, cell) != 0).count();
    let covered = || size.cells().filter(|&cell| !matches!(position.get(cell), Seen::Number(_)));
    assert_eq!(analysis.safe(), covered().filter(|&cell| mined(cell) == 0).collect::<Vec<_>>());
    assert_eq!(analysis.mines(), covered().filter(|&cell| mined(cell) == layouts.len()).collect::<Vec<_>>());
    for cell in covered() {
        let expected = mined(cell) as f64 / layouts.len() as f64;
        assert!((analysis.probability(cell).unwrap() - expected).abs() < 1e-12, "{cell:?} in {position:?}");
    }
}

fn expected_mines(analysis: &Analysis, cells: impl Iterator<Item = Cell>) -> f64 {
    cells.filter_map(|cell| analysis.probability(cell)).sum()
}

#[test]
fn small_boards_agree_with_brute_force_even_with_a_wrong_cell() {
    for seed in 0..1500 {
        let (columns, rows) = [(4, 4), (5, 3), (7, 2), (1, 12)][seed as usize % 4];
        let size = Size::new(columns, rows, seed % 9).unwrap();
        let mut position = scattered(size, 15 + seed % 50, seed.into());
        check_against_brute_force(&position);
        let wrong = if seed % 5 == 0 { Seen::Flag } else { Seen::Number((seed % 7 / 2) as u8) };
        position.set(size.cells().nth(seed as usize % 11).unwrap(), wrong);
        check_against_brute_force(&position);
    }
}

#[test]
fn a_contradiction_names_its_cause() {
    let cause = |picture, mines| analyse(&from_picture(picture, mines)).finish().unwrap_err();
    assert_eq!(cause("H3H", 2), Contradiction::Number(Cell::new(1, 0)));
    assert!(matches!(cause("HH 13 HH", 3), Contradiction::Conflict(Cell { row: 1, .. })));
    assert_eq!(cause("H1H", 2), Contradiction::Total);
}

#[test]
fn only_covered_cells_have_a_probability() {
    let analysis = analyse(&from_picture("F1H", 1)).finish().unwrap();
    assert_eq!(
        [0, 1, 2, 3].map(|column| analysis.probability(Cell::new(column, 0))),
        [Some(0.5), None, Some(0.5), None]
    );
}

#[test]
fn counts_beyond_the_range_of_floats_stay_exact() {
    let size = Size::new(100, 100, 2000).unwrap();
    let position = scattered(size, 8, 1);
    let analysis = analyse(&position).finish().unwrap();
    assert!(analysis.is_exact());
    assert!((expected_mines(&analysis, size.cells()) - 2000.0).abs() < 1e-6);
    for cell in size.cells() {
        if let Seen::Number(number) = position.get(cell) {
            assert!((expected_mines(&analysis, size.neighbours(cell)) - f64::from(number)).abs() < 1e-9);
        }
    }
}

#[test]
fn a_position_that_is_too_hard_to_count_gets_an_estimate() {
    let size = Size::new(300, 300, 27_000).unwrap();
    let analysis = analyse(&scattered(size, 35, 1)).finish().unwrap();
    assert!(!analysis.is_exact());
    assert!((expected_mines(&analysis, size.cells()) - 27_000.0).abs() < 270.0);
}
