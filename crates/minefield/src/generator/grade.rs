//! How hard the logic of a board is.

/// The least logic that clears a board from its first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Grade {
    /// One number at a time.
    Single,
    /// Two numbers at a time.
    Pair,
    /// More numbers, or the mine total.
    Deep,
}
