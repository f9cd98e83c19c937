//! The campaign's boards, checked by a search that shares no code with the solver.

use std::collections::BTreeSet;

use minefield::{
    Cell, Layout, Seen,
    campaign::{Chapter, Route, Stage},
    coach::Pattern,
};

/// What a player sees. It looks for layouts that fit by trying one cell after another.
struct View<'a> {
    layout: &'a Layout,
    open: BTreeSet<Cell>,
}

impl View<'_> {
    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.layout.size().neighbours(cell)
    }

    fn numbers_beside(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.neighbours(cell).filter(|near| self.open.contains(near))
    }

    fn covered(&self) -> impl Iterator<Item = Cell> {
        self.layout.size().cells().filter(|cell| !self.open.contains(cell))
    }

    /// The cell and then the others beside a number, each as soon as possible after one that it shares a number with.
    fn order_from(&self, first: Cell) -> Vec<Cell> {
        let (mut order, mut done) = (Vec::new(), 0);
        for start in [first].into_iter().chain(self.covered().filter(|&cell| self.numbers_beside(cell).count() > 0)) {
            order.extend((!order.contains(&start)).then_some(start));
            while let Some(&cell) = order.get(done) {
                for other in self.numbers_beside(cell).flat_map(|number| self.neighbours(number)) {
                    order.extend((!self.open.contains(&other) && !order.contains(&other)).then_some(other));
                }
                done += 1;
            }
        }
        order
    }

    fn can_be_mine(&self, cell: Cell) -> bool {
        let order = self.order_from(cell);
        let mut tried = vec![None; self.layout.size().area()];
        self.fits(&order, true, &mut tried, self.layout.size().mines() as usize, self.covered().count())
    }

    /// Whether the first of the cells can be as said, with so many mines still to lay on so many cells.
    fn fits(&self, order: &[Cell], is_mine: bool, tried: &mut [Option<bool>], mines: usize, cells: usize) -> bool {
        let Some(mines) = mines.checked_sub(is_mine.into()).filter(|&mines| mines < cells) else { return false };
        let size = self.layout.size();
        tried[size.index(order[0])] = Some(is_mine);
        let is_possible = |number| {
            let around = || self.neighbours(number).filter(|near| !self.open.contains(near));
            let count = |wanted| around().filter(|&near| tried[size.index(near)] == wanted).count();
            let shown = around().filter(|&near| self.layout.is_mine(near)).count();
            (count(Some(true))..=count(Some(true)) + count(None)).contains(&shown)
        };
        let fits = self.numbers_beside(order[0]).all(is_possible)
            && (order.len() == 1
                || [false, true].iter().any(|&next| self.fits(&order[1..], next, tried, mines, cells - 1)));
        tried[size.index(order[0])] = None;
        fits
    }

    /// Opens every cell that has a mine in no layout that fits, until there is none. Returns the safe cells left.
    fn clear(mut self) -> usize {
        loop {
            let safe =
                Vec::from_iter(self.covered().filter(|&cell| !self.layout.is_mine(cell) && !self.can_be_mine(cell)));
            if safe.is_empty() {
                return self.covered().count() - self.layout.size().mines() as usize;
            }
            self.open.extend(safe);
        }
    }
}

#[test]
fn the_search_stops_at_a_coin_toss() {
    let layout = Layout::new("2x2x1".parse().unwrap(), [Cell::new(0, 0)]).unwrap();
    assert_eq!(View { layout: &layout, open: [Cell::new(0, 1), Cell::new(1, 1)].into() }.clear(), 1);
}

#[test]
fn every_board_starts_partly_open_and_is_cleared_without_a_guess() {
    assert_eq!(Stage::all().count(), 120);
    for stage in Stage::all() {
        let board = stage.board();
        let size = board.layout().size();
        let open =
            BTreeSet::from_iter(size.cells().filter(|&cell| matches!(board.position().get(cell), Seen::Number(_))));
        assert!((1..=size.area() / 2).contains(&open.len()) && size.area() <= 81, "{stage:?}");
        assert_eq!(size.neighbourhood(), stage.chapter().neighbourhood());
        assert_eq!(View { layout: board.layout(), open }.clear(), 0, "{stage:?}");
    }
}

#[test]
fn the_ratings_rise_from_board_to_board() {
    let ratings = Vec::from_iter(Stage::all().map(Stage::rating));
    assert!(ratings.is_sorted());
    let chapters = Vec::from_iter(ratings.chunks(Chapter::LENGTH));
    assert!(chapters.windows(2).all(|pair| pair[0].last() < pair[1].first()));
}

#[test]
fn each_chapter_needs_its_idea() {
    use Pattern::*;
    let ideas: [(Chapter, &[Pattern]); 7] = [
        (Chapter::OneOne, &[OneOne]),
        (Chapter::OneTwo, &[OneTwo]),
        (Chapter::Walls, &[OneTwoOne, OneTwoTwoOne]),
        (Chapter::Counting, &[Count]),
        (Chapter::Groups, &[Corner, Group]),
        (Chapter::Chains, &[Chain]),
        (Chapter::Supposing, &[Cases]),
    ];
    for (chapter, patterns) in ideas {
        for stage in chapter.stages() {
            let steps = Route::of(&stage.board(), Cases).unwrap().hard_steps;
            assert!(steps.iter().any(|step| patterns.contains(&step.pattern)), "{stage:?}: {steps:?}");
        }
    }
    assert!(Chapter::OneNumber.stages().all(|stage| Route::of(&stage.board(), Filled).is_some()));
}

/// Progress is kept by number, so a released board must stay as it is.
#[test]
fn the_boards_never_change() {
    let text = String::from_iter(Stage::all().map(|stage| stage.board().to_string()));
    let sum = text.bytes().fold(0_u64, |sum, byte| sum.wrapping_mul(1_000_003).wrapping_add(byte.into()));
    assert_eq!(sum, 11_269_739_064_811_794_727);
}
