//! The rule for what one number proves by itself.

/// What one number proves about its undecided cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SingleNumber {
    AllSafe,
    AllMines,
    Nothing,
    /// The number cannot be met.
    Conflict,
}

impl SingleNumber {
    /// Applies the rule to a number whose undecided cells must hold so many `mines` and so many `safe` cells.
    #[inline]
    pub(crate) fn of(mines: i32, safe: i32) -> Self {
        match (mines, safe) {
            (..0, _) | (_, ..0) => Self::Conflict,
            (0, _) => Self::AllSafe,
            (_, 0) => Self::AllMines,
            _ => Self::Nothing,
        }
    }
}
