//! Fingers. A tap or a long press becomes a move; a drag or a pinch changes only the view.

use bevy::{ecs::system::SystemParam, input::touch::TouchPhase, prelude::*};
use minefield::{Cell, Event as GameEvent, Millis, Move};

use super::{
    hit_test::{Hit, HitTest},
    settings::{FlagMode, LongPress},
};
use crate::{
    app::{Alarm, Clock},
    board::{CellQuery, GameId, NewGameWanted, Play},
    board_view::LongPressed,
    layout::{Panning, Room},
    ui::{MenuInput, Target},
};

/// How far a tap may wobble, in logical pixels.
const WOBBLE: f32 = 12.0;
/// How far the face may be missed, in the frame's pixels.
const FACE_REACH: i32 = 8;

#[derive(Resource, Default)]
pub(super) struct Fingers {
    down: Vec<Finger>,
    gesture: Gesture,
}

struct Finger {
    id: u64,
    /// In logical pixels.
    position: Vec2,
}

#[derive(Clone, Copy, Default)]
enum Gesture {
    /// One finger that has stayed where it came down.
    Resting {
        start: Vec2,
        since: Millis,
        aim: Aim,
    },
    /// It has done its long press, and may still become a drag.
    Spent {
        start: Vec2,
    },
    /// Nothing opens until every finger is up.
    #[default]
    Dragging,
    Pinching {
        zoom_per_distance: f32,
    },
}

/// What a finger came down on.
#[derive(Clone, Copy)]
enum Aim {
    Menus(Option<Target>),
    Cell {
        game: GameId,
        cell: Cell,
    },
    /// With the physical pixel.
    Other(Hit, IVec2),
}

#[derive(SystemParam)]
pub(super) struct TouchPlay<'w, 's> {
    fingers: ResMut<'w, Fingers>,
    panning: ResMut<'w, Panning>,
    clock: Res<'w, Clock>,
    room: Res<'w, Room>,
    long_press: Res<'w, LongPress>,
    flag_mode: Res<'w, FlagMode>,
    cells: CellQuery<'w, 's>,
    hit_test: HitTest<'w, 's>,
    commands: Commands<'w, 's>,
}

pub(super) fn use_finger(In(touch): In<TouchInput>, mut touches: TouchPlay) {
    let known = touches.fingers.down.iter().position(|finger| finger.id == touch.id);
    match (touch.phase, known) {
        (TouchPhase::Started, _) => touches.put_down(Finger { id: touch.id, position: touch.position }),
        (TouchPhase::Moved, Some(finger)) => touches.slide(finger, touch.position),
        (TouchPhase::Ended | TouchPhase::Canceled, Some(finger)) => {
            touches.slide(finger, touch.position);
            touches.fingers.down.remove(finger);
            if let (Gesture::Resting { aim, .. }, TouchPhase::Ended) =
                (std::mem::take(&mut touches.fingers.gesture), touch.phase)
            {
                touches.tap(aim);
            }
        }
        (_, None) => {}
    }
}

/// Runs after the input, so that a tap whose end waited behind a slow frame is still a tap.
pub(super) fn finish_long_press(mut touches: TouchPlay, mut alarm: ResMut<Alarm>) {
    let Gesture::Resting { start, since, aim } = touches.fingers.gesture else { return };
    let Some(cell) = touches.playable(aim) else { return };
    let due = since + Millis::from(touches.long_press.0);
    if touches.clock.now() < due {
        alarm.wake_at(due);
        return;
    }
    touches.fingers.gesture = Gesture::Spent { start };
    if !touches.cells.is_open(cell) {
        touches.commands.trigger(LongPressed(cell));
    }
    touches.play(cell, if touches.flag_mode.0 { Move::Open } else { Move::Mark });
}

impl TouchPlay<'_, '_> {
    fn put_down(&mut self, finger: Finger) {
        self.fingers.down.retain(|other| other.id != finger.id);
        self.fingers.gesture = match &self.fingers.down[..] {
            [] => Gesture::Resting { start: finger.position, since: self.clock.now(), aim: self.aim(finger.position) },
            [first] if !self.hit_test.overlay.is_open() => {
                let distance = first.position.distance(finger.position).max(WOBBLE);
                Gesture::Pinching { zoom_per_distance: self.panning.cell() / distance }
            }
            _ => Gesture::Dragging,
        };
        self.fingers.down.push(finger);
    }

    fn aim(&self, position: Vec2) -> Aim {
        let pixel = self.room.pixel(position);
        let HitTest { session, geometry, targets, .. } = &self.hit_test;
        match (self.hit_test.at(pixel, FACE_REACH), session.game.size().cell_at(geometry.point(pixel))) {
            (Hit::Menus, _) => Aim::Menus(targets.at(pixel)),
            (Hit::Board, Some(cell)) => Aim::Cell { game: session.id, cell },
            (other, _) => Aim::Other(other, pixel),
        }
    }

    fn slide(&mut self, finger: usize, to: Vec2) {
        let from = std::mem::replace(&mut self.fingers.down[finger].position, to);
        let count = self.fingers.down.len() as f32;
        match (self.fingers.gesture, &self.fingers.down[..]) {
            (Gesture::Resting { aim: Aim::Other(Hit::Track(track), _), start, since }, _) => {
                let pixel = self.room.pixel(to);
                self.fingers.gesture = Gesture::Resting { aim: Aim::Other(Hit::Track(track), pixel), start, since };
                self.panning.follow(track, pixel, &self.hit_test.geometry);
            }
            (Gesture::Resting { start, .. } | Gesture::Spent { start }, _) if start.distance(to) > WOBBLE => {
                self.fingers.gesture = Gesture::Dragging;
                self.drag(to - start);
            }
            (Gesture::Dragging, _) => self.drag((to - from) / count),
            (Gesture::Pinching { zoom_per_distance }, [first, second]) => {
                let middle = first.position.midpoint(second.position) * self.room.scale;
                let zoom = zoom_per_distance * first.position.distance(second.position);
                self.drag((to - from) / count);
                self.panning.zoom_about(middle, zoom);
            }
            _ => {}
        }
    }

    fn drag(&mut self, by: Vec2) {
        if self.hit_test.overlay.is_open() {
            self.commands.trigger(MenuInput::Scroll(-by.y));
        } else {
            self.panning.pan(by * self.room.scale);
        }
    }

    fn tap(&mut self, aim: Aim) {
        match aim {
            Aim::Menus(target) => self.commands.trigger(MenuInput::Tap(target)),
            Aim::Other(Hit::Face, _) => self.commands.trigger(NewGameWanted),
            Aim::Other(Hit::PausedBoard, _) => self.commands.trigger(Play(GameEvent::Resume)),
            Aim::Other(Hit::Track(track), pixel) => self.panning.follow(track, pixel, &self.hit_test.geometry),
            Aim::Other(Hit::FarBoard, pixel) => self.panning.zoom_to_usual(pixel.as_vec2()),
            _ => {
                if let Some(cell) = self.playable(aim) {
                    self.play(cell, if self.flag_mode.0 { Move::Mark } else { Move::Open });
                }
            }
        }
    }

    /// The cell aimed at, unless its game has gone or a menu has come between.
    fn playable(&self, aim: Aim) -> Option<Cell> {
        let is_live = !self.hit_test.overlay.is_open() && !self.hit_test.session.game.phase().is_over();
        match aim {
            Aim::Cell { game, cell } if is_live && game == self.hit_test.session.id => Some(cell),
            _ => None,
        }
    }

    /// An open cell chords under any rules, as a finger has no other way to.
    fn play(&mut self, cell: Cell, if_covered: fn(Cell) -> Move) {
        let step = if self.cells.is_open(cell) { Move::Chord(cell) } else { if_covered(cell) };
        self.commands.trigger(Play(GameEvent::Move(step)));
    }
}
