//! The groups of cells that a proof names by letters, and what it knows of their mines.

use std::fmt;

use crate::Cell;

/// I and O are left out, since they look like the digits 1 and 0.
const ALPHABET: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ";

/// Covered cells that a line speaks of together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// Its name. Throughout a walk, the same cells have the same letter, and other cells have another.
    pub letter: GroupLetter,
    /// The cells, which need not touch each other. There are at least two.
    pub cells: Vec<Cell>,
    /// What the line says about its mines.
    pub fact: GroupFact,
    /// Whether this is the first line of the walk that names it.
    pub is_new: bool,
}

/// The name of a group. It is written A, B, C and so on, and after Z come A2, B2 and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GroupLetter(pub(super) usize);

/// What one line says about the mines of a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupFact {
    /// The line only points the group out, and the next one finds what it holds.
    Pending,
    /// The line finds this.
    Found(Holds),
    /// An earlier line has found just this, and the line builds on it.
    Given(Holds),
}

/// What is known about a count of mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    /// There are just so many.
    Exactly(u32),
    /// There are so many or fewer.
    AtMost(u32),
    /// There are so many or more.
    AtLeast(u32),
}

impl GroupFact {
    /// What the group holds, whether that is found or given.
    pub fn holds(self) -> Option<Holds> {
        match self {
            Self::Pending => None,
            Self::Found(holds) | Self::Given(holds) => Some(holds),
        }
    }

    /// What the group holds, if an earlier line has found it.
    pub fn given(self) -> Option<Holds> {
        if let Self::Given(holds) = self { Some(holds) } else { None }
    }
}

impl Holds {
    /// The figure, whatever kind of bound it is.
    pub fn mines(self) -> u32 {
        let (Self::Exactly(mines) | Self::AtMost(mines) | Self::AtLeast(mines)) = self;
        mines
    }

    pub(crate) fn is_exact(self) -> bool {
        matches!(self, Self::Exactly(_))
    }

    /// What two groups hold between them. They must not be bounded on opposite sides.
    pub(super) fn plus(self, other: Self) -> Self {
        let mines = self.mines() + other.mines();
        match if self.is_exact() { other } else { self } {
            Self::Exactly(_) => Self::Exactly(mines),
            Self::AtMost(_) => Self::AtMost(mines),
            Self::AtLeast(_) => Self::AtLeast(mines),
        }
    }
}

impl fmt::Display for GroupLetter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(ALPHABET[self.0 % ALPHABET.len()]);
        match self.0 / ALPHABET.len() {
            0 => write!(f, "{letter}"),
            round => write!(f, "{letter}{}", round + 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_skip_those_like_digits_and_never_run_out() {
        let names = [0, 7, 8, 13, 23, 24, 49].map(|index| GroupLetter(index).to_string());
        assert_eq!(names, ["A", "H", "J", "P", "Z", "A2", "B3"]);
    }
}
