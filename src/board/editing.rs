//! Sets the cells' components directly, for a board that shows a position and is no game.

use bevy::prelude::*;
use minefield::{Change, Cover, Entry, Event as GameEvent, Grid, Move, Rules, Seen, VisibleBoard};

use super::{
    cell_queries::CellGrid,
    moved::{Effect, Moved},
    session::{BeforeEdit, Deal, Driver, Edit, Session},
    start::ShowSession,
};

/// A position to edit, and the one that Undo brings back.
#[derive(Clone)]
pub(crate) struct Replacement {
    pub position: VisibleBoard,
    pub before: Option<VisibleBoard>,
}

/// Puts the position on a fresh board, for editing. The edits of the board that was there can still be undone.
pub(crate) fn show_position(
    In(Replacement { position, before }): In<Replacement>,
    mut old: ResMut<Session>,
    mut commands: Commands,
) {
    let mut session = Session::new(position.size(), Deal::Random, Rules::RANKED);
    (session.driver, session.edits) = (Driver::Editor, std::mem::take(&mut old.edits));
    session.edits.extend(before.filter(|before| *before != position).map(BeforeEdit::Position));
    commands.queue(ShowSession(session));
    commands.run_system_cached_with(set_all_cells, position);
}

fn set_all_cells(In(position): In<VisibleBoard>, mut session: ResMut<Session>, mut grid: CellGrid) {
    for cell in position.size().cells() {
        set_cell(Edit { cell, seen: position.get(cell) }, &mut session, &mut grid);
    }
}

pub(crate) fn edit_cell(
    In(edit): In<Edit>,
    mut session: ResMut<Session>,
    mut grid: CellGrid,
    mut moves: MessageWriter<Moved>,
) {
    let before = match grid.cover(edit.cell) {
        Cover::Open => Seen::Number(grid.adjacent(edit.cell)),
        Cover::Flag => Seen::Flag,
        Cover::Blank | Cover::Question => Seen::Covered,
    };
    if before != edit.seen {
        session.edits.push(BeforeEdit::Cell(Edit { seen: before, ..edit }));
        moves.write(Moved { changes: vec![set_cell(edit, &mut session, &mut grid)], effect: Effect::Edited });
    }
}

/// If the latest edit replaced the whole position, this returns the one before it for the caller to show.
pub(crate) fn undo_edit(
    mut session: ResMut<Session>,
    mut grid: CellGrid,
    mut moves: MessageWriter<Moved>,
) -> Option<VisibleBoard> {
    match session.edits.pop()? {
        BeforeEdit::Position(position) => Some(position),
        BeforeEdit::Cell(edit) => {
            moves.write(Moved { changes: vec![set_cell(edit, &mut session, &mut grid)], effect: Effect::Edited });
            None
        }
    }
}

fn set_cell(Edit { cell, seen }: Edit, session: &mut Session, grid: &mut CellGrid) -> Change {
    let before = grid.cover(cell);
    if before == Cover::Open {
        grid.set_cover(cell, Cover::Blank);
    }
    // Flags go through the rules, which keep the count of the mines that are left.
    if (before == Cover::Flag) != (seen == Seen::Flag) {
        session.game.apply(Entry::new(0, GameEvent::Move(Move::Mark(cell))), grid);
    }
    if let Seen::Number(number) = seen {
        grid.set_cover(cell, Cover::Open);
        grid.set_adjacent(cell, number);
    }
    session.changes += 1;
    Change { cell, before }
}
