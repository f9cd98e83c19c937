//! The timed entries that a game consists of.

use crate::{Cell, Cover, Layout, Point, Rules, Size};

/// A time in milliseconds on a monotonic clock.
pub type Millis = u64;

/// An event with the time at which it happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The time, counted from any fixed moment.
    pub time: Millis,
    /// The event that happened.
    pub event: Event,
}

impl Entry {
    /// Creates an entry for the event at that time.
    pub fn new(time: Millis, event: Event) -> Self {
        Self { time, event }
    }
}

/// Something that can happen in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The mouse moved, or one of its buttons changed, at this point.
    Pointer(Pointer, Point),
    /// The gesture under way is dropped; nothing opens and nothing is counted.
    Cancel,
    /// A move that was made without the mouse's buttons, for example by keyboard or touch.
    Move(Move),
    /// Several moves that are undone as one.
    Moves(Vec<Move>),
    /// The last move that changed a cell is taken back, even a fatal one, but never the first open. This counts as
    /// help.
    Undo,
    /// The player had help.
    Aid,
    /// The game may start only at this cell.
    StartAt(Cell),
    /// No layout will come, so the game goes back to [`Phase::Ready`](crate::Phase::Ready).
    NoLayout,
    /// The mines are laid, which ends [`Phase::Dealing`](crate::Phase::Dealing) and starts the clock.
    MinesLaid(Layout),
    /// These rules apply from now on.
    Rules(Rules),
    /// The clock stops and the board takes no input.
    Pause,
    /// The pause ends.
    Resume,
    /// Moves that belong to the entry before them, and are undone with it. They count as clicks.
    FollowUp(Vec<Move>),
    /// These covered cells gain a mine or lose one. It is ignored if the total or an open number would change.
    MinesMoved(Vec<Cell>),
    /// These cells are opened to set up a position. They belong to the entry before them, and count as no clicks.
    SetUp(Vec<Cell>),
}

impl Event {
    /// An event for each of the moves, so that each can be judged. They stay one step to undo.
    pub fn one_by_one(moves: &[Move]) -> Vec<Self> {
        let follow_ups = moves.iter().skip(1).map(|&player_move| Self::FollowUp(vec![player_move]));
        moves.first().map(|&first| Self::Move(first)).into_iter().chain(follow_ups).collect()
    }

    /// The cell that a single move or the pointer was on.
    pub(crate) fn aimed_at(&self, size: Size) -> Option<Cell> {
        match *self {
            Self::Pointer(_, point) => size.cell_at(point),
            Self::Move(player_move) => Some(player_move.cell()),
            Self::FollowUp(ref moves) if moves.len() == 1 => Some(moves[0].cell()),
            _ => None,
        }
    }

    /// The numbers that the event was aimed at, if it turns out to have chorded.
    pub(crate) fn chorded_numbers(&self, size: Size) -> Vec<Cell> {
        match self {
            Self::Moves(moves) | Self::FollowUp(moves) => {
                moves.iter().filter(|one| matches!(one, Move::Chord(_))).map(|one| one.cell()).collect()
            }
            single => single.aimed_at(size).into_iter().collect(),
        }
    }
}

/// A movement of the mouse, or a change of one of its buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// The mouse moved.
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

/// A player's action on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Opens the cell, unless it has a flag.
    Open(Cell),
    /// Gives the cell its next mark, as a right press does.
    Mark(Cell),
    /// Puts a `?` on the cell or takes one off, even if the rules have question marks off.
    Question(Cell),
    /// Opens the cell's unflagged neighbours, if it is a number with enough flags around it.
    Chord(Cell),
}

impl Move {
    /// The moves that leave a flag on a cell that has this cover now.
    pub fn to_flag(cell: Cell, cover: Cover) -> Vec<Self> {
        match cover {
            Cover::Blank => vec![Self::Mark(cell)],
            Cover::Question => vec![Self::Question(cell), Self::Mark(cell)],
            Cover::Flag | Cover::Open => Vec::new(),
        }
    }
    /// The cell that the move acts on.
    pub fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Mark(cell) | Self::Question(cell) | Self::Chord(cell)) = self;
        cell
    }
}
