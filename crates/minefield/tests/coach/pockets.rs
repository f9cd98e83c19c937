//! Guesses that are forced although a cell elsewhere is safe.

use std::collections::BTreeSet;

use minefield::{
    Cell, Position, Seen, Size,
    coach::{self, Judgement, Verdict},
    formats::mine,
};

use crate::{
    brute_force::{around, covered, frontier, layouts, mask},
    harness::{position, positions},
};

/// Two mines wall in a 50/50 in the last column, and the numbers on the left prove safe cells.
const SEALED_PAIR: &str = "11x2x5 HHHH1002H3H HHH11002H3H";

fn judge(position: &Position, hit: Cell) -> Judgement {
    coach::judge(position, &[hit]).finish().unwrap()
}

#[test]
fn a_sealed_50_50_is_bad_luck_on_a_board_of_any_size() {
    let small = position(SEALED_PAIR);
    let mut long = Position::new(Size::new(1000, 2, 300).unwrap());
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
    let mut tall = Position::new(Size::new(6, 1000, 7).unwrap());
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
    position: &'a Position,
    layouts: Vec<u64>,
    /// The covered cells that are a mine in every layout, and those that are in none.
    mines: u64,
    safe: u64,
}

impl<'a> Truth<'a> {
    fn of(position: &'a Position) -> Self {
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

    /// Whether the cells have no safe one, and neither the total nor any cell outside can tell their layouts apart.
    fn is_sealed(&self, pocket: u64) -> bool {
        let is_settled = |cells: u64| {
            self.layouts.iter().map(|layout| (layout & cells).count_ones()).collect::<BTreeSet<_>>().len() == 1
        };
        pocket & self.safe == 0
            && is_settled(pocket)
            && self.cells(!pocket & !self.mines).all(|cell| is_settled(around(self.position, &[cell]) & pocket))
    }

    /// The cells that may be safe and are joined to this one, by touching or through numbers.
    fn region(&self, start: Cell) -> u64 {
        let grow = |&region: &u64| {
            let beside = self.cells(region).flat_map(|cell| self.position.size().block(cell));
            let links: Vec<Cell> =
                beside.filter(|&cell| self.position.get(cell) != Seen::Covered).chain(self.cells(region)).collect();
            Some(region | around(self.position, &links) & !self.mines).filter(|&grown| grown != region)
        };
        std::iter::successors(Some(mask(self.position, &[start])), grow).last().unwrap()
    }
}

#[test]
fn a_guess_is_forced_just_where_brute_force_finds_no_safe_cell_or_a_pocket() {
    let mut despite_safe_cell = 0;
    for position in positions(400) {
        let truth = Truth::of(&position);
        for hit in truth.cells(covered(&position) & !truth.mines & !truth.safe) {
            let Judgement { verdict, pocket, was_best_guess, .. } = judge(&position, hit);
            let context = || format!("{verdict:?} for {hit:?} in\n{}", mine::write(&position));
            let (Verdict::Forced { risk, .. } | Verdict::Needless { risk, .. }) = verdict else {
                panic!("{}", context())
            };
            assert!((risk - truth.risk(hit)).abs() < 1e-9, "{}", context());
            if let Verdict::Forced { best, .. } = verdict {
                let is_in_pocket = pocket.contains(&hit) && truth.is_sealed(mask(&position, &pocket));
                assert!(is_in_pocket || (pocket.is_empty() && truth.safe == 0), "{}", context());
                assert_eq!(was_best_guess, risk < truth.risk(best.cell) + 1e-9, "{}", context());
                despite_safe_cell += usize::from(truth.safe != 0);
            } else {
                let pairs = truth.cells(covered(&position)).map(|other| mask(&position, &[hit, other]));
                let mut candidates = pairs.chain([truth.region(hit)]);
                assert!(truth.safe != 0 && !candidates.any(|cells| truth.is_sealed(cells)), "{}", context());
            }
        }
    }
    assert!(despite_safe_cell > 100, "{despite_safe_cell}");
}
