//! Boards that logic alone can clear.

mod daily;
mod fifty_fifty;
pub(crate) mod grade;
mod logic;
mod proof_board;
mod repair;
mod search;

pub use daily::{Daily, daily};
pub use search::{Error, NoGuess};

use crate::{Cell, Difficulty, Grade, Job, Layout, Size, board::CellGraph};

/// Generates a board on which `first` opens an area and logic does the rest. It has exactly the given grade, or any
/// grade for `None`. A deep board of the Master level has at least [`Difficulty::master_steps`] hard steps.
///
/// The same arguments give the same board on every platform, though not in every release. The job's progress is the
/// share of its budget that is spent, so it mostly ends long before 1. A `first` that is off the board gives
/// [`Error::NotFound`].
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
    Job::new(|meter| search::BoardSearch::new(size, first, grade, seed, meter).run())
}

/// Finds the simplest logic that opens every safe cell from `first`.
///
/// The result is `None` if that needs a guess or a proof beyond the solver's budget, or if `first` is not a safe cell.
pub fn grade(layout: &Layout, first: Cell) -> Job<Option<Grade>> {
    let job = difficulty(layout, first);
    Job::new(|meter| async move { Some(meter.run(job).await?.grade) })
}

/// Does the same as [`grade()`], and also counts the hard steps.
pub fn difficulty(layout: &Layout, first: Cell) -> Job<Option<Difficulty>> {
    let layout = layout.clone();
    Job::new(|meter| async move {
        logic::difficulty(&CellGraph::of(layout.size()), &layout, first, Grade::Deep, &meter).await
    })
}
