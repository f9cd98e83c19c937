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
        (Shape::Squares, true) => [(10, 8, 17), (16, 16, 58), (30, 16, 130)],
        (Shape::Hexagons, false) => [(8, 10, 12), (15, 17, 42), (28, 17, 99)],
        (Shape::Hexagons, true) => [(8, 10, 17), (14, 18, 59), (27, 18, 128)],
        (Shape::Triangles, false) => [(11, 7, 8), (21, 12, 35), (39, 12, 103)],
        (Shape::Triangles, true) => [(14, 6, 21), (22, 12, 71), (40, 12, 144)],
        (Shape::Pentagons, false) => [(9, 9, 6), (16, 16, 33), (30, 16, 85)],
        (Shape::Pentagons, true) => [(10, 8, 14), (16, 16, 46), (30, 16, 110)],
        (Shape::Octagons, false) => [(9, 9, 10), (17, 15, 35), (29, 17, 87)],
        (Shape::Octagons, true) => [(10, 8, 15), (16, 16, 48), (30, 16, 102)],
        (Shape::Snub, false) => [(11, 7, 8), (20, 13, 35), (37, 13, 99)],
        (Shape::Snub, true) => [(12, 6, 16), (21, 12, 59), (39, 12, 130)],
        (Shape::Kites, false) => [(7, 12, 7), (12, 21, 28), (23, 21, 87)],
        (Shape::Kites, true) => [(6, 12, 10), (14, 18, 39), (20, 24, 103)],
        (Shape::Florets, false) => [(10, 8, 9), (18, 14, 34), (34, 14, 83)],
        (Shape::Florets, true) => [(9, 8, 13), (21, 12, 43), (30, 16, 101)],
        (Shape::Knight, false) => [(9, 9, 17), (16, 16, 65), (30, 16, 145)],
        (Shape::Knight, true) => [(9, 9, 14), (16, 16, 53), (30, 16, 130)],
        (Shape::Cross, false) => [(9, 9, 19), (16, 16, 68), (30, 16, 152)],
        (Shape::Cross, true) => [(9, 9, 16), (16, 16, 66), (30, 16, 158)],
        #[cfg(test)]
        (Shape::SquaresWithoutFastPaths, _) => boards(Neighbourhood::PLAIN),
    }
}
