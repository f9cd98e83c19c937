//! The three levels, on every shape.

use crate::{Neighbourhood, Shape, Size};

/// A level has about as many cells on every shape, fills about the same frame, and is won about as often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Level {
    /// On plain squares it is 9 × 9 with 10 mines.
    Beginner,
    /// On plain squares it is 16 × 16 with 40 mines.
    Intermediate,
    /// On plain squares it is 30 × 16 with 99 mines.
    Expert,
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    /// The name that scripts see, such as `expert`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
        }
    }

    /// The level's board in a neighbourhood.
    pub fn size(self, neighbourhood: Neighbourhood) -> Size {
        let (columns, rows, mines) = boards(neighbourhood)[self as usize];
        let size = Size::new(columns, rows, mines).and_then(|size| size.with_neighbourhood(neighbourhood));
        size.expect("every level can be played")
    }

    /// The level that has this size in its neighbourhood. [`Size::RANKED_BEGINNER`] has none.
    pub fn of(size: Size) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.size(size.neighbourhood()) == size)
    }
}

/// The columns, rows and mines of each level. Best times are kept by size, so a released level must never change.
fn boards(Neighbourhood { shape, wraps }: Neighbourhood) -> [(u32, u32, u32); 3] {
    match (shape, wraps) {
        (Shape::Squares, false) => [(9, 9, 10), (16, 16, 40), (30, 16, 99)],
        (Shape::Squares, true) => [(9, 9, 10), (16, 16, 40), (30, 16, 99)],
        (Shape::Hexagons, false) => [(8, 10, 10), (15, 17, 40), (28, 17, 99)],
        (Shape::Hexagons, true) => [(8, 10, 10), (14, 18, 40), (27, 18, 99)],
        (Shape::Triangles, false) => [(11, 7, 10), (21, 12, 40), (39, 12, 99)],
        (Shape::Triangles, true) => [(14, 6, 10), (22, 12, 40), (40, 12, 99)],
        (Shape::Pentagons, false) => [(9, 9, 10), (16, 16, 40), (30, 16, 99)],
        (Shape::Pentagons, true) => [(10, 8, 10), (16, 16, 40), (30, 16, 99)],
        (Shape::Octagons, false) => [(9, 9, 10), (17, 15, 40), (29, 17, 99)],
        (Shape::Octagons, true) => [(10, 8, 10), (16, 16, 40), (30, 16, 99)],
        (Shape::Snub, false) => [(11, 7, 10), (20, 13, 40), (37, 13, 99)],
        (Shape::Snub, true) => [(12, 6, 10), (21, 12, 40), (39, 12, 99)],
        (Shape::Kites, false) => [(7, 12, 10), (12, 21, 40), (23, 21, 99)],
        (Shape::Kites, true) => [(6, 12, 10), (14, 18, 40), (20, 24, 99)],
        (Shape::Florets, false) => [(10, 8, 10), (18, 14, 40), (34, 14, 99)],
        (Shape::Florets, true) => [(9, 8, 10), (21, 12, 40), (30, 16, 99)],
        (Shape::Knight, false) => [(9, 9, 10), (16, 16, 40), (30, 16, 99)],
        (Shape::Knight, true) => [(9, 9, 10), (16, 16, 40), (30, 16, 99)],
        (Shape::Cross, false) => [(9, 9, 10), (16, 16, 40), (30, 16, 99)],
        (Shape::Cross, true) => [(9, 9, 10), (16, 16, 40), (30, 16, 99)],
        #[cfg(test)]
        (Shape::SquaresWithoutFastPaths, _) => boards(Neighbourhood::PLAIN),
    }
}
