//! The shapes of board, as data. A new shape needs a variant and a patch here, and no other change to the engine.

use super::stencil::{Patch, Stencil};

/// The shape of a board's cells, or a rule for counting that takes its place. A cell is always a column and a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Shape {
    /// Squares, which have 8 neighbours.
    Squares,
    /// Hexagons, which have 6 neighbours. Odd rows are shifted half a cell to the right.
    Hexagons,
    /// Triangles, which have 12 neighbours. They point up where column + row is even, and down elsewhere.
    Triangles,
    /// Octagons with 8 neighbours where column + row is even, and small squares with 4 between them.
    Octagons,
    /// Squares whose numbers count the 8 cells that are a knight's move away.
    Knight,
    /// Squares that take none of the fast paths, so that tests can compare those with the general ones.
    #[cfg(test)]
    SquaresWithoutFastPaths,
}

const SQUARE: Stencil = Stencil::drawn(&["###", "#o#", "###"]);
const SMALL_SQUARE: Stencil = Stencil::drawn(&[".#.", "#o#", ".#."]);
const HEXAGON: Stencil = Stencil::drawn(&["##.", "#o#", "##."]);
const SHIFTED_HEXAGON: Stencil = Stencil::drawn(&[".##", "#o#", ".##"]);
const POINTING_UP: Stencil = Stencil::drawn(&[".###.", "##o##", "#####"]);
const POINTING_DOWN: Stencil = Stencil::drawn(&["#####", "##o##", ".###."]);
const KNIGHTS_MOVES: Stencil = Stencil::drawn(&[".#.#.", "#...#", "..o..", "#...#", ".#.#."]);

static SQUARES: Patch = Patch::new(1, &[SQUARE]);
static HEXAGONS: Patch = Patch::new(1, &[HEXAGON, SHIFTED_HEXAGON]);
static TRIANGLES: Patch = Patch::new(2, &[POINTING_UP, POINTING_DOWN, POINTING_DOWN, POINTING_UP]);
static OCTAGONS: Patch = Patch::new(2, &[SQUARE, SMALL_SQUARE, SMALL_SQUARE, SQUARE]);
static KNIGHT: Patch = Patch::new(1, &[KNIGHTS_MOVES]);

impl Shape {
    /// Every shape, in the order of the variants.
    pub const ALL: &'static [Self] = &[Self::Squares, Self::Hexagons, Self::Triangles, Self::Octagons, Self::Knight];

    /// The name that scripts see, such as `triangles`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Squares => "squares",
            Self::Hexagons => "hexagons",
            Self::Triangles => "triangles",
            Self::Octagons => "octagons",
            Self::Knight => "knight",
            #[cfg(test)]
            Self::SquaresWithoutFastPaths => "squares without fast paths",
        }
    }

    #[inline]
    pub(super) fn from_discriminant(discriminant: u8) -> Self {
        #[cfg(test)]
        if discriminant == Self::SquaresWithoutFastPaths as u8 {
            return Self::SquaresWithoutFastPaths;
        }
        Self::ALL[usize::from(discriminant)]
    }

    #[inline]
    pub(super) fn patch(self) -> &'static Patch {
        match self {
            Self::Squares => &SQUARES,
            Self::Hexagons => &HEXAGONS,
            Self::Triangles => &TRIANGLES,
            Self::Octagons => &OCTAGONS,
            Self::Knight => &KNIGHT,
            #[cfg(test)]
            Self::SquaresWithoutFastPaths => &SQUARES,
        }
    }
}
