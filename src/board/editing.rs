//! Sets the cells' components directly, for a board that shows a position and is no game.

use bevy::prelude::*;
use minefield::{Change, Cover, Edges, Entry, Event as GameEvent, Grid, Move, Rules, Seen, VisibleBoard};

use super::{
    cells::AllCells,
    entity::Board,
    moved::{Effect, Moved},
    roles::TakesInput,
    showing::{Shown, show_board},
};
use crate::app::Screen;

/// The player sets the cells one by one. The board has no mines, and the rules do not apply.
#[derive(Component, Default)]
#[require(TakesInput)]
pub(crate) struct Editing {
    /// For each edit that can be undone, what was there before.
    undo_stack: Vec<BeforeEdit>,
    is_total_unknown: bool,
    /// The edges beyond which the board may go on.
    cut: Edges,
}

/// What a cell is to show.
#[derive(Clone, Copy)]
pub(crate) struct Edit {
    pub cell: minefield::Cell,
    pub seen: Seen,
}

enum BeforeEdit {
    Cell(Edit),
    /// The edit replaced the whole position.
    Position(VisibleBoard),
}

/// A position to edit, and the one that Undo brings back.
#[derive(Clone)]
pub(crate) struct Replacement {
    pub position: VisibleBoard,
    pub before: Option<VisibleBoard>,
}

type EditedBoard<'w, 's> = Shown<'w, 's, (Entity, &'static mut Board, &'static mut Editing)>;

impl Editing {
    pub(crate) fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    /// The number of edits that can be undone.
    pub(crate) fn count_edits(&self) -> usize {
        self.undo_stack.len()
    }

    /// Whether the total is unknown or the board may go on, so that nobody knows how many mines are left.
    pub(crate) fn is_partial(&self) -> bool {
        self.is_total_unknown || !self.cut.is_empty()
    }

    /// Adds to a position what its cells do not say.
    pub(super) fn complete(&self, position: VisibleBoard) -> VisibleBoard {
        if self.is_total_unknown { position.with_unknown_total() } else { position }.with_cut(self.cut)
    }
}

/// Puts the position on a new board, for editing. The edits of the board that was there can still be undone.
pub(crate) fn show_position(
    In(Replacement { position, before }): In<Replacement>,
    old: Option<EditedBoard>,
    mut commands: Commands,
) {
    let mut editing = old.map(|mut old| std::mem::take(&mut *old.2)).unwrap_or_default();
    editing.undo_stack.extend(before.filter(|before| *before != position).map(BeforeEdit::Position));
    (editing.is_total_unknown, editing.cut) = (position.total().is_none(), position.cut());
    commands.queue(show_board(Screen::Analysis, (Board::new(position.size(), Rules::RANKED), editing)));
    commands.run_system_cached_with(set_all_cells, position);
}

fn set_all_cells(In(position): In<VisibleBoard>, edited: EditedBoard, mut cells: AllCells) {
    let (entity, mut board, _) = edited.into_inner();
    let mut grid = cells.of(entity);
    for cell in position.size().cells() {
        set_cell(Edit { cell, seen: position.get(cell) }, &mut board, &mut grid);
    }
}

pub(crate) fn edit_cell(In(edit): In<Edit>, edited: EditedBoard, mut cells: AllCells, mut moves: MessageWriter<Moved>) {
    let (entity, mut board, mut editing) = edited.into_inner();
    let mut grid = cells.of(entity);
    let before = match grid.cover(edit.cell) {
        Cover::Open => Seen::Number(grid.adjacent(edit.cell)),
        Cover::Flag => Seen::Flag,
        Cover::Blank | Cover::Question => Seen::Covered,
    };
    if before != edit.seen {
        editing.undo_stack.push(BeforeEdit::Cell(Edit { seen: before, ..edit }));
        moves.write(Moved {
            board: entity,
            changes: vec![set_cell(edit, &mut board, &mut grid)],
            effect: Effect::Edited,
        });
    }
}

pub(crate) fn undo_edit(edited: EditedBoard, mut cells: AllCells, mut commands: Commands) {
    let (entity, mut board, mut editing) = edited.into_inner();
    match editing.undo_stack.pop() {
        Some(BeforeEdit::Position(position)) => {
            commands.run_system_cached_with(show_position, Replacement { position, before: None });
        }
        Some(BeforeEdit::Cell(edit)) => {
            let changes = vec![set_cell(edit, &mut board, &mut cells.of(entity))];
            commands.write_message(Moved { board: entity, changes, effect: Effect::Edited });
        }
        None => {}
    }
}

fn set_cell(Edit { cell, seen }: Edit, board: &mut Board, grid: &mut impl Grid) -> Change {
    let before = grid.cover(cell);
    if before == Cover::Open {
        grid.set_cover(cell, Cover::Blank);
    }
    // Flags go through the rules, which keep the count of the mines that are left.
    if (before == Cover::Flag) != (seen == Seen::Flag) {
        board.apply(&Entry::new(0, GameEvent::Move(Move::Mark(cell))), grid);
    }
    if let Seen::Number(number) = seen {
        grid.set_cover(cell, Cover::Open);
        grid.set_adjacent(cell, number);
    }
    board.note_change();
    Change { cell, before }
}
