//! The answer to a question about one cell.

use super::{Walk, prove};
use crate::{
    Cell, Job, VisibleBoard,
    solver::{self, Contradiction},
};

/// All that the numbers say about one covered cell.
#[derive(Clone, Debug, PartialEq)]
pub enum CellAnswer {
    /// This walk proves it safe.
    Safe(Walk),
    /// This walk proves it a mine.
    Mine(Walk),
    /// Nothing settles it.
    Unsettled {
        /// The chance of a mine, from 0 to 1.
        risk: f64,
        /// Past the solver's budget the risk is an estimate, and a proof may have been missed.
        is_exact: bool,
    },
}

/// Proves a covered or flagged cell safe or a mine, or else gives its risk. An open cell has no answer.
///
/// ```
/// use minefield::{Cell, coach::{self, CellAnswer}, formats::mine};
///
/// let answer = coach::ask(&mine::read(b"2x2x1\nHH\n11")?, Cell::new(1, 0)).finish()?;
/// assert_eq!(answer, Some(CellAnswer::Unsettled { risk: 0.5, is_exact: true }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn ask(position: &VisibleBoard, cell: Cell) -> Job<Result<Option<CellAnswer>, Contradiction>> {
    let (proof, position) = (prove(position, cell), position.clone());
    Job::new(|meter| async move {
        Ok(match meter.run(proof).await? {
            _ if !position.is_covered(cell) => None,
            Some(walk) if walk.safe().contains(&cell) => Some(CellAnswer::Safe(walk)),
            Some(walk) => Some(CellAnswer::Mine(walk)),
            None => {
                let analysis = solver::analyse_with(&position, &meter).await?;
                analysis.probability(cell).map(|risk| CellAnswer::Unsettled { risk, is_exact: analysis.is_exact() })
            }
        })
    })
}
