//! Plays the board by keys: moves the cursor, and acts on the cell under it.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Cell, Event as GameEvent, Move, Phase};

use super::selecting::Select;
use crate::{
    actions::{Action, Zoom},
    board::{Covers, Play, Session},
    keymap::Usage,
    menus::BoardKey,
    speech::StatusWanted,
    view::{DismissBanner, Geometry, KeyCursor, Panning, Selection},
};

/// The share of the viewport that Shift and a direction pan by.
const PAN_STEP: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Waiting>().add_observer(take_key).add_observer(take_action);
}

/// What Space will do when it comes up, unless it turns out to be held for a drag.
#[derive(Resource, Default)]
pub(super) struct Waiting(pub Option<BoardKey>);

/// Space has come up, or another key has gone down and must not overtake it.
pub(super) fn stop_waiting(mut waiting: ResMut<Waiting>, mut board: Board) {
    if let Some(key) = waiting.0.take() {
        board.use_key(key);
    }
}

fn take_key(key: On<BoardKey>, mut waiting: ResMut<Waiting>, mut board: Board) {
    match key.stroke.code {
        // Held that long on a board that pans, it was meant for a drag.
        KeyCode::Space if key.stroke.repeats => _ = waiting.0.take_if(|_| board.panning.is_partial()),
        KeyCode::Space => waiting.0 = Some(*key),
        _ => board.use_key(*key),
    }
}

fn take_action(action: On<Action>, mut board: Board) {
    let middle = board.cursor.0.map_or(board.geometry.viewport, |cell| board.geometry.cell(cell)).as_rect().center();
    match *action {
        Action::Zoom(Zoom::In) => board.panning.zoom_in(middle),
        Action::Zoom(Zoom::Out) => board.panning.zoom_out(middle),
        Action::Zoom(Zoom::ToggleFit) => board.panning.toggle_fit(middle),
        Action::Dismiss => board.commands.trigger(Select::Cancel),
        _ => {}
    }
}

#[derive(SystemParam)]
pub(super) struct Board<'w, 's> {
    cursor: ResMut<'w, KeyCursor>,
    panning: ResMut<'w, Panning>,
    selection: Res<'w, Selection>,
    geometry: Res<'w, Geometry>,
    session: Res<'w, Session>,
    covers: Covers<'w, 's>,
    commands: Commands<'w, 's>,
}

impl Board<'_, '_> {
    fn use_key(&mut self, BoardKey { usage, stroke }: BoardKey) {
        let size = self.session.game.size();
        let direction = match usage {
            Usage::Up => Some(IVec2::NEG_Y),
            Usage::Down => Some(IVec2::Y),
            Usage::Left => Some(IVec2::NEG_X),
            Usage::Right => Some(IVec2::X),
            Usage::Open | Usage::Flag | Usage::Chord | Usage::Region if !stroke.repeats => None,
            Usage::Status if !stroke.repeats => return self.commands.trigger(StatusWanted),
            _ => return,
        };
        self.commands.trigger(DismissBanner);
        match (direction, self.cursor.0.filter(|&cell| size.contains(cell))) {
            (Some(direction), _) if stroke.shift || self.session.watched.is_some() => {
                self.panning.pan(-PAN_STEP * (direction * self.geometry.viewport.size()).as_vec2());
            }
            (None, _) if usage == Usage::Open && self.session.game.is_paused() => {
                self.commands.trigger(Play(GameEvent::Resume));
            }
            // The first key only shows where the next will act.
            (_, None) => self.show_cursor(),
            (Some(direction), Some(cell)) => {
                let step = |line: u16, by: i32, count: u16| line.saturating_add_signed(by as i16).min(count - 1);
                let next =
                    Cell::new(step(cell.column, direction.x, size.columns()), step(cell.row, direction.y, size.rows()));
                self.place_cursor(next);
            }
            (None, Some(cell)) => self.act(usage, cell),
        }
    }

    fn show_cursor(&mut self) {
        let middle = self.geometry.viewport.center();
        let (game, nearest) = (&self.session.game, self.geometry.nearest_cell(middle));
        let start = game.start().filter(|_| game.phase() == Phase::Ready);
        let cell = start.or(game.size().contains(nearest).then_some(nearest)).unwrap_or(Cell::new(0, 0));
        if self.geometry.is_dotted() {
            self.panning.zoom_to_usual(middle.as_vec2());
        }
        self.place_cursor(cell);
    }

    fn place_cursor(&mut self, cell: Cell) {
        self.cursor.0 = Some(cell);
        self.panning.reveal(cell, &self.geometry);
        self.commands.trigger(Select::To(cell));
    }

    /// An open cell chords under any rules, as it does under a finger.
    fn act(&mut self, usage: Usage, cell: Cell) {
        let step = match usage {
            Usage::Region | Usage::Open if self.selection.region.is_some() => {
                return self.commands.trigger(Select::Finish);
            }
            Usage::Region => return self.commands.trigger(Select::From(cell)),
            Usage::Flag => Move::Mark(cell),
            Usage::Open if !self.covers.is_open(cell) => Move::Open(cell),
            _ => Move::Chord(cell),
        };
        self.commands.trigger(Play(GameEvent::Move(step)));
    }
}
