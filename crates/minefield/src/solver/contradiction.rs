//! The error for a position that no layout fits.

use crate::Cell;

/// Why no layout of mines fits a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Contradiction {
    /// This number is greater than the count of covered cells around it.
    #[error("the number at column {}, row {} has too few covered cells around it", .0.column, .0.row)]
    Number(Cell),
    /// This number and others cannot all be right.
    #[error("the number at column {}, row {} conflicts with the numbers near it", .0.column, .0.row)]
    Conflict(Cell),
    /// The numbers agree with each other, but not with the mine total.
    #[error("no layout that fits the numbers has the mine total")]
    Total,
}
