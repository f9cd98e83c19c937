//! Positions whose total is unknown or whose edges are cut, against every way to complete them.

use minefield::{
    Cell, Edge, Edges, Neighbourhood, Seen, Shape, Size, VisibleBoard,
    coach::{self, Hint, Misfit, Step},
    formats::mine,
    solver::{self, Condition, DrawError},
};

use crate::{
    brute_force::{self, covered, mask},
    harness::{Harness, position, positions, positions_in_play, scattered},
    reader::check_walk,
};

/// Finds the cells that are the same in every layout, with any total and any mines beyond the cut edges.
///
/// A board that ends at a cut edge is one with no mines beyond it. The cells beyond are not listed: a number fits if it
/// has room there for the mines that it lacks. That allows more layouts than there are, and so proves no more.
fn true_of_every_completion(position: &VisibleBoard) -> brute_force::Proved {
    let (size, all) = (position.size(), covered(position));
    let numbers = size.cells().filter(|&cell| matches!(position.get(cell), Seen::Number(_)));
    let limits: Vec<_> = numbers
        .map(|number| {
            let shown = brute_force::shown(position, number);
            (brute_force::around(position, &[number]), shown.saturating_sub(room_beyond(number, position))..=shown)
        })
        .collect();
    let fits = |layout: &u64| limits.iter().all(|(cells, mines)| mines.contains(&(layout & cells).count_ones()));
    let layouts = brute_force::layouts(position, &[], all, 0).into_iter().filter(fits);
    layouts.fold(brute_force::Proved { safe: all, mines: all }, |proved, layout| brute_force::Proved {
        safe: proved.safe & !layout,
        mines: proved.mines & layout,
    })
}

/// Counts a cell's neighbours on a board of squares that goes on beyond the cut edges, without those that are in sight.
fn room_beyond(cell: Cell, position: &VisibleBoard) -> u32 {
    let (size, cut) = (position.size(), position.cut());
    if cut.is_empty() {
        return 0;
    }
    let lines = |line: u16, count: u16, before: Edge, after: Edge| {
        1 + u32::from(line > 0 || cut.contains(before)) + u32::from(line + 1 < count || cut.contains(after))
    };
    lines(cell.column, size.columns(), Edge::Left, Edge::Right) * lines(cell.row, size.rows(), Edge::Top, Edge::Bottom)
        - 1
        - size.neighbours(cell).count() as u32
}

/// Cuts five columns and four rows out of a larger board, in a place that the seed chooses.
fn cut_out(seed: u64) -> VisibleBoard {
    let whole = scattered(Size::new(7, 6, 9).unwrap(), 30, seed);
    let (left, top) = (seed as u16 % 3, seed as u16 / 3 % 3);
    let mut part = VisibleBoard::new(Size::new(5, 4, 9).unwrap());
    part.size().cells().for_each(|cell| part.set(cell, whole.get(Cell::new(left + cell.column, top + cell.row))));
    let is_cut = [left > 0, left < 2, top > 0, top < 2];
    part.with_cut(Edge::ALL.into_iter().zip(is_cut).filter_map(|(edge, is_cut)| is_cut.then_some(edge)).collect())
}

/// Checks all that the solver and the coach say, and returns how many cells they prove.
fn check_sound(position: &VisibleBoard) -> usize {
    let (truth, context) = (true_of_every_completion(position), mine::write(position));
    let check = |safe: &[Cell], mines: &[Cell]| {
        assert_eq!((mask(position, safe) & !truth.safe, mask(position, mines) & !truth.mines), (0, 0), "{context}");
    };
    let check_step = |step: &Step| {
        assert!(!step.total && !step.numbers.iter().any(|&number| position.cut().touch(number, position.size())));
        check(&step.safe, &step.mines);
        check(&step.walk.safe(), &step.walk.mines());
    };
    let analysis = solver::analyse(position).finish().unwrap();
    assert!(!analysis.is_exact());
    check(analysis.safe(), analysis.mines());
    let steps = coach::explain(position).finish().unwrap();
    assert_eq!(steps.is_empty(), analysis.safe().is_empty(), "{context}");
    for step in &steps {
        check_step(step);
        check_walk(position, step, &step.known_mines);
    }
    match coach::hint(position).finish().unwrap() {
        Some(Hint::Step(step) | Hint::WrongFlag { step, .. }) => check_step(&step),
        Some(Hint::Guess { guess, is_exact }) => {
            assert!(!is_exact && guess.risk > 0.0 && steps.is_empty(), "{context}")
        }
        None => assert_eq!(truth.mines, covered(position), "{context}"),
    }
    for cell in position.size().cells() {
        let is_proved = analysis.safe().contains(&cell) || analysis.mines().contains(&cell);
        let walk = coach::prove(position, cell).finish().unwrap();
        assert_eq!(walk.is_some(), is_proved, "{cell:?} in {context}");
        walk.inspect(|walk| check(&walk.safe(), &walk.mines()));
        assert!(is_proved || analysis.probability(cell).is_none_or(|risk| risk > 0.0 && risk < 1.0));
    }
    analysis.safe().len() + analysis.mines().len()
}

#[test]
fn without_a_total_exactly_what_holds_for_every_total_is_proved() {
    for position in positions(60).into_iter().map(VisibleBoard::with_unknown_total) {
        let truth = true_of_every_completion(&position);
        assert_eq!(
            check_sound(&position) as u32,
            (truth.safe | truth.mines).count_ones(),
            "{}",
            mine::write(&position)
        );
    }
}

#[test]
fn on_a_cut_board_only_what_holds_for_every_completion_is_proved() {
    let parts = (0..900).map(cut_out).filter(|part| covered(part).count_ones() <= 12);
    let proved: usize = parts.map(|part| check_sound(&part)).sum();
    assert!(proved > 500, "{proved}");
}

#[test]
fn neither_a_cut_edge_nor_the_total_of_a_cut_board_is_a_clue() {
    let safe = |text: &str| solver::analyse(&position(text)).finish().unwrap().safe().to_vec();
    assert_eq!(safe("4x1x1 H1HH"), [Cell::new(3, 0)]);
    assert_eq!(safe("4x1x? H1HH"), []);
    assert_eq!(safe("cut:right 4x1x1 H1HH"), []);
    assert_eq!(safe("3x2x? HHH 11H"), [Cell::new(2, 0), Cell::new(2, 1)]);
    assert_eq!(safe("cut:left 3x2x? HHH 11H"), []);
}

#[test]
fn numbers_still_conflict_without_a_total() {
    let misfit = |text: &str| coach::misfit(&position(text)).finish();
    assert_eq!(misfit("3x1x? 1H0"), Some(Misfit::Conflict(vec![Cell::new(0, 0), Cell::new(2, 0)])));
    assert_eq!(misfit("cut:left 3x1x? 1H0"), None);
}

#[test]
fn no_layout_is_drawn_without_a_total() {
    let drawn = solver::draw(&position("4x1x? H1HH"), Condition::AllSafe(Vec::new()), 0).finish();
    assert_eq!(drawn, Err(DrawError::NoTotal));
}

#[test]
fn the_text_keeps_the_cut_edges_and_an_unknown_total() {
    let text = "cut: left, bottom\n10x1x?\nHHHHH1HHHH\n";
    let read = mine::read(text.as_bytes()).unwrap();
    assert_eq!((read.total(), read.cut()), (None, Edges::NONE.with(Edge::Left).with(Edge::Bottom)));
    assert_eq!(mine::write(&read), text);
    assert_eq!(mine::read(b"A title\nCUT: Bottom left\n10 x 1 x ?\n?????1????"), Ok(read));
    let shaped = "cut: top\n3x1x?:hexagons\nH1H\n";
    assert_eq!(mine::write(&mine::read(shaped.as_bytes()).unwrap()), shaped);
}

#[test]
fn a_misspelt_edge_is_never_taken_for_a_whole_board() {
    assert_eq!(position("cut:rigth 2x1x0 HH").cut(), Edge::ALL.into_iter().collect());
    assert_eq!(position("cut:left cut:top 2x1x0 HH").cut(), Edges::NONE.with(Edge::Left).with(Edge::Top));
}

/// The larger board is one completion, so the numbers that remain clues must be right about the part of it in sight.
#[test]
fn on_every_shape_a_clue_counts_no_cell_beyond_a_cut_edge() {
    for neighbourhood in Neighbourhood::all() {
        let size = |columns, rows| {
            let [columns, rows] = neighbourhood.nearest_sides(columns, rows).map(u32::from);
            Size::new(columns, rows, columns * rows / 8).unwrap().with_neighbourhood(neighbourhood).unwrap()
        };
        let (whole, part) = (size(30, 30), size(18, 18));
        let cut = Edges::NONE.with(Edge::Right).with(Edge::Bottom);
        for cell in part.cells().filter(|&cell| !cut.touch(cell, part)) {
            assert!(part.neighbours(cell).eq(whole.neighbours(cell)), "{cell:?} of {part}");
        }
        let game = Harness::new(whole, 1);
        let mut position = VisibleBoard::new(part).with_cut(cut);
        for cell in part.cells().step_by(2).filter(|&cell| !game.layout.is_mine(cell)) {
            position.set(
                cell,
                Seen::Number(whole.neighbours(cell).filter(|&near| game.layout.is_mine(near)).count() as u8),
            );
        }
        let analysis = solver::analyse(&position).finish().unwrap();
        assert!(!analysis.safe().is_empty(), "{part}");
        assert!(analysis.safe().iter().all(|&cell| !game.layout.is_mine(cell)), "{part}");
        assert!(analysis.mines().iter().all(|&cell| game.layout.is_mine(cell)), "{part}");
    }
}

#[test]
fn on_every_shape_exactly_what_holds_for_every_total_is_proved() {
    let mut proved = 0;
    for &shape in Shape::ALL {
        let size = Size::new(6, 5, 6).unwrap().with_neighbourhood(Neighbourhood { shape, wraps: false }).unwrap();
        for position in (0..4).flat_map(|seed| positions_in_play(size, seed)).map(VisibleBoard::with_unknown_total) {
            let (truth, count) = (true_of_every_completion(&position), check_sound(&position));
            assert_eq!(count as u32, (truth.safe | truth.mines).count_ones(), "{}", mine::write(&position));
            proved += count;
        }
    }
    assert!(proved > 100, "{proved}");
}
