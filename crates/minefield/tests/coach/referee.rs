//! Fair and strict guesses against brute force.

use minefield::{
    Cell, Cover, Entry, Event, Grid, Layout, Move, PlainGrid, Seen, Size, VisibleBoard,
    coach::{self, Fairness, MoveKind},
    formats::mine,
    replay::{Replay, Standing},
    solver::{self, Condition},
};

use crate::{
    brute_force::{covered, frontier, layouts, mask, prove},
    harness::{Harness, position, positions, scattered},
};

fn cells_of(position: &VisibleBoard, cells: u64) -> Vec<Cell> {
    position.size().cells().filter(|&cell| mask(position, &[cell]) & cells != 0).collect()
}

pub fn fitting_layouts(position: &VisibleBoard) -> Vec<u64> {
    let all = layouts(position, &frontier(position), covered(position), 0);
    all.into_iter().filter(|layout| layout.count_ones() == position.size().mines()).collect()
}

/// Returns the kind of the move, and whether it loses. The mines that it is played on must fit the position.
fn play(position: &VisibleBoard, mines: u64, opened: &[Cell], fairness: Fairness) -> (MoveKind, bool) {
    let layout = Layout::new(position.size(), cells_of(position, mines)).unwrap();
    let ruling = coach::rule(position, &layout, opened, fairness, mines).finish().unwrap();
    let after = mask(position, &ruling.redrawn.unwrap_or(layout).mines().collect::<Vec<_>>());
    assert!(after == mines || fitting_layouts(position).contains(&after), "{}", mine::write(position));
    (ruling.kind, after & mask(position, opened) != 0)
}

/// Checks clicks and chords under both kinds of fairness, and returns each one's kind and number of cells.
pub fn check_rulings(positions: &[VisibleBoard]) -> Vec<(MoveKind, usize)> {
    let mut seen = Vec::new();
    for (turn, position) in positions.iter().filter(|position| covered(position).count_ones() <= 11).enumerate() {
        let (fitting, proved) = (fitting_layouts(position), prove(position, &frontier(position), true, 0));
        let cells = cells_of(position, covered(position));
        let mines = fitting[turn % fitting.len()];
        for opened in cells.chunks(1).chain(cells.chunks(2)) {
            let chosen = mask(position, opened);
            let (can_live, can_lose) =
                (fitting.iter().any(|layout| layout & chosen == 0), fitting.iter().any(|layout| layout & chosen != 0));
            let [(kind, loses_if_fair), (_, loses_if_strict)] =
                [Fairness::Fair, Fairness::Strict].map(|fairness| play(position, mines, opened, fairness));
            let expected = match kind {
                _ if !can_lose => [false; 2],
                _ if !can_live => [true; 2],
                MoveKind::ForcedGuess => [false; 2],
                MoveKind::NeedlessGuess if proved.safe != 0 => [mines & chosen != 0, true],
                _ => panic!("{kind:?} for {opened:?} in\n{}", mine::write(position)),
            };
            assert_eq!([loses_if_fair, loses_if_strict], expected, "{opened:?} in\n{}", mine::write(position));
            seen.push((kind, opened.len()));
        }
    }
    seen
}

#[test]
fn a_click_or_a_chord_ends_as_its_kind_says_whatever_lay_under_it() {
    let seen = check_rulings(&positions(40));
    let kinds = [MoveKind::Safe, MoveKind::Mine, MoveKind::ForcedGuess, MoveKind::NeedlessGuess];
    assert!(kinds.iter().all(|&kind| seen.contains(&(kind, 1)) && seen.contains(&(kind, 2))));
}

#[test]
fn a_player_who_guesses_only_when_nothing_is_safe_never_loses_and_no_number_changes() {
    let mut rescues = 0;
    for seed in 0..60 {
        let mut game = Harness::new(Size::new(8, 8, 18).unwrap(), seed);
        while !game.covered_safe_cells().is_empty() {
            let analysis = solver::analyse(&game.position).finish().unwrap();
            let is_guess = |cell: &Cell| analysis.probability(*cell).is_some_and(|risk| risk < 1.0);
            let cell = analysis.safe().first().copied().or(game.position.size().cells().find(is_guess)).unwrap();
            let fairness = if seed % 2 == 0 { Fairness::Fair } else { Fairness::Strict };
            let redrawn = coach::rule(&game.position, &game.layout, &[cell], fairness, seed).finish().unwrap().redrawn;
            rescues += usize::from(redrawn.is_some());
            game.layout = redrawn.unwrap_or(game.layout);
            game.open(&[cell]);
        }
        let size = game.layout.size();
        let number = |cell| Seen::Number(size.neighbours(cell).filter(|&near| game.layout.is_mine(near)).count() as u8);
        assert!(size.cells().all(
            |cell| game.position.get(cell) == if game.layout.is_mine(cell) { Seen::Covered } else { number(cell) }
        ));
    }
    assert!(rescues > 60, "{rescues}");
}

#[test]
fn a_sealed_fifty_fifty_is_safe_on_both_sides_although_a_safe_cell_lies_elsewhere() {
    let position = position("7x2x2 H1001HH H10011H");
    for mines in fitting_layouts(&position) {
        for row in 0..2 {
            assert_eq!(play(&position, mines, &[Cell::new(0, row)], Fairness::Strict), (MoveKind::ForcedGuess, false));
        }
        assert_eq!(play(&position, mines, &[Cell::new(6, 0)], Fairness::Strict), (MoveKind::Safe, false));
    }
}

#[test]
fn a_provably_safe_cell_never_blows_up() {
    for_each_small_position(|position, fitting| {
        let safe = fitting.iter().fold(covered(position), |safe, mines| safe & !mines);
        for cell in cells_of(position, safe) {
            assert_eq!(play(position, fitting[0], &[cell], Fairness::Strict), (MoveKind::Safe, false));
        }
    });
}

#[test]
fn a_rescue_is_always_found_and_adds_no_mine() {
    let mut rescues = 0;
    for_each_small_position(|position, fitting| {
        let sure = fitting.iter().fold(u64::MAX, |all, mines| all & mines);
        if fitting.iter().fold(0, |any, mines| any | mines) == covered(position) {
            // `play` checks that the new layout fits the numbers and the total.
            for cell in cells_of(position, fitting[0] & !sure) {
                assert_eq!(play(position, fitting[0], &[cell], Fairness::Fair), (MoveKind::ForcedGuess, false));
                rescues += 1;
            }
        }
    });
    assert!(rescues > 10, "{rescues}");
}

#[test]
fn a_chord_is_forced_just_where_each_of_its_guesses_would_be() {
    let mut kinds = Vec::new();
    for_each_small_position(|position, fitting| {
        let kind = |cells: &[Cell]| play(position, fitting[0], cells, Fairness::Strict).0;
        let cells = cells_of(position, covered(position));
        for pair in cells.windows(2).filter(|pair| fitting.iter().any(|mines| mines & mask(position, pair) == 0)) {
            let alone = [kind(&pair[..1]), kind(&pair[1..])];
            let worst = [MoveKind::NeedlessGuess, MoveKind::ForcedGuess].into_iter().find(|kind| alone.contains(kind));
            assert_eq!(kind(pair), worst.unwrap_or(MoveKind::Safe), "{pair:?} in\n{}", mine::write(position));
            kinds.extend(worst);
        }
    });
    assert!(kinds.contains(&MoveKind::NeedlessGuess) && kinds.contains(&MoveKind::ForcedGuess));
}

fn for_each_small_position(mut check: impl FnMut(&VisibleBoard, &[u64])) {
    for position in positions(40).iter().filter(|position| covered(position).count_ones() <= 11) {
        check(position, &fitting_layouts(position));
    }
}

#[test]
fn a_cell_that_only_the_total_proves_is_safe() {
    let position = position("4x1x1 H1HH");
    assert_eq!(play(&position, 1, &[Cell::new(3, 0)], Fairness::Strict), (MoveKind::Safe, false));
}

#[test]
fn nobody_is_punished_on_an_estimate() {
    let size = Size::new(100, 100, 2500).unwrap();
    let (position, layout) =
        (scattered(size, 3300, 1), Layout::deal(size, minefield::FirstClick::Safe, Cell::new(0, 0), 1));
    assert!(solver::draw(&position, Condition::AllSafe(Vec::new()), 0).finish().is_err());
    let analysis = solver::analyse(&position).finish().unwrap();
    let is_lucky = |cell: &Cell| !layout.is_mine(*cell) && analysis.probability(*cell).is_some_and(|risk| risk > 0.3);
    let ruling =
        coach::rule(&position, &layout, &[size.cells().find(is_lucky).unwrap()], Fairness::Strict, 0).finish().unwrap();
    assert_eq!((ruling.kind, ruling.redrawn), (MoveKind::TooHardToTell, None));
}

#[test]
fn a_review_counts_the_guess_that_it_cannot_judge() {
    let size = Size::new(100, 100, 3000).unwrap();
    let layout = Layout::deal(size, minefield::FirstClick::Safe, Cell::new(0, 0), 1);
    // These numbers are all linked, and prove nothing.
    let is_open = |&cell: &Cell| {
        let mines = size.neighbours(cell).filter(|&near| layout.is_mine(near)).count();
        cell.column % 2 == 1 && cell.row % 2 == 1 && size.neighbours(cell).count() == 8 && (2..=4).contains(&mines)
    };
    let (open, covered): (Vec<Cell>, Vec<Cell>) = size.cells().filter(|&cell| !layout.is_mine(cell)).partition(is_open);
    let [first, guess] = [open[0], covered[covered.len() / 2]].map(|cell| Event::Move(Move::Open(cell)));
    let events = [first, Event::MinesLaid(layout.clone()), Event::SetUp(open), guess];
    let review =
        Replay::of_log(events.map(|event| Entry::new(0, event)).into(), Standing::Known).unwrap().full_review();
    let review = review.finish();
    assert_eq!((review.marks.len(), review.unjudged), (0, 1));
}

#[test]
fn a_cell_that_is_plainly_safe_is_safe_in_every_layout() {
    let mut found = 0;
    for position in positions(40).iter().filter(|position| covered(position).count_ones() <= 11) {
        let (size, mut grid) = (position.size(), PlainGrid::new(position.size()));
        for cell in size.cells() {
            if let Seen::Number(number) = position.get(cell) {
                grid.set_cover(cell, Cover::Open);
                grid.set_adjacent(cell, number);
            }
        }
        let mut plain = cells_of(position, covered(position));
        plain.retain(|&cell| coach::is_plainly_safe(cell, size, &grid));
        assert!(fitting_layouts(position).iter().all(|layout| layout & mask(position, &plain) == 0));
        found += plain.len();
    }
    assert!(found > 20, "{found}");
}
