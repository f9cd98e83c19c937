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

/// How hard it is to clear a board from its first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    /// The simplest logic that does it.
    pub grade: Grade,
    /// How often one and two numbers get no further, although the player makes every move that can be proved each time.
    pub hard_steps: u32,
}

impl Difficulty {
    /// The fewest hard steps of a board of [`Level::Master`](crate::Level::Master).
    pub const MASTER_STEPS: u32 = 3;
}
