//! Boards that logic alone can clear.

mod board;
mod coin_toss;
mod daily;
pub(crate) mod grade;
mod logic;
mod repair;
mod ring;
mod search;

pub use daily::{Daily, daily};
pub use search::{Error, NoGuess};

use crate::{Cell, Grade, Job, Layout, Size};

/// A board on which `first` opens an area and logic does the rest. It has exactly the given grade, or any for `None`.
///
/// The same arguments give the same board on every platform, though not in every release. The job's progress is the
/// share of its budget that is spent, so it mostly ends long before 1. No board starts at a cell that is off it.
///
/// ```
/// use minefield::{Cell, Grade, Size, generator};
///
/// let first = Cell::new(3, 3);
/// let board = generator::no_guess(Size::EXPERT, first, Some(Grade::Pair), 7).finish()?;
/// assert_eq!(generator::grade(&board.layout, first).finish(), Some(Grade::Pair));
/// # Ok::<(), generator::Error>(())
/// ```
pub fn no_guess(size: Size, first: Cell, grade: Option<Grade>, seed: u64) -> Job<Result<NoGuess, Error>> {
    Job::new(|meter| search::Search::new(size, first, grade, seed, meter).run())
}

/// The least logic that opens every safe cell from `first`.
///
/// `None` if that needs a guess, or a proof beyond the solver's work budget, or if `first` is no safe cell.
pub fn grade(layout: &Layout, first: Cell) -> Job<Option<Grade>> {
    let layout = layout.clone();
    Job::new(|meter| async move { logic::least(&layout, first, Grade::Deep, &meter).await })
}
