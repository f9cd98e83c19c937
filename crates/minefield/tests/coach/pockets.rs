//! Guesses that are forced although a cell elsewhere is safe.

use minefield::{
    Cell, Seen, Size, VisibleBoard,
    coach::{self, Judgement, Verdict},
    formats::mine,
};

use crate::{
    brute_force::{around, covered, frontier, layouts, mask},
    harness::{position, positions, scattered},
};

/// Two mines wall in a 50/50 in the last column, and the numbers on the left prove safe cells.
const SEALED_PAIR: &str = "11x2x5 HHHH1002H3H HHH11002H3H";

fn judge(position: &VisibleBoard, hit: Cell) -> Judgement {
    coach::judge(position, &[hit]).finish().unwrap()
}

#[test]
fn a_sealed_50_50_is_bad_luck_on_a_board_of_any_size() {
    let small = position(SEALED_PAIR);
    let mut long = VisibleBoard::new(Size::new(1000, 2, 300).unwrap());
    small.size().cells().for_each(|cell| long.set(Cell::new(989 + cell.column, cell.row), small.get(cell)));
    for position in [small, long] {
        let last = position.size().columns() - 1;
        let Judgement { verdict, pocket, was_best_guess, .. } = judge(&position, Cell::new(last, 1));
        assert!(matches!(verdict, Verdict::Forced { risk: 0.5, best } if best.risk == 0.5), "{verdict:?}");
        assert_eq!((pocket, was_best_guess), (vec![Cell::new(last, 0), Cell::new(last, 1)], true));
        assert!(matches!(judge(&position, Cell::new(0, 0)).verdict, Verdict::Needless { .. }));
        assert!(matches!(judge(&position, Cell::new(last - 2, 0)).verdict, Verdict::Provable { .. }));
    }
}

#[test]
fn the_total_can_settle_a_50_50_that_no_number_touches() {
    let small = position("6x5x7 00001H 22102H HH201H HH3121 HHHHHH");
    let mut tall = VisibleBoard::new(Size::new(6, 1000, 7).unwrap());
    for cell in tall.size().cells() {
        let drawn = cell.row.checked_sub(995).map(|row| small.get(Cell::new(cell.column, row)));
        let above_corner = if cell.row == 994 && cell.column >= 4 { 1 } else { 0 };
        tall.set(cell, drawn.unwrap_or(Seen::Number(above_corner)));
    }
    for position in [small, tall] {
        let pair = [2, 1].map(|from_end| Cell::new(0, position.size().rows() - from_end));
        assert_eq!(judge(&position, pair[0]).pocket, pair);
    }
}

/// Every layout of a small position.
struct Truth<'a> {
    position: &'a VisibleBoard,
    layouts: Vec<u64>,
    /// The covered cells that are a mine in every layout, and those that are in none.
    mines: u64,
    safe: u64,
}

impl<'a> Truth<'a> {
    fn of(position: &'a VisibleBoard) -> Self {
        let mut layouts = layouts(position, &frontier(position), covered(position), 0);
        layouts.retain(|layout| layout.count_ones() == position.size().mines());
        let mines = layouts.iter().fold(u64::MAX, |all, layout| all & layout);
        let safe = layouts.iter().fold(covered(position), |none, layout| none & !layout);
        Self { position, layouts, mines, safe }
    }

    fn cells(&self, set: u64) -> impl Iterator<Item = Cell> {
        self.position.size().cells().filter(move |&cell| mask(self.position, &[cell]) & set != 0)
    }

    fn risk(&self, cell: Cell) -> f64 {
        let mined = self.layouts.iter().filter(|&layout| layout & mask(self.position, &[cell]) != 0);
        mined.count() as f64 / self.layouts.len() as f64
    }

    /// Tries every set of undecided cells. It keeps those whose layouts neither the total nor a cell outside tells apart.
    fn pockets(&self) -> Vec<u64> {
        let is_settled = |cells: u64| {
            self.layouts.iter().all(|layout| (layout & cells).count_ones() == (self.layouts[0] & cells).count_ones())
        };
        let view = |cell| (mask(self.position, &[cell]), around(self.position, &[cell]));
        let views: Vec<(u64, u64)> = self.cells(!self.mines).map(view).collect();
        let is_sealed = |&pocket: &u64| {
            is_settled(pocket) && views.iter().all(|&(cell, seen)| cell & pocket != 0 || is_settled(seen & pocket))
        };
        let undecided = covered(self.position) & !self.mines & !self.safe;
        let subsets = std::iter::successors(Some(undecided), |&set| (set != 0).then(|| (set - 1) & undecided));
        subsets.filter(is_sealed).collect()
    }
}

/// How many guesses were forced although a cell was safe, and how many were needless.
#[derive(Debug)]
pub struct Tally {
    pub despite_safe_cell: usize,
    pub needless: usize,
}

/// Checks the verdict on every undecided cell of the positions.
pub fn check_guesses(positions: impl Iterator<Item = VisibleBoard>) -> Tally {
    let (mut despite_safe_cell, mut needless) = (0, 0);
    for position in positions {
        let truth = Truth::of(&position);
        let pockets = truth.pockets();
        for hit in truth.cells(covered(&position) & !truth.mines & !truth.safe) {
            let Judgement { verdict, pocket, was_best_guess, .. } = judge(&position, hit);
            let context = || format!("{verdict:?} for {hit:?} in\n{}", mine::write(&position));
            let (Verdict::Forced { risk, .. } | Verdict::Needless { risk, .. }) = verdict else {
                panic!("{}", context())
            };
            assert!((risk - truth.risk(hit)).abs() < 1e-9, "{}", context());
            let with_hit = pockets.iter().copied().filter(|pocket| pocket & mask(&position, &[hit]) != 0);
            let smallest = with_hit.min_by_key(|pocket| pocket.count_ones());
            if let Verdict::Forced { best, .. } = verdict {
                let is_in_pocket = smallest == Some(mask(&position, &pocket));
                assert!(is_in_pocket || (pocket.is_empty() && truth.safe == 0), "{}", context());
                assert_eq!(was_best_guess, risk < truth.risk(best.cell) + 1e-9, "{}", context());
                despite_safe_cell += usize::from(truth.safe != 0);
            } else {
                assert!(truth.safe != 0 && smallest.is_none(), "{}", context());
                needless += 1;
            }
        }
    }
    Tally { despite_safe_cell, needless }
}

#[test]
fn a_guess_is_forced_just_where_brute_force_finds_no_safe_cell_or_a_pocket() {
    let scattered = (0..6000).map(|seed| scattered(Size::new(7, 4, 6 + seed as u32 % 6).unwrap(), 21, seed));
    let few_covered = scattered.filter(|position| covered(position).count_ones() <= 15);
    let Tally { despite_safe_cell, needless } = check_guesses(positions(400).into_iter().chain(few_covered));
    assert!(despite_safe_cell > 500 && needless > 500, "{despite_safe_cell} {needless}");
}
