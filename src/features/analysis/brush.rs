//! Edits the position. The player picks a tile, and each click, tap or drag puts it on the board.

use bevy::prelude::*;
use minefield::{Cell, Cover, Event as GameEvent, Move, Pointer, Seen};

use crate::{
    app::{Action, Msg, Phrase, Screen},
    board::{CellQuery, Edit, Play, Session, edit_cell, undo_edit},
    board_view::KeyCursor,
    theme::Tile,
    ui::{ButtonKind, Key, PushButton},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Brush { seen: Seen::Number(1), dragged: None }).add_observer(edit_by_input);
}

#[derive(Resource)]
pub(super) struct Brush {
    seen: Seen,
    /// What the held button puts on each cell that it passes.
    dragged: Option<Seen>,
}

impl Brush {
    /// A button for each tile.
    pub(super) fn buttons(&self) -> Vec<PushButton> {
        let button = |seen: Seen, name: Phrase| {
            let button = PushButton::new(name, Action::run_with(pick_tile, seen));
            button.kind(ButtonKind::Tile(Tile::of_seen(seen))).on(seen == self.seen)
        };
        let number = |digit: char| {
            button(Seen::Number(digit as u8 - b'0'), Phrase::verbatim(digit)).key(Key::Printed(digit))
        };
        let covered = button(Seen::Covered, Msg::TileCovered.into()).key(Key::Named(KeyCode::Backspace));
        [covered, button(Seen::Flag, Msg::TileFlag.into())].into_iter().chain(('0'..='8').map(number)).collect()
    }
}

/// With the keyboard's cursor on the board, the tile goes straight into that cell, so that a position can be typed.
fn pick_tile(In(seen): In<Seen>, cursor: Res<KeyCursor>, mut brush: ResMut<Brush>, mut commands: Commands) {
    brush.seen = seen;
    if let Some(cell) = cursor.0 {
        commands.run_system_cached_with(edit_cell, Edit { cell, seen });
    }
}

/// The input systems send what they would send to a game: to open is to use the brush, and to flag is to flag.
fn edit_by_input(
    play: On<Play>,
    (screen, session): (Res<State<Screen>>, Res<Session>),
    cells: CellQuery,
    mut brush: ResMut<Brush>,
    mut commands: Commands,
) {
    if *screen != Screen::Analysis {
        return;
    }
    let toggled = |cell: Cell, seen: Seen| {
        let is_there = match seen {
            Seen::Number(number) => cells.number(cell) == Some(number),
            Seen::Flag | Seen::Covered => cells.cover(cell) == Cover::Flag,
        };
        Edit { cell, seen: if is_there { Seen::Covered } else { seen } }
    };
    let edit = match play.0 {
        GameEvent::Pointer(Pointer::Move, point) => {
            session.game.size().cell_at(point).zip(brush.dragged).map(|(cell, seen)| Edit { cell, seen })
        }
        GameEvent::Pointer(button, point) => {
            let seen = match button {
                Pointer::LeftPress | Pointer::ShiftLeftPress => Some(brush.seen),
                Pointer::RightPress => Some(Seen::Flag),
                _ => None,
            };
            let edit = session.game.size().cell_at(point).zip(seen).map(|(cell, seen)| toggled(cell, seen));
            brush.dragged = edit.map(|edit| edit.seen);
            edit
        }
        GameEvent::Move(Move::Open(cell) | Move::Chord(cell)) => Some(toggled(cell, brush.seen)),
        GameEvent::Move(Move::Mark(cell)) => Some(toggled(cell, Seen::Flag)),
        GameEvent::Undo => return commands.run_system_cached(undo_edit),
        _ => return brush.dragged = None,
    };
    if let Some(edit) = edit {
        commands.run_system_cached_with(edit_cell, edit);
    }
}
