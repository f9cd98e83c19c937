//! Pockets of any length, and guesses that are too hard to judge.

use std::collections::BTreeSet;

use minefield::{
    Cell, Entry, Event, FirstClick, Job, Layout, Move, Seen, Size, VisibleBoard,
    coach::{self, Fairness, MoveKind, Verdict},
    puzzle,
    replay::{MarkKind, Replay, Standing},
};

const MODES: [Fairness; 2] = [Fairness::Fair, Fairness::Strict];

/// A position with the mines that lie under it.
struct Scene {
    position: VisibleBoard,
    layout: Layout,
}

impl Scene {
    /// Opens the safe cells that are not to stay covered.
    fn new(columns: u16, rows: u16, mines: BTreeSet<Cell>, stays_covered: impl Fn(Cell) -> bool) -> Self {
        let size = Size::new(columns.into(), rows.into(), mines.len() as u32).unwrap();
        let (layout, mut position) = (Layout::new(size, mines).unwrap(), VisibleBoard::new(size));
        for cell in size.cells().filter(|&cell| !layout.is_mine(cell) && !stays_covered(cell)) {
            position.set(cell, Seen::Number(number_at(cell, &layout)));
        }
        Self { position, layout }
    }

    /// Returns the kind of a click, and whether it loses. The mines that it is played on must fit the position.
    fn play(&self, cell: Cell, fairness: Fairness) -> (MoveKind, bool) {
        let ruling = coach::rule(&self.position, &self.layout, &[cell], fairness, 1).finish().unwrap();
        let after = ruling.redrawn.as_ref().unwrap_or(&self.layout);
        let fits = |open| !after.is_mine(open) && self.position.get(open) == Seen::Number(number_at(open, after));
        assert!(after.size() == self.position.size() && self.open_cells().all(fits));
        (ruling.kind, after.is_mine(cell))
    }

    fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.position.size().cells().filter(|&cell| self.position.get(cell) != Seen::Covered)
    }

    /// A game that reaches the position, and then opens this cell.
    fn replay(&self, guess: Cell) -> Replay {
        let open: Vec<Cell> = self.open_cells().collect();
        let first = *open.iter().find(|&&cell| self.position.get(cell) != Seen::Number(0)).unwrap();
        let [first, guess] = [first, guess].map(|cell| Event::Move(Move::Open(cell)));
        let events = [first, Event::MinesLaid(self.layout.clone()), Event::SetUp(open), guess];
        Replay::of_log(events.map(|event| Entry::new(0, event)).into(), Standing::Known).unwrap()
    }

    fn marks(&self, guess: Cell) -> Vec<MarkKind> {
        self.replay(guess).review().finish().iter().map(|mark| mark.kind).collect()
    }

    #[track_caller]
    fn assert_forced(&self, guess: Cell, pocket: &BTreeSet<Cell>) {
        for fairness in MODES {
            assert_eq!(self.play(guess, fairness), (MoveKind::ForcedGuess, false));
        }
        let judgement = coach::judge(&self.position, &[guess]).finish().unwrap();
        assert!(matches!(judgement.verdict, Verdict::Forced { .. }), "{:?}", judgement.verdict);
        assert!(judgement.pocket.iter().eq(pocket), "{} of {} cells", judgement.pocket.len(), pocket.len());
        assert_eq!(self.marks(guess), [MarkKind::ForcedGuess]);
        assert!(puzzle::mistakes(&self.replay(guess)).finish().is_empty());
    }

    #[track_caller]
    fn assert_needless(&self, guess: Cell) {
        assert_eq!(self.play(guess, Fairness::Strict), (MoveKind::NeedlessGuess, true));
        assert!(matches!(coach::verdict(&self.position, &[guess]).finish(), Ok(Verdict::Needless { .. })));
        assert_eq!(self.marks(guess), [MarkKind::NeedlessGuess]);
    }
}

fn number_at(cell: Cell, layout: &Layout) -> u8 {
    layout.size().neighbours(cell).filter(|&near| layout.is_mine(near)).count() as u8
}

/// A chain of cells that winds across a board, with a mine in every other one.
struct Snake {
    columns: u16,
    cells: Vec<Cell>,
    /// The mines of one layout, and a mine in each cell whose number would tell the layouts apart.
    mines: BTreeSet<Cell>,
    /// The first row below it that is clear of its numbers.
    end_row: u16,
}

impl Snake {
    /// A snake of odd length ends in a fork, which gives it three layouts and not two.
    fn new(length: usize, columns: u16) -> Self {
        let (last_column, mut cells) = (columns / 2 * 2 - 4, vec![Cell::new(4, 4)]);
        while cells.len() < length / 2 * 2 {
            let Cell { column, row } = cells[cells.len() - 1];
            cells.push(match (row - 4) % 12 {
                0 if column < last_column => Cell::new(column + 2, row),
                6 if column > 4 => Cell::new(column - 2, row),
                _ => Cell::new(column, row + 2),
            });
        }
        let tail = cells[cells.len() - 1];
        let mut layouts: Vec<BTreeSet<Cell>> =
            (0..2).map(|first| cells.iter().copied().skip(first).step_by(2).collect()).collect();
        if length % 2 == 1 {
            let fork = Cell::new(tail.column, tail.row + 1);
            layouts.push(layouts[1].iter().map(|&mine| if mine == tail { fork } else { mine }).collect());
            cells.push(fork);
        }
        let (end_row, own) = (tail.row + 5, BTreeSet::from_iter(cells.iter().copied()));
        let size = Size::new(columns.into(), end_row.into(), 0).unwrap();
        let seen = |cell, layout: &BTreeSet<Cell>| size.neighbours(cell).filter(|near| layout.contains(near)).count();
        let tells = |&cell: &Cell| layouts.iter().any(|layout| seen(cell, layout) != seen(cell, &layouts[0]));
        let walls = cells.iter().flat_map(|&cell| size.neighbours(cell)).filter(|cell| !own.contains(cell));
        let mines = walls.filter(tells).chain(layouts[0].iter().copied()).collect();
        Self { columns, cells, mines, end_row }
    }

    fn pocket(&self) -> BTreeSet<Cell> {
        self.cells.iter().copied().collect()
    }

    /// Puts covered rows below it, of which the first is provably safe. A `gap` in its wall stays covered.
    fn above_covered_rows(&self, rows: u16, gap: Option<Cell>) -> Scene {
        let (pocket, mut mines) = (self.pocket(), self.mines.clone());
        let below =
            (2..rows).flat_map(|row| (0..self.columns).map(move |column| Cell::new(column, self.end_row + row)));
        mines.extend(below.step_by(5));
        assert!(gap.is_none_or(|gap| mines.remove(&gap)));
        let stays_covered = |cell: Cell| cell.row >= self.end_row || pocket.contains(&cell) || Some(cell) == gap;
        Scene::new(self.columns, self.end_row + rows, mines, stays_covered)
    }

    /// Puts numbers below it that are all linked and prove nothing, so that the board cannot be counted.
    fn above_a_tangle(&self) -> Scene {
        let size = Size::new(self.columns.into(), 100, u32::from(self.columns) * 30).unwrap();
        let dealt = Layout::deal(size, FirstClick::Safe, Cell::new(0, 0), 1);
        let (pocket, top) = (self.pocket(), self.end_row + 3);
        let mines = dealt.mines().map(|mine| Cell::new(mine.column, top + mine.row)).chain(self.mines.iter().copied());
        let is_shown = |cell: Cell| {
            let has_odd_place = cell.column % 2 == 1 && cell.row % 2 == 1;
            has_odd_place && size.neighbours(cell).count() == 8 && (2..=4).contains(&number_at(cell, &dealt))
        };
        let stays_covered = |cell: Cell| match cell.row.checked_sub(top) {
            Some(row) => !is_shown(Cell::new(cell.column, row)),
            None => cell.row >= self.end_row || pocket.contains(&cell),
        };
        Scene::new(self.columns, top + 100, mines.collect(), stays_covered)
    }
}

/// The length, the columns and the covered rows of each board. They take in small boards, large ones on which the mine
/// total does or does not matter, and a snake that only a count of the whole board can follow.
const SNAKES: [(usize, u16, u16); 7] =
    [(17, 44, 3), (17, 100, 60), (100, 30, 3), (100, 100, 60), (1000, 100, 3), (1000, 100, 100), (5000, 200, 200)];

#[test]
fn a_pocket_of_any_length_is_forced_in_the_modes_the_verdict_the_review_and_the_puzzles() {
    for (length, columns, rows) in SNAKES {
        let snake = Snake::new(length, columns);
        let scene = snake.above_covered_rows(rows, None);
        assert_eq!(snake.pocket().len(), length);
        for place in [0, 1, length / 2, length - 1] {
            scene.assert_forced(snake.cells[place], &snake.pocket());
        }
    }
}

#[test]
fn a_safe_cell_at_the_far_end_of_a_long_50_50_makes_the_guess_needless() {
    for (length, columns, rows) in SNAKES {
        let snake = Snake::new(length, columns);
        let scene = snake.above_covered_rows(rows, Some(Cell::new(3, 4)));
        scene.assert_needless(snake.cells[length - 1]);
        scene.assert_needless(snake.cells[length - 2]);
    }
}

fn slices<T>(mut job: Job<T>) -> usize {
    std::iter::repeat_with(|| job.advance()).take_while(Option::is_none).count() + 1
}

#[test]
fn the_work_on_a_pocket_is_sliced_and_grows_with_its_length() {
    let [short, long] = [1000, 10_000].map(|length| {
        let snake = Snake::new(length, 400);
        let Scene { position, layout } = snake.above_covered_rows(3, None);
        slices(coach::rule(&position, &layout, &snake.cells[..1], Fairness::Strict, 0))
    });
    assert!((5..60).contains(&short) && long < 12 * short, "{short} and {long} slices");
}

/// Walls off the rows below the fifth with mines, and leaves one cell covered in the top row.
fn walled_field(side: u16, gap: Option<Cell>) -> Scene {
    let cells = || (0..side).flat_map(|row| (0..side).map(move |column| Cell::new(column, row)));
    let is_mine = |&cell: &Cell| cell.row == 4 || (cell.row > 5 && (cell.column + 2 * cell.row) % 5 == 0);
    let mines = cells().filter(is_mine).filter(|&cell| Some(cell) != gap).collect();
    Scene::new(side, side, mines, |cell| cell.row >= 4 || cell == Cell::new(0, 0))
}

#[test]
fn a_walled_field_of_any_size_is_forced_if_the_only_safe_cell_cannot_see_it() {
    for side in [9, 30, 100] {
        let scene = walled_field(side, None);
        let field = scene.position.size().cells().filter(|cell| cell.row > 4).collect();
        for guess in [Cell::new(0, 5), Cell::new(3, 6)] {
            scene.assert_forced(guess, &field);
            walled_field(side, Some(Cell::new(4, 4))).assert_needless(guess);
        }
    }
}

/// A row of shapes, each a centre with arms two steps away. Either the centre is a mine or all its arms are.
///
/// The first two shapes have two arms, so their counts change by one mine. The `stars` after them have three arms, so
/// theirs change by two. The total therefore fixes how many mines the first two hold together, by being odd or even.
/// One safe cell stays covered beside the last star, and tells about it. Returns the cells of each shape as well.
fn pairs_and_stars(stars: u16) -> (Scene, Vec<Vec<Cell>>) {
    let (columns, rows) = (10 * (2 + stars) + 3, 11);
    let size = Size::new(columns.into(), rows.into(), 0).unwrap();
    let (mut shapes, mut mines) = (Vec::new(), BTreeSet::new());
    for place in 0..2 + stars {
        let centre = Cell::new(10 * place + 6, 5);
        let arms = [Cell::new(centre.column - 2, 3), Cell::new(centre.column + 2, 7), Cell::new(centre.column - 2, 7)];
        let arms = &arms[..if place < 2 { 2 } else { 3 }];
        let seen = |cell, layout: &[Cell]| layout.iter().filter(|&&mine| size.touches(cell, mine)).count();
        let shape = [&[centre], arms].concat();
        mines.extend(size.cells().filter(|&cell| !shape.contains(&cell) && seen(cell, &[centre]) != seen(cell, arms)));
        mines.extend(if place % 2 == 0 { &shape[..1] } else { arms });
        shapes.push(shape);
    }
    let gap = Cell::new(columns - 6, 5);
    assert!(mines.remove(&gap));
    (Scene::new(columns, rows, mines, |cell| cell == gap || shapes.iter().any(|shape| shape.contains(&cell))), shapes)
}

#[test]
fn the_total_does_not_tie_a_pocket_to_any_number_of_shapes_that_cannot_trade_mines_with_it() {
    for stars in [2, 15, 60] {
        let (scene, shapes) = pairs_and_stars(stars);
        scene.assert_forced(shapes[0][0], &shapes[..2].concat().into_iter().collect());
        scene.assert_needless(shapes[2][0]);
    }
}

#[test]
fn a_pocket_is_forced_and_safe_although_the_rest_of_the_board_cannot_be_counted() {
    let snake = Snake::new(100, 100);
    snake.above_a_tangle().assert_forced(snake.cells[0], &snake.pocket());
}

#[test]
fn a_guess_that_cannot_be_judged_is_never_needless_and_gets_the_benefit_of_the_doubt() {
    let snake = Snake::new(2, 100);
    let scene = snake.above_a_tangle();
    let middle = |is_mine: bool| {
        let mut row = (50..100).step_by(2).map(|column| Cell::new(column, snake.end_row + 53));
        row.find(|&cell| scene.layout.is_mine(cell) == is_mine).unwrap()
    };
    for (guess, fairness) in [(middle(true), Fairness::Fair), (middle(false), Fairness::Strict)] {
        assert_eq!(scene.play(guess, fairness), (MoveKind::TooHardToTell, false));
    }
    assert!(matches!(coach::verdict(&scene.position, &[middle(true)]).finish(), Ok(Verdict::Unknown { .. })));
    let review = scene.replay(middle(true)).full_review().finish();
    assert_eq!((review.marks.len(), review.unjudged), (0, 1));
}
