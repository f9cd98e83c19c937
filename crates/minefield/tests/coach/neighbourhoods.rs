//! The solver and the coach on other neighbourhoods than plain squares, under the checks that squares get.

use std::collections::BTreeSet;

use minefield::{
    Cell, FirstClick, Job, Layout, Neighbourhood, Seen, Shape, Size, VisibleBoard,
    coach::{self, Fairness, Hint, MoveKind, Pattern},
    generator,
    solver::{self, AutoplayResult},
};

use crate::{
    brute_force::{covered, mask},
    harness::{Harness, positions_in_play, scattered},
    other_sizes::{nearest_size, other_sizes},
    pockets, properties,
    reader::check_walk,
    referee, walks,
};

/// A board of about 6 × 6 cells. Brute force takes at most 64.
fn small_size(neighbourhood: Neighbourhood, mines: u32) -> Size {
    let sizes = [(6, 6), (6, 4), (3, 6)].map(|(columns, rows)| nearest_size(neighbourhood, columns, rows, 0));
    let empty = sizes.into_iter().find(|size| size.area() <= 64).unwrap();
    nearest_size(neighbourhood, empty.columns(), empty.rows(), mines)
}

/// For each neighbourhood, positions from play and with scattered numbers that have few enough covered cells.
fn small_positions(seeds: u32, most_covered: u32) -> impl Iterator<Item = Vec<VisibleBoard>> {
    other_sizes(6, 6, 0).map(move |empty| {
        let mut positions = Vec::new();
        for seed in 0..seeds {
            let size = small_size(empty.neighbourhood(), 5 + seed % 6);
            positions.extend(positions_in_play(size, seed.into()));
            positions.push(scattered(size, size.area() as u32 - 6 + seed % 4, seed.into()));
        }
        positions.retain(|position| covered(position).count_ones() <= most_covered);
        assert!(positions.len() >= seeds as usize / 2, "{} on {empty}", positions.len());
        positions
    })
}

/// Positions with so few numbers that most of their cells are undecided.
fn sparse_positions() -> impl Iterator<Item = VisibleBoard> {
    let flat = other_sizes(6, 6, 0).map(Size::neighbourhood).filter(|neighbourhood| !neighbourhood.wraps);
    flat.flat_map(|neighbourhood| {
        (0..150).map(move |seed| {
            let size = Size::new(5, 3, 2 + seed % 7).unwrap().with_neighbourhood(neighbourhood).unwrap();
            scattered(size, 3 + seed % 8, seed.into())
        })
    })
}

#[test]
fn the_odds_are_those_of_brute_force() {
    let mut unsure = 0;
    for position in small_positions(40, 15).flatten().chain(sparse_positions()) {
        let (fitting, analysis) = (referee::fitting_layouts(&position), solver::analyse(&position).finish().unwrap());
        for cell in position.size().cells().filter(|&cell| position.get(cell) == Seen::Covered) {
            let mined = fitting.iter().filter(|&layout| layout & mask(&position, &[cell]) != 0).count();
            let expected = mined as f64 / fitting.len() as f64;
            assert!((analysis.probability(cell).unwrap() - expected).abs() < 1e-12, "{cell:?} in {position:?}");
            assert_eq!(analysis.safe().contains(&cell), mined == 0);
            assert_eq!(analysis.mines().contains(&cell), mined == fitting.len());
            unsure += usize::from(0.0 < expected && expected < 1.0);
        }
    }
    assert!(unsure > 1000, "{unsure}");
}

#[test]
fn a_number_can_have_twelve_cells_and_need_any_count_of_them() {
    for mines in 0..=12 {
        let size = other_sizes(6, 6, mines).find(|size| size.neighbourhood().most_neighbours() == 12).unwrap();
        let (mut position, middle) = (VisibleBoard::new(size), Cell::new(3, 3));
        position.set(middle, Seen::Number(mines as u8));
        let analysis = solver::analyse(&position).finish().unwrap();
        let is_even_share = |near| (analysis.probability(near).unwrap() - f64::from(mines) / 12.0).abs() < 1e-12;
        assert_eq!(size.neighbours(middle).filter(|&near| is_even_share(near)).count(), 12);
        walks::check_every_line(position);
    }
}

#[test]
fn steps_are_sound_minimal_needed_and_simplest() {
    for position in small_positions(20, 14).flatten().chain(sparse_positions()) {
        properties::check_steps(&position);
    }
}

#[test]
fn every_line_follows_from_what_it_shows_and_no_pattern_of_squares_is_named() {
    let mut patterns = BTreeSet::new();
    for seed in 0..100 {
        for neighbourhood in other_sizes(6, 6, 0).map(Size::neighbourhood) {
            // The reader tries every layout, so the board is as small as the neighbourhood allows.
            let fitting =
                |(columns, rows)| Size::new(columns, rows, 5 + seed % 5).ok()?.with_neighbourhood(neighbourhood).ok();
            let size = [(6, 4), (5, 5), (6, 6)].into_iter().find_map(fitting);
            let size = size.unwrap_or_else(|| small_size(neighbourhood, 7 + seed % 5));
            let picks = 9 + seed % 7 + size.area().saturating_sub(30) as u32;
            let steps = walks::check_every_line(scattered(size, picks, seed.into()));
            patterns.extend(steps.iter().map(|step| step.walk.pattern));
        }
    }
    let of_squares = [Pattern::OneTwoOne, Pattern::OneTwoTwoOne, Pattern::Corner];
    assert_eq!(patterns, Pattern::ALL.iter().copied().filter(|pattern| !of_squares.contains(pattern)).collect());
}

#[test]
fn hints_clear_a_no_guess_board_and_every_line_follows() {
    // The second size is large enough for hints to be sought locally.
    for size in other_sizes(12, 10, 24).chain(other_sizes(36, 30, 110)) {
        let first = Cell::new(3, 3);
        let layout = generator::no_guess(size, first, None, 1).finish().unwrap().layout;
        let (mut harness, mut flags) = (Harness { layout, position: VisibleBoard::new(size) }, Vec::new());
        harness.open(&[first]);
        while let Some(Hint::Step(step)) = coach::hint(&harness.position).finish().unwrap() {
            check_walk(&harness.position, &step, &flags);
            flags.extend(step.walk.mines());
            flags.iter().for_each(|&mine| harness.position.set(mine, Seen::Flag));
            harness.open(&step.walk.safe());
        }
        assert_eq!(harness.covered_safe_cells(), [], "{size}");
    }
}

#[test]
fn a_guess_is_forced_just_where_brute_force_finds_no_safe_cell_or_a_pocket() {
    let tally = pockets::check_guesses(small_positions(150, 14).flatten().chain(sparse_positions()));
    assert!(tally.despite_safe_cell > 100 && tally.needless > 100, "{tally:?}");
}

#[test]
fn fair_and_strict_end_a_click_or_a_chord_as_its_kind_says() {
    let positions: Vec<VisibleBoard> = small_positions(24, 11).flatten().chain(sparse_positions().step_by(5)).collect();
    let seen = referee::check_rulings(&positions);
    let kinds = [MoveKind::Safe, MoveKind::Mine, MoveKind::ForcedGuess, MoveKind::NeedlessGuess];
    assert!(kinds.iter().all(|&kind| seen.contains(&(kind, 1)) && seen.contains(&(kind, 2))));
}

#[test]
fn a_guess_at_the_seam_is_rescued_although_the_position_is_too_hard_to_count() {
    let size = Size::new(40, 40, 480).unwrap().with_neighbourhood(Neighbourhood { shape: Shape::Knight, wraps: true });
    let (size, corner) = (size.unwrap(), Cell::new(0, 0));
    let (layout, mut position) = (Layout::deal(size, FirstClick::Safe, corner, 1), VisibleBoard::new(size));
    let number = |layout: &Layout, cell| size.neighbours(cell).filter(|&near| layout.is_mine(near)).count() as u8;
    // These numbers are all linked, and prove nothing.
    let is_open = |&cell: &Cell| {
        cell.column % 2 == 1 && cell.row % 2 == 1 && !layout.is_mine(cell) && (2..=4).contains(&number(&layout, cell))
    };
    let open: Vec<Cell> = size.cells().filter(is_open).collect();
    open.iter().for_each(|&cell| position.set(cell, Seen::Number(number(&layout, cell))));
    let is_counted = |&mine: &Cell| size.neighbours(mine).any(|near| open.contains(&near));
    let hit = layout.mines().find(is_counted).unwrap();
    let ruling = coach::rule(&position, &layout, &[hit], Fairness::Fair, 1).finish().unwrap();
    let redrawn = ruling.redrawn.unwrap();
    assert_eq!((hit.row, ruling.kind, redrawn.is_mine(hit)), (0, MoveKind::TooHardToTell, false));
    assert!(open.iter().all(|&cell| !redrawn.is_mine(cell) && number(&redrawn, cell) == number(&layout, cell)));
}

#[test]
fn the_solver_plays_every_neighbourhood_and_never_loses_a_fair_game() {
    for size in other_sizes(8, 8, 12) {
        let is_won = |game: Job<AutoplayResult>| game.finish() == AutoplayResult::Won;
        assert!((0..10).any(|seed| is_won(solver::autoplay(size, FirstClick::Safe, seed))), "{size}");
        assert!((0..10).all(|seed| is_won(solver::autoplay_fair(size, FirstClick::Safe, seed))), "{size}");
    }
}
