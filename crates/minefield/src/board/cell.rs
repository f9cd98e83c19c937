//! Places on the board: whole cells, and pointer positions within them.

/// A cell's column and row, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// The column, which grows to the right.
    pub column: u16,
    /// The row, which grows downwards.
    pub row: u16,
}

impl Cell {
    /// The cell in that column and row.
    pub const fn new(column: u16, row: u16) -> Self {
        Self { column, row }
    }

    /// The point in the middle of a square cell. [`Size::centre`](crate::Size::centre) is right on every shape.
    pub fn centre(self) -> Point {
        let middle = |line: u16| i32::from(line) * Point::PER_CELL + Point::PER_CELL / 2;
        Point::new(middle(self.column), middle(self.row))
    }

    /// Whether `other` is at most one column and one row away. That makes it a neighbour only on plain squares, so
    /// code that may meet another board asks [`Size::touches`](crate::Size::touches).
    pub fn touches(self, other: Self) -> bool {
        self.column.abs_diff(other.column) <= 1 && self.row.abs_diff(other.row) <= 1
    }
}

/// A pointer position, measured from the board's top left corner. It may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// The distance to the right, in units of which a board unit has [`Point::PER_CELL`].
    pub x: i32,
    /// The distance downwards, in the same units.
    pub y: i32,
}

impl Point {
    /// The number of units in a board unit, which is the side of a square cell, whatever its size on screen.
    pub const PER_CELL: i32 = 16;
    /// A point that is over no cell. Around a board that wraps, every nearer one is over a copy.
    pub const NOWHERE: Self = Self::new(-1 << 20, -1 << 20);

    /// The point at `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}
