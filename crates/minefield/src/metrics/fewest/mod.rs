//! The fewest clicks that clear a board whose mines are known.
//!
//! The cost of a solution depends only on the numbers that it chords. It takes a click for each chord, for each mine
//! beside a chord, for each connected group of chords and zeros, and for each number that touches neither a chord nor a
//! zero.

mod bands;
mod dominance;
mod moves;
mod order;
mod outlook;
mod problem;
mod prune;
mod reduction;
mod slots;
mod state;
mod sweep;

use self::{
    problem::{Area, CellKinds},
    sweep::SweepBudget,
};
use super::zini::GreedyGame;
use crate::{Job, Layout, Move, job::Meter};

/// A board with more numbers than this is not searched as a whole.
const MOST_NUMBERS: usize = 20_000;
/// The limits of the search of a whole board.
const BUDGET: SweepBudget = SweepBudget { states: 10_000, work: 40_000_000 };

/// The shortest way to clear a board that was found.
#[derive(Clone, Debug, PartialEq)]
pub struct FewestClicks {
    /// The clicks, which start with an open and clear the board under [`Rules::RANKED`](crate::Rules::RANKED).
    pub moves: Vec<Move>,
    /// Whether no shorter way exists. If this is false, the moves are an upper bound, and no more than `ZiNi`.
    pub is_exact: bool,
}

impl Layout {
    /// Finds the fewest opens, flags and chords that clear the board, for a player who sees the mines.
    pub fn fewest_clicks(&self) -> Job<FewestClicks> {
        let layout = self.clone();
        Job::new(|meter| async move { search(&layout, &meter).await })
    }
}

/// A set of chords, and the clicks that clear the board with it.
struct ClickPlan {
    /// Whether each cell is chorded, row by row.
    chorded: Vec<bool>,
    moves: Vec<Move>,
}

impl ClickPlan {
    async fn with(chorded: Vec<bool>, layout: &Layout, meter: &Meter) -> Self {
        Self { moves: moves::play(layout, &chorded, meter).await, chorded }
    }

    fn or_shorter(self, other: Option<Self>) -> Self {
        other.filter(|other| other.moves.len() < self.moves.len()).unwrap_or(self)
    }
}

async fn search(layout: &Layout, meter: &Meter) -> FewestClicks {
    let size = layout.size();
    let numbers = layout.zeros().into_iter().filter(|&is_zero| !is_zero).count() - size.mines() as usize;
    let mut swept = None;
    if numbers <= MOST_NUMBERS {
        let mut chorded = vec![false; size.area()];
        let cell_kinds = CellKinds::of(layout, &chorded, meter).await;
        let is_exact = sweep::choose(&cell_kinds, Area::whole(size), BUDGET, &mut chorded, meter).await;
        let plan = ClickPlan::with(chorded, layout, meter).await;
        if is_exact {
            return FewestClicks { moves: plan.moves, is_exact };
        }
        swept = Some(plan);
    }

    let greedy = GreedyGame::play(layout, meter).await.chorded;
    let start = ClickPlan::with(greedy, layout, meter).await.or_shorter(swept);
    let mut chorded = start.chorded.clone();
    bands::improve(layout, &mut chorded, meter).await;
    let improved = ClickPlan::with(chorded, layout, meter).await;
    FewestClicks { moves: start.or_shorter(Some(improved)).moves, is_exact: false }
}
