//! The levels, on every shape.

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
    /// On plain squares it is 30 × 20 with 130 mines. The game deals it only as a no-guess board of
    /// [`Grade::Deep`](crate::Grade::Deep), which at this size has several hard steps.
    Master,
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Intermediate, Self::Expert, Self::Master];

    /// The name that scripts see, such as `expert`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
            Self::Master => "master",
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
fn boards(Neighbourhood { shape, wraps }: Neighbourhood) -> [(u32, u32, u32); 4] {
    match (shape, wraps) {
        (Shape::Squares, false) => [(9, 9, 10), (16, 16, 40), (30, 16, 99), (30, 20, 130)],
        (Shape::Squares, true) => [(10, 8, 17), (16, 16, 58), (30, 16, 130), (30, 20, 168)],
        (Shape::Hexagons, false) => [(8, 10, 12), (15, 17, 42), (28, 17, 99), (28, 21, 128)],
        (Shape::Hexagons, true) => [(8, 10, 17), (14, 18, 59), (27, 18, 128), (27, 22, 162)],
        (Shape::Triangles, false) => [(11, 7, 8), (21, 12, 35), (39, 12, 103), (39, 15, 135)],
        (Shape::Triangles, true) => [(14, 6, 21), (22, 12, 71), (40, 12, 144), (42, 14, 182)],
        (Shape::Pentagons, false) => [(9, 9, 6), (16, 16, 33), (30, 16, 85), (30, 20, 111)],
        (Shape::Pentagons, true) => [(10, 8, 14), (16, 16, 46), (30, 16, 110), (30, 20, 143)],
        (Shape::Octagons, false) => [(9, 9, 10), (17, 15, 35), (29, 17, 87), (29, 21, 113)],
        (Shape::Octagons, true) => [(10, 8, 15), (16, 16, 48), (30, 16, 102), (30, 20, 133)],
        (Shape::Snub, false) => [(11, 7, 8), (20, 13, 35), (37, 13, 99), (37, 16, 128)],
        (Shape::Snub, true) => [(12, 6, 16), (21, 12, 59), (39, 12, 130), (33, 18, 170)],
        (Shape::Kites, false) => [(7, 12, 7), (12, 21, 28), (23, 21, 87), (23, 27, 117)],
        (Shape::Kites, true) => [(6, 12, 10), (14, 18, 39), (20, 24, 103), (20, 30, 135)],
        (Shape::Florets, false) => [(10, 8, 9), (18, 14, 34), (34, 14, 83), (34, 18, 112)],
        (Shape::Florets, true) => [(9, 8, 13), (21, 12, 43), (30, 16, 101), (30, 20, 132)],
        (Shape::Knight, false) => [(9, 9, 17), (16, 16, 65), (30, 16, 145), (30, 20, 185)],
        (Shape::Knight, true) => [(9, 9, 14), (16, 16, 53), (30, 16, 130), (30, 20, 163)],
        (Shape::Cross, false) => [(9, 9, 19), (16, 16, 68), (30, 16, 152), (30, 20, 195)],
        (Shape::Cross, true) => [(9, 9, 16), (16, 16, 66), (30, 16, 158), (30, 20, 198)],
        #[cfg(test)]
        (Shape::SquaresWithoutFastPaths, _) => boards(Neighbourhood::PLAIN),
    }
}
