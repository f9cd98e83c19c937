//! Plays a whole board by the simplest logic that applies, and notes the steps that are more than routine.

use crate::{
    Cell, Layout, Seen, VisibleBoard,
    coach::Pattern,
    puzzle::{Puzzle, PuzzleBoard},
};

/// The rating of a board without a hard step, and what each round of its routine adds.
const ROUTINE_RATING: u32 = 500;
const PER_ROUND: u32 = 15;
/// Each hard step but the hardest adds this share of what its rating has above that of routine.
const OTHER_STEPS_DIVISOR: u32 = 12;

/// The way through a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// The steps at which no single number gets further.
    pub hard_steps: Vec<HardStep>,
    /// The rounds of routine. In each, the player makes every move that a single number shows.
    pub rounds: u32,
}

/// The simplest proof of a safe cell, where no single number has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HardStep {
    /// The name of its hardest argument.
    pub pattern: Pattern,
    /// Its rating as a puzzle.
    pub rating: u32,
    /// The number of lines in its walk.
    pub lines: usize,
}

impl Route {
    /// Returns `None` if the board needs a guess, or a step harder than `hardest`.
    pub fn of(board: &PuzzleBoard, hardest: Pattern) -> Option<Self> {
        let (mut game, mut route) = (Solving::of(board), Self::default());
        while !game.is_won() {
            let routine = game.routine();
            if !routine.is_empty() {
                route.rounds += 1;
                game.decide(routine);
                continue;
            }
            let puzzle = Puzzle::of(&PuzzleBoard::of_game(game.layout, |cell| game.position.get(cell))?).finish();
            let walk = puzzle.walk.filter(|walk| walk.pattern <= hardest)?;
            route.hard_steps.push(HardStep { pattern: walk.pattern, rating: puzzle.rating, lines: walk.lines.len() });
            game.decide([walk.safe(), walk.mines()].concat());
        }
        Some(route)
    }

    /// How hard the board is, on the scale of the puzzles. No players' results went into it.
    pub fn rating(&self) -> u32 {
        let ratings = || self.hard_steps.iter().map(|step| step.rating.saturating_sub(ROUTINE_RATING));
        match ratings().max() {
            None => ROUTINE_RATING + PER_ROUND * self.rounds,
            Some(hardest) => ROUTINE_RATING + hardest + (ratings().sum::<u32>() - hardest) / OTHER_STEPS_DIVISOR,
        }
    }
}

/// A game in which only proved cells are opened and flagged.
struct Solving<'a> {
    layout: &'a Layout,
    counts: Vec<u8>,
    position: VisibleBoard,
}

impl<'a> Solving<'a> {
    fn of(board: &'a PuzzleBoard) -> Self {
        Self { layout: board.layout(), counts: board.layout().counts(), position: board.position().clone() }
    }

    fn is_won(&self) -> bool {
        self.layout.size().cells().all(|cell| self.layout.is_mine(cell) || !self.position.is_covered(cell))
    }

    fn undecided_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.layout.size().neighbours(cell).filter(|&near| self.position.get(near) == Seen::Covered)
    }

    /// A number shows its cells just when they are all mines, or all safe.
    fn routine(&self) -> Vec<Cell> {
        let is_plain = |&number: &Cell| {
            let mines = self.undecided_around(number).filter(|&near| self.layout.is_mine(near)).count();
            !self.position.is_covered(number) && (mines == 0 || mines == self.undecided_around(number).count())
        };
        self.layout.size().cells().filter(is_plain).flat_map(|number| self.undecided_around(number)).collect()
    }

    fn decide(&mut self, mut cells: Vec<Cell>) {
        while let Some(cell) = cells.pop() {
            let number = self.counts[self.layout.size().index(cell)];
            let seen = if self.layout.is_mine(cell) { Seen::Flag } else { Seen::Number(number) };
            self.position.set(cell, seen);
            if seen == Seen::Number(0) {
                cells.extend(self.undecided_around(cell));
            }
        }
    }
}
