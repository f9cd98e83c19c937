//! Tests of where mines are laid.

use std::collections::HashMap;

use minefield::*;

fn picture(layout: &Layout) -> String {
    let size = layout.size();
    let symbol = |column, row| if layout.is_mine(Cell::new(column, row)) { '*' } else { '.' };
    let row = |row| (0..size.columns()).map(|column| symbol(column, row)).collect();
    (0..size.rows()).map(row).collect::<Vec<String>>().join(" ")
}

fn deal(size: &str, first_click: FirstClick, first: Cell, seed: u64) -> String {
    picture(&Layout::deal(size.parse().unwrap(), first_click, first, seed))
}

/// Players share seeds. If this test fails, fix the program and leave the pinned pictures.
#[test]
fn seeds_keep_their_boards() {
    assert_eq!(
        deal("beginner", FirstClick::Opening, Cell::new(4, 4), 1),
        "......... ...*..... *...*.... ......... ......... *.*....*. *.*.....* .......*. ........."
    );
    assert_eq!(
        deal("8x8x10", FirstClick::Safe, Cell::new(0, 0), 42),
        "..*..... .*...... .....**. *....... *..*.... ....*.*. .......* ........"
    );
    assert_eq!(
        deal("30x2x20", FirstClick::Opening, Cell::new(29, 1), u64::MAX),
        "...*.*..*.**..*..**.......**.. .**..*.*.*......*.*.*.*.*....."
    );
}

#[test]
fn the_neighbours_are_spared_as_long_as_there_is_room() {
    assert_eq!(deal("4x3x8", FirstClick::Opening, Cell::new(0, 0), 1), "..** ..** ****");
    assert_eq!(deal("3x3x8", FirstClick::Opening, Cell::new(1, 1), 1), "*** *.* ***");
    assert_eq!(deal("1x1x0", FirstClick::Opening, Cell::new(0, 0), 1), ".");
}

/// This is Pearson's test over whole boards, which also catches mines that attract each other.
#[test]
fn every_allowed_board_is_equally_likely() {
    // Three mines in eight allowed cells give 56 boards, and a fair deal exceeds 93.2 once in 1,000 times.
    const BOARDS: usize = 56;
    const EACH: usize = 1000;
    for (size, first_click) in [("4x3x3", FirstClick::Opening), ("3x3x3", FirstClick::Safe)] {
        let mut seen = HashMap::<String, f64>::new();
        for seed in 0..BOARDS * EACH {
            *seen.entry(deal(size, first_click, Cell::new(0, 0), seed as u64)).or_default() += 1.0;
        }
        let chi_squared: f64 = seen.values().map(|count| (count - EACH as f64).powi(2) / EACH as f64).sum();
        assert_eq!(seen.len(), BOARDS);
        assert!(chi_squared < 93.2, "{size}: {chi_squared}");
    }
}
