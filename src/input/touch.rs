//! Fingers. A tap or a long press becomes a move; a drag or a pinch changes only the view.

use bevy::{ecs::system::SystemParam, input::touch::TouchPhase, prelude::*};
use minefield::{Cell, Event as GameEvent, Millis, Move};

use super::spot::{Spot, Spots};
use crate::{
    actions::Action,
    board::{Covers, Play},
    clock::{Alarm, Clock},
    menus::{MenuInput, Target},
    settings::Settings,
    view::{LongPressed, Panning, Screen},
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
        game: u64,
        cell: Cell,
    },
    /// With the physical pixel.
    Other(Spot, IVec2),
}

#[derive(SystemParam)]
pub(super) struct Hand<'w, 's> {
    fingers: ResMut<'w, Fingers>,
    panning: ResMut<'w, Panning>,
    clock: Res<'w, Clock>,
    screen: Res<'w, Screen>,
    settings: Res<'w, Settings>,
    covers: Covers<'w, 's>,
    spots: Spots<'w, 's>,
    commands: Commands<'w, 's>,
}

pub(super) fn use_finger(In(touch): In<TouchInput>, mut hand: Hand) {
    let known = hand.fingers.down.iter().position(|finger| finger.id == touch.id);
    match (touch.phase, known) {
        (TouchPhase::Started, _) => hand.put_down(Finger { id: touch.id, position: touch.position }),
        (TouchPhase::Moved, Some(finger)) => hand.slide(finger, touch.position),
        (TouchPhase::Ended | TouchPhase::Canceled, Some(finger)) => {
            hand.slide(finger, touch.position);
            hand.fingers.down.remove(finger);
            if let (Gesture::Resting { aim, .. }, TouchPhase::Ended) =
                (std::mem::take(&mut hand.fingers.gesture), touch.phase)
            {
                hand.tap(aim);
            }
        }
        (_, None) => {}
    }
}

/// Runs after the input, so that a tap whose end waited behind a slow frame is still a tap.
pub(super) fn finish_long_press(mut hand: Hand, mut alarm: ResMut<Alarm>) {
    let Gesture::Resting { start, since, aim } = hand.fingers.gesture else { return };
    let Some(cell) = hand.playable(aim) else { return };
    let due = since + hand.settings.long_press;
    if hand.clock.now() < due {
        alarm.wake_at(due);
        return;
    }
    hand.fingers.gesture = Gesture::Spent { start };
    if !hand.covers.is_open(cell) {
        hand.commands.trigger(LongPressed(cell));
    }
    hand.play(cell, if hand.settings.flag_mode { Move::Open } else { Move::Mark });
}

impl Hand<'_, '_> {
    fn put_down(&mut self, finger: Finger) {
        self.fingers.down.retain(|other| other.id != finger.id);
        self.fingers.gesture = match &self.fingers.down[..] {
            [] => Gesture::Resting { start: finger.position, since: self.clock.now(), aim: self.aim(finger.position) },
            [first] if !self.spots.overlay.is_open() => {
                let distance = first.position.distance(finger.position).max(WOBBLE);
                Gesture::Pinching { zoom_per_distance: self.panning.cell() / distance }
            }
            _ => Gesture::Dragging,
        };
        self.fingers.down.push(finger);
    }

    fn aim(&self, position: Vec2) -> Aim {
        let pixel = self.screen.pixel(position);
        let Spots { session, geometry, targets, .. } = &self.spots;
        match (self.spots.at(pixel, FACE_REACH), session.game.size().cell_at(geometry.point(pixel))) {
            (Spot::Menus, _) => Aim::Menus(targets.at(pixel)),
            (Spot::Board, Some(cell)) => Aim::Cell { game: session.id, cell },
            (other, _) => Aim::Other(other, pixel),
        }
    }

    fn slide(&mut self, finger: usize, to: Vec2) {
        let from = std::mem::replace(&mut self.fingers.down[finger].position, to);
        let count = self.fingers.down.len() as f32;
        match (self.fingers.gesture, &self.fingers.down[..]) {
            (Gesture::Resting { aim: Aim::Other(Spot::Track(track), _), start, since }, _) => {
                let pixel = self.screen.pixel(to);
                self.fingers.gesture = Gesture::Resting { aim: Aim::Other(Spot::Track(track), pixel), start, since };
                self.panning.follow(track, pixel, &self.spots.geometry);
            }
            (Gesture::Resting { start, .. } | Gesture::Spent { start }, _) if start.distance(to) > WOBBLE => {
                self.fingers.gesture = Gesture::Dragging;
                self.drag(to - start);
            }
            (Gesture::Dragging, _) => self.drag((to - from) / count),
            (Gesture::Pinching { zoom_per_distance }, [first, second]) => {
                let middle = first.position.midpoint(second.position) * self.screen.scale;
                let zoom = zoom_per_distance * first.position.distance(second.position);
                self.drag((to - from) / count);
                self.panning.zoom_about(middle, zoom);
            }
            _ => {}
        }
    }

    fn drag(&mut self, by: Vec2) {
        if self.spots.overlay.is_open() {
            self.commands.trigger(MenuInput::Scroll(-by.y));
        } else {
            self.panning.pan(by * self.screen.scale);
        }
    }

    fn tap(&mut self, aim: Aim) {
        match aim {
            Aim::Menus(target) => self.commands.trigger(MenuInput::Tap(target)),
            Aim::Other(Spot::Face, _) => self.commands.trigger(Action::NewGame),
            Aim::Other(Spot::PausedBoard, _) => self.commands.trigger(Play(GameEvent::Resume)),
            Aim::Other(Spot::Track(track), pixel) => self.panning.follow(track, pixel, &self.spots.geometry),
            Aim::Other(Spot::FarBoard, pixel) => self.panning.zoom_to_usual(pixel.as_vec2()),
            _ => {
                if let Some(cell) = self.playable(aim) {
                    self.play(cell, if self.settings.flag_mode { Move::Mark } else { Move::Open });
                }
            }
        }
    }

    /// The cell aimed at, unless its game has gone or a menu has come between.
    fn playable(&self, aim: Aim) -> Option<Cell> {
        let is_live = !self.spots.overlay.is_open() && self.spots.session.result.is_none();
        match aim {
            Aim::Cell { game, cell } if is_live && game == self.spots.session.id => Some(cell),
            _ => None,
        }
    }

    /// An open cell chords under any rules, as a finger has no other way to.
    fn play(&mut self, cell: Cell, if_covered: fn(Cell) -> Move) {
        let step = if self.covers.is_open(cell) { Move::Chord(cell) } else { if_covered(cell) };
        self.commands.trigger(Play(GameEvent::Move(step)));
    }
}
