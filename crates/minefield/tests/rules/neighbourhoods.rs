//! Other neighbourhoods than plain squares: the rules on them, their texts, and what refuses them.

use std::collections::BTreeSet;

use minefield::{
    formats::{
        board_text, code, log, mbf, mine,
        plain_only::{NotPlain, PlainFormat},
    },
    replay::{Challenge, Format, MarkKind, Pace, Replay, Standing, WriteError},
    *,
};

use crate::{harness::Harness, other_sizes::other_sizes};

type Cells = BTreeSet<Cell>;

/// The corners of a cell's polygon, in whole units, and the units from one column and one row to the next.
fn corners(shape: Shape, cell: Cell) -> (Vec<(i32, i32)>, [i32; 2]) {
    let (is_even, shift) = ((cell.column + cell.row).is_multiple_of(2), i32::from(cell.row % 2));
    match shape {
        Shape::Squares => (vec![(0, 0), (1, 0), (0, 1), (1, 1)], [1, 1]),
        Shape::Hexagons => {
            ([(1, 0), (0, 1), (2, 1), (0, 3), (2, 3), (1, 4)].map(|(x, y)| (x + shift, y)).into(), [2, 3])
        }
        Shape::Triangles if is_even => (vec![(1, 0), (0, 1), (2, 1)], [1, 1]),
        Shape::Triangles => (vec![(0, 0), (2, 0), (1, 1)], [1, 1]),
        Shape::Octagons if is_even => {
            (vec![(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)], [3, 3])
        }
        Shape::Octagons => (vec![(-1, -1), (1, -1), (-1, 1), (1, 1)], [3, 3]),
        other => panic!("{other:?} has no polygon in this test"),
    }
}

/// Whether two cells share a corner, or lie as the shape's rule says. It makes no use of the engine's tables.
fn are_neighbours(size: Size, one: Cell, other: Cell) -> bool {
    let Neighbourhood { shape, wraps } = size.neighbourhood();
    let distances = |from: u16, to: u16, side: u16| {
        let laps = if wraps { -1..2 } else { 0..1 };
        laps.map(move |lap| i32::from(to) - i32::from(from) + lap * i32::from(side))
    };
    let meets = |right: i32, down: i32| {
        match shape {
            Shape::Knight => return (right * down).abs() == 2,
            Shape::Cross => return right * down == 0 && (right + down).abs() <= 2,
            _ => {}
        }
        let ((own, [width, height]), (others, _)) = (corners(shape, one), corners(shape, other));
        others.iter().any(|&(x, y)| own.contains(&(x + right * width, y + down * height)))
    };
    one != other
        && distances(one.column, other.column, size.columns())
            .any(|right| distances(one.row, other.row, size.rows()).any(|down| meets(right, down)))
}

#[test]
fn the_neighbours_are_those_that_the_shapes_are_defined_by() {
    let is_intricate = |shape| [Shape::Pentagons, Shape::Snub, Shape::Kites, Shape::Florets].contains(&shape);
    let sizes = other_sizes(6, 6, 0).chain(other_sizes(10, 8, 0)).chain([Size::BEGINNER]);
    for size in sizes.filter(|size| !is_intricate(size.neighbourhood().shape)) {
        let mut most = 0;
        for cell in size.cells() {
            let expected: Vec<Cell> = size.cells().filter(|&other| are_neighbours(size, cell, other)).collect();
            let block: Vec<Cell> = size.cells().filter(|other| *other == cell || expected.contains(other)).collect();
            let in_order = |mut cells: Vec<Cell>| {
                if size.neighbourhood().wraps {
                    cells.sort_by_key(|&cell| size.index(cell));
                }
                cells
            };
            assert_eq!(in_order(size.neighbours(cell).collect()), expected, "{cell:?} on {size}");
            assert_eq!(in_order(size.block(cell).collect()), block, "{cell:?} on {size}");
            assert!(size.cells().filter(|&other| size.touches(cell, other)).eq(block), "{cell:?} on {size}");
            most = most.max(expected.len());
        }
        assert_eq!(most, size.neighbourhood().most_neighbours(), "{size}");
    }
}

#[test]
fn the_largest_size_keeps_its_mines_and_its_neighbourhood_in_eight_bytes() {
    assert_eq!(size_of::<Size>(), 8);
    for neighbourhood in Neighbourhood::all() {
        let [columns, rows] = neighbourhood.nearest_sides(1000, 1000).map(u32::from);
        let plain = Size::new(columns, rows, columns * rows - 1).unwrap();
        let size = plain.with_neighbourhood(neighbourhood).unwrap();
        assert_eq!((size.mines(), size.neighbourhood()), (columns * rows - 1, neighbourhood));
        assert_eq!([size.is_plain(), size == plain], [neighbourhood == Neighbourhood::PLAIN; 2]);
    }
}

#[test]
fn a_board_that_cannot_wrap_is_told_the_nearest_that_can() {
    let wrapped = |columns, rows, shape| {
        Size::new(columns, rows, 0).unwrap().with_neighbourhood(Neighbourhood { shape, wraps: true })
    };
    assert_eq!(wrapped(9, 9, Shape::Triangles), Err(SizeError::Wrap { columns: 10, rows: 10 }));
    assert_eq!(wrapped(999, 1, Shape::Hexagons), Err(SizeError::Wrap { columns: 999, rows: 4 }));
    assert_eq!(wrapped(4, 7, Shape::Knight), Err(SizeError::Wrap { columns: 5, rows: 7 }));
    for &shape in Shape::ALL {
        for side in (1..12).chain([999, 1000]) {
            let size = match wrapped(side, side.min(11), shape) {
                Err(SizeError::Wrap { columns, rows }) => wrapped(columns.into(), rows.into(), shape),
                fitting => fitting,
            };
            let size = size.unwrap();
            assert!(size.cells().all(|cell| size.block(cell).count() == Cells::from_iter(size.block(cell)).len()));
        }
    }
}

fn number(layout: &Layout, cell: Cell) -> usize {
    layout.size().neighbours(cell).filter(|&near| layout.is_mine(near)).count()
}

/// Adds the neighbours of every safe 0 until nothing changes.
fn flooded(layout: &Layout, mut open: Cells) -> Cells {
    loop {
        let zeros = open.iter().filter(|&&cell| !layout.is_mine(cell) && number(layout, cell) == 0);
        let wider = &open | &zeros.flat_map(|&zero| layout.size().neighbours(zero)).collect();
        if wider == open {
            return open;
        }
        open = wider;
    }
}

fn open_cells(harness: &Harness) -> Cells {
    harness.game.size().cells().filter(|&cell| harness.grid.cover(cell) == Cover::Open).collect()
}

fn layouts() -> impl Iterator<Item = (Layout, Cell)> {
    (0..30).flat_map(|seed| {
        other_sizes(8, 6, 1 + seed % 12).map(move |size| {
            let first = size.cells().nth(7 * seed as usize % size.area()).unwrap();
            (Layout::deal(size, FirstClick::Opening, first, seed.into()), first)
        })
    })
}

#[test]
fn clicks_and_chords_open_what_brute_force_does_until_the_game_is_won() {
    let mut chords = 0;
    for (layout, first) in layouts() {
        let (size, mut harness) = (layout.size(), Harness::with_layout(layout.clone(), Rules::default()));
        let mut expected = Cells::new();
        assert_eq!(number(&layout, first), 0, "{size}");
        for cell in [first].into_iter().chain(size.cells()).filter(|&cell| !layout.is_mine(cell)) {
            harness.play([Event::Move(Move::Open(cell))]);
            expected = flooded(&layout, &expected | &[cell].into());
            assert_eq!(open_cells(&harness), expected, "{size}");
            assert_eq!(usize::from(harness.grid.adjacent(cell)), number(&layout, cell), "{size}");

            let is_unflagged = |&near: &Cell| layout.is_mine(near) && harness.grid.cover(near) == Cover::Blank;
            for mine in Vec::from_iter(size.neighbours(cell).filter(is_unflagged)) {
                assert_eq!(harness.play([Event::Move(Move::Chord(cell))]), [], "a flag is missing");
                harness.play([Event::Move(Move::Mark(mine))]);
            }
            chords += usize::from(!harness.play([Event::Move(Move::Chord(cell))]).is_empty());
            expected.extend(size.neighbours(cell).filter(|&near| !layout.is_mine(near)));
            expected = flooded(&layout, expected);
            assert_eq!(open_cells(&harness), expected, "{size}");
        }
        assert_eq!(harness.game.phase(), Phase::Won, "{size}");
    }
    assert!(chords > 500, "{chords}");
}

#[test]
fn a_chord_that_meets_a_mine_as_its_last_of_eleven_cells_loses() {
    let triangles = Neighbourhood { shape: Shape::Triangles, wraps: false };
    let (size, middle) = (Size::new(7, 3, 1).unwrap().with_neighbourhood(triangles).unwrap(), Cell::new(3, 1));
    let around: Vec<Cell> = size.neighbours(middle).collect();
    let mut harness = Harness::with_layout(Layout::new(size, [around[11]]).unwrap(), Rules::RANKED);
    harness.play([Move::Open(middle), Move::Mark(around[0]), Move::Chord(middle)].map(Event::Move));
    let loss = coach::Loss::of(&harness.game, &harness.grid).unwrap();
    assert_eq!((loss.hit, loss.wrong_flags), (vec![around[11]], vec![around[0]]));
}

#[test]
fn the_3bv_is_the_clicks_of_a_player_who_opens_the_zeros_first() {
    for (layout, _) in layouts() {
        let mut safe: Vec<Cell> = layout.size().cells().filter(|&cell| !layout.is_mine(cell)).collect();
        safe.sort_by_key(|&cell| number(&layout, cell));
        let (mut open, mut clicks, mut openings) = (Cells::new(), 0, 0);
        for cell in safe {
            if open.insert(cell) {
                open = flooded(&layout, open);
                clicks += 1;
                openings += u32::from(number(&layout, cell) == 0);
            }
        }
        assert_eq!((layout.bbbv(), layout.openings()), (clicks, openings), "{}", layout.size());
    }
}

/// A game that is lost after a second, on a mine that the solver can prove.
fn game_lost_on_a_provable_mine(size: Size) -> Replay {
    let lose = |seed| {
        let first = Cell::new(4, 4);
        let mut harness = Harness::with_layout(Layout::deal(size, FirstClick::Opening, first, seed), Rules::default());
        harness.play([Event::Move(Move::Open(first))]);
        let mine = *solver::analyse(&VisibleBoard::of(size, &harness.grid)).finish().unwrap().mines().first()?;
        harness.now = 1000;
        harness.play([Event::Move(Move::Open(mine))]);
        Replay::of_log(harness.game.log().to_vec(), Standing::Known)
    };
    (0..100).find_map(lose).unwrap()
}

#[test]
fn a_game_is_logged_reviewed_and_shared_but_refused_by_the_formats_of_plain_squares() {
    let plain = game_lost_on_a_provable_mine(Size::INTERMEDIATE);
    assert!(plain.statistics().stnb().is_some() && !puzzle::mistakes(&plain).finish().is_empty());
    for size in other_sizes(16, 16, 40) {
        let (game, neighbourhood) = (game_lost_on_a_provable_mine(size), size.neighbourhood());
        assert_eq!(log::read(size, &log::write(size, &game.log)).as_ref(), Some(&game.log));
        let marks: Vec<_> = game.review().finish().iter().map(|mark| (mark.kind, mark.risk)).collect();
        assert_eq!(marks, [(MarkKind::NeedlessGuess, Some(1.0))], "{size}");

        assert_eq!(game.statistics().stnb(), None);
        for (format, name) in [(Format::Evf, PlainFormat::Evf), (Format::Rawvf, PlainFormat::Rawvf)] {
            assert_eq!(replay::write(format, &game), Err(WriteError::from(NotPlain { format: name, neighbourhood })));
        }
        assert_eq!((mbf::write(&game.layout), board_text::write_pttacg_link(&game.layout)), (None, None));

        let board = code::SharedBoard { layout: game.layout, first: Some(Cell::new(4, 4)) };
        assert_eq!(code::read(&code::write(&board).unwrap()).as_ref(), Ok(&board));
        let challenge = Challenge::new(board, "Bo", Pace::even(1000), None);
        assert_eq!(Challenge::read(&challenge.write().unwrap()), Ok(Some(challenge)));
    }
}

#[test]
fn a_lost_game_becomes_a_puzzle_of_its_own_shape_that_can_be_stored_and_turned() {
    for size in other_sizes(16, 16, 40).chain(other_sizes(30, 16, 99)) {
        let [board] = &puzzle::mistakes(&game_lost_on_a_provable_mine(size)).finish()[..] else { panic!("{size}") };
        assert_eq!(board.layout().size().neighbourhood().shape, size.neighbourhood().shape);
        assert_eq!(puzzle::PuzzleBoard::read(&board.to_string()).as_ref(), Some(board));
        for turned in (0..8).map(|turn| board.turned(turn)) {
            let proved = solver::analyse(turned.position()).finish().unwrap();
            assert!(proved.mines().contains(&turned.wanted_mine().unwrap()), "{turned}");
        }
    }
}

#[test]
fn sizes_and_positions_keep_their_neighbourhood_as_text() {
    for size in other_sizes(6, 6, 12) {
        let mut position = VisibleBoard::new(size);
        position.set(Cell::new(1, 0), Seen::Number(size.neighbourhood().most_neighbours() as u8));
        assert_eq!(size.to_string().parse(), Ok(size));
        assert_eq!(mine::read(mine::write(&position).as_bytes()), Ok(position));
    }
    let position = mine::read(b"6 X 4 x 12 : Triangles : WRAP\r\nhcba9h\nHHHHHH\nHHHHHH\nHHHHHH").unwrap();
    assert!(mine::write(&position).starts_with("6x4x12:triangles:wrap\nHCBA9H\n"));
    assert_eq!(mine::read(b"2x1x1\n9H"), Err(mine::Error::Symbol { line: 2, found: '9' }));
    assert_eq!(mine::read(b"2x1x1:hexagon\n1H"), Err(mine::Error::Size { line: 1, cause: SizeError::Shape }));
    assert_eq!("expert:squares".parse(), Ok(Size::EXPERT));
    assert_eq!("expert:hexagons:round".parse::<Size>(), Err(SizeError::Shape));
}

#[test]
fn a_level_has_about_the_cells_and_the_frame_that_it_has_on_squares() {
    for (neighbourhood, level) in Neighbourhood::all().flat_map(|one| Level::ALL.map(|level| (one, level))) {
        let [size, plain] = [neighbourhood, Neighbourhood::PLAIN].map(|one| level.size(one));
        assert_eq!((Level::of(size), format!("{}:{neighbourhood}", level.id()).parse()), (Some(level), Ok(size)));
        assert!(size.area().abs_diff(plain.area()) <= plain.area() / 8, "{size}");
        let [own, usual] = [size, plain].map(|size| size.mosaic().extent());
        assert!([own.x / usual.x, own.y / usual.y].iter().all(|ratio| (0.8..1.35).contains(ratio)), "{size}: {own:?}");
    }
}
