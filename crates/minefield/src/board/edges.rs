//! The edges of a board, beyond which a position that was cut out of a larger one may go on.

use std::fmt;

use crate::{Cell, Size};

/// One of the four edges of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// The edge before the first column.
    Left,
    /// The edge after the last column.
    Right,
    /// The edge above the first row.
    Top,
    /// The edge below the last row.
    Bottom,
}

impl Edge {
    /// Every edge, in the order in which they are listed.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Top, Self::Bottom];

    /// The edge's name in files and in JSON.
    pub fn id(self) -> &'static str {
        ["left", "right", "top", "bottom"][self as usize]
    }

    fn opposite(self) -> Self {
        [Self::Right, Self::Left, Self::Bottom, Self::Top][self as usize]
    }
}

/// A set of edges.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Edges(u8);

impl Edges {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// The set with one more edge.
    #[must_use]
    pub fn with(self, edge: Edge) -> Self {
        Self(self.0 | 1 << edge as u8)
    }

    /// The set without an edge.
    #[must_use]
    pub fn without(self, edge: Edge) -> Self {
        Self(self.0 & !(1 << edge as u8))
    }

    /// The edges that are in either set.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether the set has this edge.
    pub fn contains(self, edge: Edge) -> bool {
        self.with(edge) == self
    }

    /// Whether the set has no edge.
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// The edges, in the order of [`Edge::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Edge> {
        Edge::ALL.into_iter().filter(move |&edge| self.contains(edge))
    }

    /// Whether a cell would have a neighbour beyond one of the edges, if the board went on there.
    ///
    /// Opposite edges of a board that wraps are one seam, so either of them stands for both.
    #[inline]
    pub fn touch(self, cell: Cell, size: Size) -> bool {
        !self.is_empty()
            && size
                .edges_crossed(cell)
                .iter()
                .any(|edge| self.contains(edge) || (size.neighbourhood().wraps && self.contains(edge.opposite())))
    }
}

impl FromIterator<Edge> for Edges {
    fn from_iter<I: IntoIterator<Item = Edge>>(edges: I) -> Self {
        edges.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Debug for Edges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
