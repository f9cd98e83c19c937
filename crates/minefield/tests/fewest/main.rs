//! The fewest clicks that clear a board, through the public interface.

mod exhaustive;
#[path = "../common/other_sizes.rs"]
mod other_sizes;

use minefield::{Cell, Entry, Event, FewestClicks, FirstClick, Game, Layout, Move, Phase, PlainGrid, Rules, Size};

fn deal(size: &str, seed: u64) -> Layout {
    let size: Size = size.parse().unwrap();
    let safe = size.cells().nth(seed as usize % size.area()).unwrap();
    Layout::deal(size, FirstClick::Safe, safe, seed)
}

/// Finds the fewest clicks, and checks that each changes the board, that the last wins, and that no estimate is lower.
fn checked(layout: &Layout) -> FewestClicks {
    let fewest = layout.fewest_clicks().finish();
    assert!(matches!(fewest.moves[0], Move::Open(_)));
    let (mut game, mut grid) = (Game::new(layout.size(), Rules::RANKED), PlainGrid::new(layout.size()));
    game.apply(Entry::new(0, Event::Move(fewest.moves[0])), &mut grid);
    game.apply(Entry::new(0, Event::MinesLaid(layout.clone())), &mut grid);
    for &click in &fewest.moves[1..] {
        assert_eq!(game.phase(), Phase::Playing);
        assert!(!game.apply(Entry::new(0, Event::Move(click)), &mut grid).is_empty());
    }
    assert_eq!(game.phase(), Phase::Won);
    assert!(fewest.moves.len() as u32 <= layout.zini().finish().min(layout.bbbv()));
    fewest
}

#[test]
fn the_count_is_that_of_an_exhaustive_search() {
    let mut below_zini = 0;
    for size in ["3x3x1", "12x1x3", "9x2x3", "4x4x2", "4x4x4", "4x4x7", "6x3x3", "5x4x4", "5x5x2"] {
        for seed in 0..40 {
            let layout = deal(size, seed);
            let fewest = checked(&layout);
            assert!(fewest.is_exact);
            assert_eq!(fewest.moves.len(), exhaustive::fewest_clicks(&layout), "{size}, seed {seed}");
            below_zini += u32::from((fewest.moves.len() as u32) < layout.zini().finish());
        }
    }
    assert!(below_zini >= 5, "only {below_zini} boards tell the search from the greedy estimate");
}

#[test]
fn the_count_is_that_of_an_exhaustive_search_in_every_neighbourhood() {
    for neighbourhood in other_sizes::other_sizes(6, 6, 0).map(Size::neighbourhood) {
        let sizes = ["4x4x2", "4x4x4", "6x3x3", "3x4x2", "6x4x2", "5x5x2"].map(|size| size.parse::<Size>().unwrap());
        let mut sizes = Vec::from_iter(sizes.iter().filter_map(|size| size.with_neighbourhood(neighbourhood).ok()));
        if sizes.is_empty() {
            let [columns, rows] = neighbourhood.nearest_sides(1, 1);
            sizes.push(other_sizes::nearest_size(neighbourhood, columns, rows, 2));
        }
        for (seed, &size) in (0..30).zip(sizes.iter().cycle()) {
            let layout = Layout::deal(size, FirstClick::Safe, Cell::new(0, 0), seed);
            let fewest = checked(&layout);
            assert!(fewest.is_exact, "{size}, seed {seed}");
            assert_eq!(fewest.moves.len(), exhaustive::fewest_clicks(&layout), "{size}, seed {seed}");
        }
    }
}

#[test]
fn a_larger_board_gets_clicks_that_win_in_every_neighbourhood() {
    for size in other_sizes::other_sizes(10, 14, 14) {
        checked(&Layout::deal(size, FirstClick::Safe, Cell::new(0, 0), 1));
    }
}

#[test]
fn the_levels_are_proved() {
    for size in ["beginner", "intermediate", "expert", "16x30x99"] {
        assert!((0..20).all(|seed| checked(&deal(size, seed)).is_exact), "{size}");
    }
}

#[test]
fn the_first_benchmark_boards_keep_their_counts() {
    let deal = |seed| Layout::deal(Size::EXPERT, FirstClick::Safe, Cell::new(0, 0), seed);
    assert_eq!((1..=10).map(|seed| checked(&deal(seed)).moves.len()).sum::<usize>(), 1157);
}

#[test]
fn empty_thin_and_nearly_full_boards_are_proved() {
    for size in ["1x1x0", "200x200x0", "1x1000x200", "1000x1x200", "1000x2x300", "100x100x9999", "100x100x9500"] {
        assert!(checked(&deal(size, 1)).is_exact, "{size}");
    }
}

#[test]
fn a_board_past_the_budget_gets_a_bound_below_zini() {
    // The first has too wide a frontier, and the second too many numbers to be searched as a whole.
    for size in ["100x100x2000", "180x180x6500"] {
        let layout = deal(size, 1);
        let fewest = checked(&layout);
        assert!(!fewest.is_exact && (fewest.moves.len() as u32) < layout.zini().finish(), "{size}");
    }
}

#[test]
fn a_flag_comes_just_before_the_chord_that_needs_it() {
    let moves = checked(&deal("expert", 1)).moves;
    for (index, flag) in moves.iter().enumerate().filter(|(_, click)| matches!(click, Move::Mark(_))) {
        let next = moves[index..].iter().find(|click| !matches!(click, Move::Mark(_)));
        assert!(matches!(next, Some(Move::Chord(cell)) if cell.touches(flag.cell())));
    }
}

#[test]
fn the_search_runs_in_slices() {
    let layout = deal("30x20x130", 1);
    let mut job = layout.fewest_clicks();
    assert_eq!(job.advance(), None);
    assert_eq!(job.finish(), layout.fewest_clicks().finish());
}
