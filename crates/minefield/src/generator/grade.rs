//! The grades of difficulty of a board's logic.

/// The simplest logic that clears a board from its first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Grade {
    /// Every step uses one number.
    Single,
    /// Some step needs two numbers.
    Pair,
    /// Some step needs more numbers, or the mine total.
    Deep,
}
