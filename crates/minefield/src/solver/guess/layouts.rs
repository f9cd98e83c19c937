//! Lists every layout of a position that has few unknown cells.

use super::bits::Bits;
use crate::{
    job::Meter,
    solver::{
        clues::{Clues, Fact, Spot},
        survey::Survey,
    },
};

pub(super) struct Layouts {
    /// The cell of each bit.
    pub(super) spots: Vec<Spot>,
    /// The mines of each layout.
    pub(super) mines: Vec<Bits>,
}

/// A number, or the mine total.
struct Rule {
    cells: Bits,
    mines: u32,
}

impl Rule {
    fn can_be_met(&self, mines: Bits, undecided: Bits) -> bool {
        (mines & self.cells).count_ones() <= self.mines && ((mines | undecided) & self.cells).count_ones() >= self.mines
    }
}

impl Layouts {
    /// `None` if there are too many unknown cells, or if the meter passes `limit`.
    pub(super) async fn list(Survey { clues, odds }: &Survey, limit: u64, meter: &Meter) -> Option<Self> {
        if !(1..=Bits::BITS as usize).contains(&clues.unknown_cells()) {
            return None;
        }
        // Taking the cells number by number shows a dead end early.
        let numbers = &odds.frontier.numbers;
        let by_number = odds.frontier.parts(meter).await.concat().into_iter();
        let frontier = by_number.flat_map(|number| clues.unknown_around(numbers[number as usize].spot));
        let mut layouts = Self { spots: Vec::new(), mines: Vec::new() };
        for spot in frontier.chain(clues.spots().filter(|&spot| clues.fact(spot) == Fact::Unknown)) {
            if !layouts.spots.contains(&spot) {
                layouts.spots.push(spot);
            }
        }
        let all = layouts.all();
        let mut rules = vec![Rule { cells: all, mines: clues.mines_left() as u32 }];
        rules.extend(
            numbers.iter().map(|number| Rule { cells: layouts.around(clues, number.spot), mines: number.need as u32 }),
        );

        let mut partial: Vec<(Bits, Bits)> = vec![(0, all)];
        while let Some((mines, undecided)) = partial.pop() {
            if undecided == 0 {
                layouts.mines.push(mines);
                continue;
            }
            let cell = 1 << undecided.trailing_zeros();
            for mines in [mines, mines | cell] {
                if rules.iter().all(|rule| rule.cells & cell == 0 || rule.can_be_met(mines, undecided ^ cell)) {
                    partial.push((mines, undecided ^ cell));
                }
            }
            meter.spend(2).await;
            if meter.spent() > limit {
                return None;
            }
        }
        Some(layouts)
    }

    pub(super) fn all(&self) -> Bits {
        Bits::MAX >> (Bits::BITS as usize - self.spots.len())
    }

    /// The unknown neighbours of a cell.
    pub(super) fn around(&self, clues: &Clues, spot: Spot) -> Bits {
        let bit = |near| self.spots.iter().position(|&other| other == near);
        clues.unknown_around(spot).filter_map(bit).map(|bit| 1 << bit).sum()
    }
}
