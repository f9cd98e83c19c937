//! Plays the board by keys: moves the cursor, and acts on the cell under it.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Cell, Event as GameEvent, Move, Phase, geometry::Direction};

use super::selecting::Select;
use crate::{
    app::Msg,
    board::{AnyBoard, PlayOnScreen, Shown, ShownCells},
    board_view::{BoardUsed, KeyCursor, Selection},
    layout::{Geometry, Panning},
    ui::{AddKeyActions, BoardKey, KeyAction, KeyGroup},
};

const UP: KeyAction = KeyAction::new("up", Msg::UsageUp, "ArrowUp w");
const DOWN: KeyAction = KeyAction::new("down", Msg::UsageDown, "ArrowDown s");
const LEFT: KeyAction = KeyAction::new("left", Msg::UsageLeft, "ArrowLeft a");
const RIGHT: KeyAction = KeyAction::new("right", Msg::UsageRight, "ArrowRight d");
pub(crate) const OPEN: KeyAction = KeyAction::new("open", Msg::HelpOpen, "Space Enter");
pub(crate) const FLAG: KeyAction = KeyAction::new("flag", Msg::HelpFlag, "f");
const CHORD: KeyAction = KeyAction::new("chord", Msg::HelpChord, "c");
const SELECT: KeyAction = KeyAction::new("region", Msg::UsageRegion, "b");

/// The share of the viewport that Shift and a direction pan by.
const PAN_STEP: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_key_actions(KeyGroup::BOARD, &[UP, DOWN, LEFT, RIGHT, OPEN, FLAG, CHORD, SELECT])
        .init_resource::<HeldSpace>()
        .add_observer(take_key);
}

/// What Space will do when it comes up, unless it turns out to be held for a drag.
#[derive(Resource, Default)]
pub(super) struct HeldSpace(pub Option<BoardKey>);

/// Space has come up, or another key has gone down and must not overtake it.
pub(super) fn finish_space(mut space: ResMut<HeldSpace>, mut board: KeyboardPlay) {
    if let Some(key) = space.0.take() {
        board.use_key(key);
    }
}

fn take_key(key: On<BoardKey>, mut space: ResMut<HeldSpace>, mut board: KeyboardPlay) {
    match key.stroke.code {
        // On a board that pans, a Space that is held this long was meant for a drag.
        KeyCode::Space if key.stroke.repeats => _ = space.0.take_if(|_| board.panning.is_partial()),
        KeyCode::Space => space.0 = Some(*key),
        _ => board.use_key(*key),
    }
}

#[derive(SystemParam)]
pub(super) struct KeyboardPlay<'w, 's> {
    cursor: Shown<'w, 's, &'static mut KeyCursor>,
    panning: Shown<'w, 's, &'static mut Panning>,
    selection: Shown<'w, 's, &'static Selection>,
    geometry: Res<'w, Geometry>,
    board: Shown<'w, 's, AnyBoard>,
    cells: ShownCells<'w, 's>,
    commands: Commands<'w, 's>,
}

impl KeyboardPlay<'_, '_> {
    fn use_key(&mut self, BoardKey { action, stroke }: BoardKey) {
        let size = self.board.size();
        let direction = match action {
            UP => Some((Direction::Up, IVec2::NEG_Y)),
            DOWN => Some((Direction::Down, IVec2::Y)),
            LEFT => Some((Direction::Left, IVec2::NEG_X)),
            RIGHT => Some((Direction::Right, IVec2::X)),
            OPEN | FLAG | CHORD | SELECT if !stroke.repeats => None,
            _ => return,
        };
        self.commands.trigger(BoardUsed);
        match (direction, self.cursor.0.filter(|&cell| size.contains(cell))) {
            (Some((_, way)), _) if stroke.shift || !self.board.takes_input => {
                self.panning.pan(-PAN_STEP * (way * self.geometry.viewport.size()).as_vec2());
            }
            (None, _) if action == OPEN && self.board.is_paused() => {
                self.commands.trigger(PlayOnScreen(GameEvent::Resume));
            }
            // The first key only shows where the next will act.
            (_, None) => self.show_cursor(),
            (Some((direction, _)), Some(cell)) => {
                self.place_cursor(size.mosaic().step(cell, direction).unwrap_or(cell))
            }
            (None, Some(cell)) => self.act(action, cell),
        }
    }

    fn show_cursor(&mut self) {
        let middle = self.geometry.viewport.center();
        let (game, nearest) = (&self.board, self.geometry.nearest_cell(middle));
        let start = game.start().filter(|_| game.phase() == Phase::Ready);
        let cell = start.or(game.size().contains(nearest).then_some(nearest)).unwrap_or(Cell::new(0, 0));
        if self.geometry.is_overview() {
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
    fn act(&mut self, action: KeyAction, cell: Cell) {
        let step = match action {
            SELECT | OPEN if self.selection.region.is_some() => return self.commands.trigger(Select::Finish),
            SELECT => return self.commands.trigger(Select::From(cell)),
            FLAG => Move::Mark(cell),
            OPEN if !self.cells.is_open(cell) => Move::Open(cell),
            _ => Move::Chord(cell),
        };
        self.commands.trigger(PlayOnScreen(GameEvent::Move(step)));
    }
}
