//! The shapes of board. Each is a tiling, and some have a rule for counting that takes the place of touching.

use std::sync::OnceLock;

use super::{
    stencil::{Patch, Stencil},
    tiling::{PlaneCell, Tiling},
    tilings,
};
use crate::Cell;

/// The shape of a board's cells, or a rule for counting that takes its place. A cell is always a column and a row.
///
/// Board codes hold a shape's place in this list, so a new shape comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Shape {
    /// Squares, which have 8 neighbours.
    Squares,
    /// Hexagons, which have 6 neighbours. Odd rows are shifted half a cell to the right.
    Hexagons,
    /// Triangles, which have 12 neighbours. They point up where column + row is even, and down elsewhere.
    Triangles,
    /// The pentagons of the Cairo tiling, which have 7 neighbours.
    Pentagons,
    /// Octagons with 8 neighbours where column + row is even, and small squares with 4 between them.
    Octagons,
    /// The snub square tiling, whose squares have 12 neighbours and whose triangles have 9.
    Snub,
    /// Kites, six to a hexagon, which have 9 neighbours.
    Kites,
    /// Pentagons, six to a flower, which have 8 neighbours.
    Florets,
    /// Squares whose numbers count the 8 cells that are a knight's move away.
    Knight,
    /// Squares whose numbers count two cells in each straight direction.
    Cross,
    /// Squares that take none of the fast paths, so that tests can compare those with the general ones.
    #[cfg(test)]
    SquaresWithoutFastPaths,
}

/// This is what the tiling of squares gives. It is drawn so that plain squares need not ask whether it is derived yet.
static KINGS_MOVES: Patch = Patch::new(1, &[Stencil::drawn(&["###", "#o#", "###"])]);
static KNIGHTS_MOVES: Patch = Patch::new(1, &[Stencil::drawn(&[".#.#.", "#...#", "..o..", "#...#", ".#.#."])]);
static CROSS: Patch = Patch::new(1, &[Stencil::drawn(&["..#..", "..#..", "##o##", "..#..", "..#.."])]);

impl Shape {
    /// Every shape, in the order of the variants.
    pub const ALL: &'static [Self] = &[
        Self::Squares,
        Self::Hexagons,
        Self::Triangles,
        Self::Pentagons,
        Self::Octagons,
        Self::Snub,
        Self::Kites,
        Self::Florets,
        Self::Knight,
        Self::Cross,
    ];
    /// The number of variants.
    pub(crate) const COUNT: usize = Self::ALL.len() + cfg!(test) as usize;

    /// The name that scripts see, such as `triangles`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Squares => "squares",
            Self::Hexagons => "hexagons",
            Self::Triangles => "triangles",
            Self::Pentagons => "pentagons",
            Self::Octagons => "octagons",
            Self::Snub => "snub",
            Self::Kites => "kites",
            Self::Florets => "florets",
            Self::Knight => "knight",
            Self::Cross => "cross",
            #[cfg(test)]
            Self::SquaresWithoutFastPaths => "squares without fast paths",
        }
    }

    /// The shape with this [`Shape::id`], in any case.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|shape| shape.id().eq_ignore_ascii_case(id))
    }

    /// Every [`Shape::id`], with commas between them.
    pub fn list_of_ids() -> String {
        Vec::from_iter(Self::ALL.iter().map(|shape| shape.id())).join(", ")
    }

    /// Whether the cells are the squares of a plain board, whichever of them a number counts.
    pub fn has_square_cells(self) -> bool {
        self.tiling().polygons.len() == 1
    }

    /// Whether a number counts the cells that touch its own, and not those that some rule picks.
    pub fn counts_touching_cells(self) -> bool {
        !matches!(self, Self::Knight | Self::Cross)
    }

    pub(crate) fn tiling(self) -> &'static Tiling {
        match self {
            Self::Squares | Self::Knight | Self::Cross => &tilings::SQUARES,
            Self::Hexagons => &tilings::HEXAGONS,
            Self::Triangles => &tilings::TRIANGLES,
            Self::Pentagons => &tilings::PENTAGONS,
            Self::Octagons => &tilings::OCTAGONS,
            Self::Snub => &tilings::SNUB,
            Self::Kites => &tilings::KITES,
            Self::Florets => &tilings::FLORETS,
            #[cfg(test)]
            Self::SquaresWithoutFastPaths => &tilings::SQUARES,
        }
    }

    /// The tiles that a number on this one counts, row by row.
    pub(crate) fn tiles_around(self, tile: PlaneCell) -> impl Iterator<Item = PlaneCell> {
        let [columns, rows] = self.tiling().period();
        let in_patch = Cell::new(tile.column.rem_euclid(columns) as u16, tile.row.rem_euclid(rows) as u16);
        self.patch().stencil(in_patch).neighbours().iter().map(move |offset| PlaneCell {
            column: tile.column + i32::from(offset.right),
            row: tile.row + i32::from(offset.down),
        })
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
        if self == Self::Squares { &KINGS_MOVES } else { self.other_patch() }
    }

    fn other_patch(self) -> &'static Patch {
        static DERIVED: [OnceLock<Patch>; Shape::COUNT] = [const { OnceLock::new() }; Shape::COUNT];
        match self {
            Self::Knight => &KNIGHTS_MOVES,
            Self::Cross => &CROSS,
            _ => DERIVED[self as usize].get_or_init(|| self.tiling().derive_patch()),
        }
    }
}
