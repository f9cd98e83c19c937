//! A game of 8 × 8 plain squares in bit masks. Moves are proved from one or two numbers, so a game takes microseconds.

use rand::rngs::ChaCha8Rng;

use super::{PuzzleBoard, balance::Balance, board::Square};
use crate::{Cell, board::random_below, solver::SingleNumber};

const SIDE: u16 = 8;
const LEFT_EDGE: Cells = 0x0101_0101_0101_0101;
const RIGHT_EDGE: Cells = LEFT_EDGE << 7;
const FEWEST_MINES: usize = 10;
const MOST_MINES: usize = 17;

/// A bit for each cell, row by row.
pub(super) type Cells = u64;

#[derive(Clone, Copy)]
pub(super) struct SmallGame {
    mines: Cells,
    open: Cells,
    flags: Cells,
}

/// What the simplest logic that applies can prove.
#[derive(Clone, Copy)]
pub(super) struct Deduction {
    pub(super) logic: Logic,
    /// The numbers that take part in any such proof, if it is by pairs.
    pub(super) numbers: Cells,
    proved: Cells,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Logic {
    Filled,
    Satisfied,
    /// Two numbers need the same, and the cells of one lie among the other's.
    EqualPair,
    UnequalPair,
    /// No single number or pair of numbers proves a cell.
    Deeper,
}

impl SmallGame {
    /// Deals a game, and makes a first click that opens an area.
    pub(super) fn deal(rng: &mut ChaCha8Rng) -> Self {
        let count = FEWEST_MINES + random_below(rng, MOST_MINES - FEWEST_MINES + 1);
        let mut random_cell = || -> Cells { 1 << random_below(rng, 64) };
        let first = random_cell();
        let mut game = Self { mines: 0, open: 0, flags: 0 };
        while (game.mines.count_ones() as usize) < count {
            game.mines |= random_cell() & !with_neighbours(first);
        }
        game.decide(first);
        game
    }

    pub(super) fn is_won(&self) -> bool {
        self.open | self.mines == Cells::MAX
    }

    pub(super) fn open_cells(&self) -> u32 {
        self.open.count_ones()
    }

    pub(super) fn simplest_deduction(&self) -> Deduction {
        let numbers = self.open & with_neighbours(self.unknown());
        let (mut safe, mut mines) = (0, 0);
        for cells in each(numbers).map(|number| self.unknown_around(number)) {
            match SingleNumber::of(count(cells & self.mines), count(cells & !self.mines)) {
                SingleNumber::AllSafe => safe |= cells,
                SingleNumber::AllMines => mines |= cells,
                SingleNumber::Nothing | SingleNumber::Conflict => {}
            }
        }
        match (safe, mines) {
            (0, 0) => self.deduction_by_pairs(numbers),
            (0, _) => Deduction { logic: Logic::Filled, numbers: 0, proved: mines },
            _ => Deduction { logic: Logic::Satisfied, numbers: 0, proved: safe },
        }
    }

    /// One number exceeds another by all of its own cells just when those are mines and the other's own cells are safe.
    fn deduction_by_pairs(&self, numbers: Cells) -> Deduction {
        let [mut equal, mut unequal] =
            [Logic::EqualPair, Logic::UnequalPair].map(|logic| Deduction { logic, numbers: 0, proved: 0 });
        for greater in each(numbers) {
            let cells = self.unknown_around(greater);
            for lesser in each(numbers & with_neighbours(cells)) {
                let other_cells = self.unknown_around(lesser);
                let (own, others_own) = (cells & !other_cells, other_cells & !cells);
                if own & !self.mines == 0 && others_own & self.mines == 0 && own | others_own != 0 {
                    let deduction = if own == 0 { &mut equal } else { &mut unequal };
                    deduction.numbers |= greater | lesser;
                    deduction.proved |= own | others_own;
                }
            }
        }
        let deeper = Deduction { logic: Logic::Deeper, numbers: 0, proved: 0 };
        [equal, unequal].into_iter().find(|deduction| deduction.proved != 0).unwrap_or(deeper)
    }

    /// Whether so many numbers or fewer prove a cell when some are weighed against the others.
    ///
    /// They do just when the cells that one side counts more often are all mines, and those that the other side counts
    /// more often are all safe.
    pub(super) fn has_proof_by_weighing(&self, most_numbers: u32) -> bool {
        let numbers = self.open & with_neighbours(self.unknown());
        each(numbers).any(|first| {
            let balance = Balance::default().plus(self.unknown_around(first));
            self.can_be_tipped(balance, numbers & !first, most_numbers - 1)
        })
    }

    /// Takes a cell that is on the wrong side of the balance, and tries each unused number that would move it over.
    fn can_be_tipped(&self, balance: Balance, unused: Cells, numbers_left: u32) -> bool {
        let (heavy, light) = (balance.heavy(), balance.light());
        let Some(wrong) = each(heavy & !self.mines | light & self.mines).next() else { return heavy | light != 0 };
        numbers_left > 0
            && each(unused & with_neighbours(wrong)).any(|number| {
                let cells = self.unknown_around(number);
                let balance = if wrong & light == 0 { balance.minus(cells) } else { balance.plus(cells) };
                self.can_be_tipped(balance, unused & !number, numbers_left - 1)
            })
    }

    pub(super) fn play(&mut self, deduction: Deduction) {
        self.decide(deduction.proved);
    }

    /// Opens one of the safe cells at random, as a lucky player would. The game must not be won.
    pub(super) fn guess_luckily(&mut self, rng: &mut ChaCha8Rng) {
        let safe = self.unknown() & !self.mines;
        self.decide(each(safe).nth(random_below(rng, safe.count_ones() as usize)).unwrap_or_default());
    }

    /// Whether numbers that still need just these mines stand side by side among the `numbers`, in a row or a column.
    pub(super) fn has_row_of(&self, needs: &[u32], numbers: Cells) -> bool {
        let needing = |need: u32| each(numbers).filter(|&number| self.need(number) == need).sum::<Cells>();
        let follows = |next: fn(Cells) -> Cells| {
            needs[1..].iter().fold(needing(needs[0]), |ends, &need| next(ends) & needing(need)) != 0
        };
        follows(|cells| cells << 1 & !LEFT_EDGE) || follows(|cells| cells << SIDE)
    }

    /// Whether a number that needs `bend` mines has one that needs `arms` beside it, and another above or below it.
    pub(super) fn has_bend_of(&self, bend: u32, arms: u32) -> bool {
        let numbers = self.open & with_neighbours(self.unknown());
        let needing = |need: u32| each(numbers).filter(|&number| self.need(number) == need).sum::<Cells>();
        let arms = needing(arms);
        needing(bend) & (arms << 1 & !LEFT_EDGE | arms >> 1 & !RIGHT_EDGE) & (arms << SIDE | arms >> SIDE) != 0
    }

    /// Whether some safe cell, if it were a mine, would break a number by the logic of single numbers alone.
    pub(super) fn has_false_supposition(&self) -> bool {
        let numbers = self.open & with_neighbours(self.unknown());
        let breaks_number = |supposed: Cells| {
            let (mut mines, mut decided, mut fresh) = (supposed, supposed, supposed);
            while fresh != 0 {
                for number in each(numbers & with_neighbours(std::mem::take(&mut fresh))) {
                    let cells = self.unknown_around(number);
                    let (need, free) = (count(cells & self.mines) - count(cells & mines), cells & !decided);
                    match SingleNumber::of(need, count(free) - need) {
                        SingleNumber::Conflict => return true,
                        SingleNumber::Nothing => continue,
                        SingleNumber::AllSafe => {}
                        SingleNumber::AllMines => mines |= free,
                    }
                    (decided, fresh) = (decided | free, fresh | free);
                }
            }
            false
        };
        each(self.unknown() & with_neighbours(numbers) & !self.mines).any(breaks_number)
    }

    /// Whether a number says that two cells hold one mine, and only flags touch one of them without the other.
    pub(super) fn has_sealed_pair(&self) -> bool {
        let is_sealed = |one: Cells, other: Cells| {
            let (around_one, around_other) = (with_neighbours(one), with_neighbours(other));
            (around_one ^ around_other) & !self.flags == 0
                && each(around_one & self.open).any(|number| self.unknown_around(number) == one | other)
        };
        let safe = self.unknown() & !self.mines;
        each(self.unknown() & self.mines)
            .any(|mine| each(with_neighbours(mine) & safe).any(|other| is_sealed(mine, other)))
    }

    /// The game must not be won.
    pub(super) fn board(&self) -> PuzzleBoard {
        let square = |cell: Cell| match bit(cell) {
            bit if self.open & bit != 0 => Square::Open,
            bit if self.flags & bit != 0 => Square::FlaggedMine,
            bit if self.mines & bit != 0 => Square::CoveredMine,
            _ => Square::CoveredSafe,
        };
        PuzzleBoard::new(SIDE, SIDE, square).expect("the game is under way")
    }

    /// Flags the mines among the cells, and opens the others.
    fn decide(&mut self, cells: Cells) {
        self.flags |= cells & self.mines;
        let (zeros, mut opened) = (!with_neighbours(self.mines), cells & !self.mines);
        while opened != 0 {
            self.open |= opened;
            opened = with_neighbours(opened & zeros) & !self.open;
        }
    }

    fn need(&self, number: Cells) -> u32 {
        (self.unknown_around(number) & self.mines).count_ones()
    }

    fn unknown(&self) -> Cells {
        !(self.open | self.flags)
    }

    fn unknown_around(&self, number: Cells) -> Cells {
        with_neighbours(number) & self.unknown()
    }
}

pub(super) fn bit(cell: Cell) -> Cells {
    1 << (cell.row * SIDE + cell.column)
}

fn count(cells: Cells) -> i32 {
    cells.count_ones().cast_signed()
}

fn with_neighbours(cells: Cells) -> Cells {
    let rows = cells | cells << 1 & !LEFT_EDGE | cells >> 1 & !RIGHT_EDGE;
    rows | rows << SIDE | rows >> SIDE
}

/// Each of the cells by itself.
fn each(cells: Cells) -> impl Iterator<Item = Cells> {
    crate::bit_masks::bits(cells).map(|position| 1 << position)
}
