//! A tool can take the clicks and keys that are meant for the cells. They then choose a cell, and make no move.

use bevy::prelude::*;
use minefield::{Cell, Draft, Event as GameEvent, Move, Pointer, Size};

use super::play::Play;

/// The tool that has the board's input.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) enum Picking {
    ForDraft,
    ForQuestion,
}

/// What the player supposes about a board. Every board that takes a draft has this.
#[derive(Component, Clone, Default, PartialEq, Deref, DerefMut)]
pub(crate) struct BoardDraft(pub Draft);

/// Input has gone to a tool, on the board on screen.
#[derive(Event, Clone, Copy)]
pub(crate) struct Picked {
    pub tool: Picking,
    pub pick: Pick,
}

#[derive(Clone, Copy)]
pub(crate) enum Pick {
    /// The input would have opened the cell, or chorded on it.
    Open(Cell),
    /// It would have flagged the cell.
    Mark(Cell),
    Undo,
    /// It only moves the mouse, or is a part of a click.
    Nothing,
}

impl Pick {
    /// Returns `None` for an event that still goes to the rules, such as a pause or the moves of a hint.
    pub(super) fn of(event: &GameEvent, size: Size) -> Option<Self> {
        let at = |point, pick: fn(Cell) -> Self| size.cell_at(point).map_or(Self::Nothing, pick);
        Some(match *event {
            GameEvent::Pointer(Pointer::LeftRelease, point) => at(point, Self::Open),
            GameEvent::Pointer(Pointer::RightPress, point) => at(point, Self::Mark),
            GameEvent::Pointer(..) => Self::Nothing,
            GameEvent::Move(Move::Open(cell) | Move::Chord(cell)) => Self::Open(cell),
            GameEvent::Move(Move::Mark(cell) | Move::Question(cell)) => Self::Mark(cell),
            GameEvent::Undo => Self::Undo,
            _ => return None,
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    // The rules would never hear of the release of a button that is down now.
    app.add_observer(|picking: On<Insert, Picking>, mut commands: Commands| {
        commands.trigger(Play::now(picking.entity, GameEvent::Cancel));
    });
}
