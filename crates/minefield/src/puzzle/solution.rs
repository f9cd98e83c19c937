//! A puzzle: a board, with all that the solver and the coach know about it.

use super::{PuzzleBoard, rating};
use crate::{
    Cell, Job, Seen,
    coach::{self, Pattern, Step, Walk},
    job::Meter,
    solver::{self, Analysis},
};

/// A board with its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The board.
    pub board: PuzzleBoard,
    /// Every cell that is provably safe. There may be none.
    pub safe: Vec<Cell>,
    /// Every provable mine that has no flag.
    pub mines: Vec<Cell>,
    /// The right cells to open, in a puzzle whose theme is a 50/50 or the safest guess.
    pub good_guesses: Vec<Cell>,
    /// The simplest proof of a safe cell, or the proof of the board's wanted mine. It bears its hardest step's name.
    pub walk: Option<Walk>,
    /// How hard it is, on the scale of chess ratings. It is estimated from the proof, and not from players' results.
    pub rating: u32,
}

impl Puzzle {
    /// Solves a board.
    pub fn of(board: &PuzzleBoard) -> Job<Self> {
        let board = board.clone();
        Job::new(|meter| async move {
            let analysis = analyse(&board, &meter).await;
            let walk = match board.wanted_mine() {
                Some(mine) => meter.run(coach::prove(board.position(), mine)).await.ok().flatten(),
                None => joined_walk(&coach::steps_from_flags(board.position(), &analysis, &meter).await),
            };
            Self::new(board, &analysis, walk)
        })
    }

    /// The name of its proof, if it has one.
    pub fn pattern(&self) -> Option<Pattern> {
        self.walk.as_ref().map(|walk| walk.pattern)
    }

    pub(super) fn new(board: PuzzleBoard, analysis: &Analysis, walk: Option<Walk>) -> Self {
        let mines = analysis.mines().iter().copied().filter(|&mine| board.position().get(mine) != Seen::Flag).collect();
        let safe = analysis.safe().to_vec();
        let rating = rating::rate(&board, walk.as_ref(), safe.len());
        Self { board, safe, mines, good_guesses: Vec::new(), walk, rating }
    }
}

pub(super) async fn analyse(board: &PuzzleBoard, meter: &Meter) -> Analysis {
    solver::analyse_with(board.position(), meter).await.expect("a board's own mines fit its numbers")
}

/// Joins the walks of the steps, as far as the first that shows a safe cell.
pub(super) fn joined_walk(steps: &[Step]) -> Option<Walk> {
    let needed = &steps[..=steps.iter().position(|step| !step.walk.safe().is_empty())?];
    let pattern = needed.iter().map(|step| step.walk.pattern).max()?;
    Some(Walk::new(pattern, needed.iter().flat_map(|step| step.walk.lines.clone()).collect(), 0))
}
