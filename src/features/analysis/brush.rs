//! Edits the position. The player picks a tile, and each click, tap or drag puts it on the board.

use bevy::prelude::*;
use minefield::{Event as GameEvent, Move, Pointer, Seen};

use super::findings::explain_cell;
use crate::{
    app::{Action, Msg, Phrase},
    board::{Board, Edit, Editing, PlayOnScreen, Shown, ShownCells, edit_cell, undo_edit},
    board_view::KeyCursor,
    theme::Tile,
    ui::{ButtonKind, Key, PushButton},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Brush>().add_observer(edit_by_input);
}

#[derive(Resource, Default)]
pub(crate) struct Brush {
    /// What a click puts on a cell. With no tile, a click asks for the cell's proof.
    pub tile: Option<Seen>,
    /// What the held button puts on each cell that it passes.
    dragged: Option<Seen>,
}

impl Brush {
    pub(super) fn buttons(&self) -> Vec<PushButton> {
        let button = |tile: Option<Seen>, name: Phrase| {
            let picture = ButtonKind::Tile(tile.map_or(Tile::Question, Tile::of_seen));
            PushButton::new(name, Action::run_with(pick_tile, tile)).kind(picture).on(tile == self.tile)
        };
        let number = |digit: char| {
            button(Some(Seen::Number(digit as u8 - b'0')), Phrase::verbatim(digit)).key(Key::Printed(digit))
        };
        let others = [
            button(None, Msg::AnalysisAsk.into()).key(Key::Printed('q')),
            button(Some(Seen::Covered), Msg::TileCovered.into()).key(Key::Named(KeyCode::Backspace)),
            button(Some(Seen::Flag), Msg::TileFlag.into()),
        ];
        others.into_iter().chain(('0'..='8').map(number)).collect()
    }

    pub(super) fn advice(&self) -> Phrase {
        if self.tile.is_some() { Msg::AnalysisHowToEdit } else { Msg::AnalysisHowToAsk }.into()
    }
}

/// With the keyboard's cursor on the board, the tile goes straight into that cell, so that a position can be typed.
fn pick_tile(
    In(tile): In<Option<Seen>>,
    (cursor, board): (Shown<&KeyCursor>, Shown<&Board>),
    mut brush: ResMut<Brush>,
    mut commands: Commands,
) {
    brush.tile = tile;
    if let Some((cell, seen)) = cursor.0.filter(|&cell| board.size().contains(cell)).zip(tile) {
        commands.run_system_cached_with(edit_cell, Edit { cell, seen });
    }
}

/// The input systems send what they would send to a game: to open is to use the brush, and to flag is to flag.
fn edit_by_input(
    play: On<PlayOnScreen>,
    board: Shown<&Board, With<Editing>>,
    cells: ShownCells,
    mut brush: ResMut<Brush>,
    mut commands: Commands,
) {
    let size = board.size();
    let (cell, tile) = match play.0 {
        GameEvent::Pointer(Pointer::Move, point) => {
            if let Some((cell, seen)) = size.cell_at(point).zip(brush.dragged) {
                commands.run_system_cached_with(edit_cell, Edit { cell, seen });
            }
            return;
        }
        GameEvent::Pointer(Pointer::LeftPress | Pointer::ShiftLeftPress, point) => (size.cell_at(point), brush.tile),
        GameEvent::Pointer(Pointer::RightPress, point) => (size.cell_at(point), Some(Seen::Flag)),
        GameEvent::Move(Move::Open(cell) | Move::Chord(cell)) => (Some(cell), brush.tile),
        GameEvent::Move(Move::Mark(cell)) => (Some(cell), Some(Seen::Flag)),
        GameEvent::Undo => return commands.run_system_cached(undo_edit),
        _ => (None, None),
    };
    brush.dragged = None;
    match (cell, tile) {
        (Some(cell), Some(tile)) => {
            // A click with the tile that a cell already shows takes it off again.
            let seen = if cells.seen(cell) == tile { Seen::Covered } else { tile };
            brush.dragged = matches!(play.0, GameEvent::Pointer(..)).then_some(seen);
            commands.run_system_cached_with(edit_cell, Edit { cell, seen });
        }
        (Some(cell), None) => commands.run_system_cached_with(explain_cell, cell),
        (None, _) => {}
    }
}
