//! The formats of other programs, which can hold only plain squares.

use crate::{Neighbourhood, Size};

/// A format that is written only for plain squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlainFormat {
    /// Replays in `.evf` files.
    Evf,
    /// Replays in `.rawvf` files.
    Rawvf,
    /// Boards in `.mbf` files.
    Mbf,
    /// Boards in PTTACG links.
    Pttacg,
}

/// A format cannot hold a board's neighbourhood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} holds only squares that do not wrap, and this board is {neighbourhood}", format.name())]
pub struct NotPlain {
    /// The format that was asked for.
    pub format: PlainFormat,
    /// The board's neighbourhood.
    pub neighbourhood: Neighbourhood,
}

impl PlainFormat {
    /// The name that players know it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Evf => "EVF",
            Self::Rawvf => "RAWVF",
            Self::Mbf => "MBF",
            Self::Pttacg => "PTTACG",
        }
    }

    /// Refuses a board that is not made of plain squares.
    pub fn check(self, size: Size) -> Result<(), NotPlain> {
        if size.is_plain() { Ok(()) } else { Err(NotPlain { format: self, neighbourhood: size.neighbourhood() }) }
    }
}
