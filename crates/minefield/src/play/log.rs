//! The timed entries that a game consists of.

use crate::{Cell, Layout, Point, Rules};

/// Milliseconds on a monotonic clock.
pub type Millis = u64;

/// Something that happened, and when.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Counted from any fixed moment.
    pub time: Millis,
    /// What happened.
    pub event: Event,
}

impl Entry {
    /// The event at that time.
    pub fn new(time: Millis, event: Event) -> Self {
        Self { time, event }
    }
}

/// What can happen to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The mouse did something at a point.
    Pointer(Pointer, Point),
    /// The gesture under way is dropped; nothing opens and nothing is counted.
    Cancel,
    /// A move that was made without a gesture.
    Move(Move),
    /// Several moves that are one step to undo.
    Moves(Vec<Move>),
    /// Takes back the last move that changed a cell, even a fatal one, but not the first open. It is an aid.
    Undo,
    /// The player had help.
    Aid,
    /// The game starts at this cell and no other.
    StartAt(Cell),
    /// No layout will come, so the game goes back to [`Phase::Ready`](crate::Phase::Ready).
    NoLayout,
    /// The answer to [`Phase::Dealing`](crate::Phase::Dealing). It starts the clock.
    MinesLaid(Layout),
    /// Other rules from here on.
    Rules(Rules),
    /// The clock stops and the board takes no input.
    Pause,
    /// The end of a pause.
    Resume,
}

/// What a mouse can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pointer {
    /// It moved.
    Move,
    /// The left button went down.
    LeftPress,
    /// The left button went down with Shift held.
    ShiftLeftPress,
    /// The left button came up.
    LeftRelease,
    /// The right button went down.
    RightPress,
    /// The right button came up.
    RightRelease,
    /// The middle button went down.
    MiddlePress,
    /// The middle button came up.
    MiddleRelease,
}

/// What a player can do to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Opens it, unless it has a flag.
    Open(Cell),
    /// Gives it the next mark, as a right press does.
    Mark(Cell),
    /// Puts a `?` on it or takes one off, whatever the rules say of question marks.
    Question(Cell),
    /// Opens its unflagged neighbours, if it is a number with enough flags around.
    Chord(Cell),
}

impl Move {
    /// The cell that it acts on.
    pub fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Mark(cell) | Self::Question(cell) | Self::Chord(cell)) = self;
        cell
    }
}
