//! The chapters of the campaign.

use super::Stage;
use crate::{Neighbourhood, Shape};

/// Eight boards that bring one idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Chapter {
    /// Every step takes one number.
    OneNumber,
    /// The 1-1 pattern.
    OneOne,
    /// The 1-2 pattern.
    OneTwo,
    /// 1-2-1 and 1-2-2-1 along a wall.
    Walls,
    /// Two numbers, on hexagons.
    Hexagons,
    /// The mine total is a clue.
    Counting,
    /// Two numbers, on triangles.
    Triangles,
    /// Three numbers at once, and the corner patterns.
    Groups,
    /// Several numbers, on pentagons.
    Pentagons,
    /// Several numbers, on octagons.
    Octagons,
    /// Several numbers, on kites.
    Kites,
    /// Several numbers, on florets.
    Florets,
    /// What a group holds is handed along several numbers.
    Chains,
    /// Only supposing a cell gets further.
    Supposing,
    /// Every idea, in the hardest boards.
    Summit,
}

impl Chapter {
    /// Every chapter, in order.
    pub const ALL: [Self; 15] = [
        Self::OneNumber,
        Self::OneOne,
        Self::OneTwo,
        Self::Walls,
        Self::Hexagons,
        Self::Counting,
        Self::Triangles,
        Self::Groups,
        Self::Pentagons,
        Self::Octagons,
        Self::Kites,
        Self::Florets,
        Self::Chains,
        Self::Supposing,
        Self::Summit,
    ];

    /// The number of boards in each.
    pub const LENGTH: usize = 8;

    /// Its stages, in order.
    pub fn stages(self) -> impl Iterator<Item = Stage> {
        Stage::all().skip(self as usize * Self::LENGTH).take(Self::LENGTH)
    }

    /// The neighbourhood of its boards.
    pub fn neighbourhood(self) -> Neighbourhood {
        let shape = match self {
            Self::Hexagons => Shape::Hexagons,
            Self::Triangles => Shape::Triangles,
            Self::Pentagons => Shape::Pentagons,
            Self::Octagons => Shape::Octagons,
            Self::Florets => Shape::Florets,
            Self::Kites => Shape::Kites,
            _ => Shape::Squares,
        };
        Neighbourhood { shape, wraps: false }
    }
}
