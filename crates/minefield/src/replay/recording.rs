//! What every replay file reduces to, and its way into a game's log.

use super::{
    model::{Playback, Replay, Standing},
    player_name::{self, Language},
};
use crate::{Cell, Entry, Event, Layout, Millis, Move, Phase, Point, Pointer, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Move,
    Press(Button),
    Release(Button),
    /// A release if the button is down, and else a press.
    Toggle(Button),
    ShiftPress,
    /// A press of whichever of left and right is still up.
    PressOther,
    /// A flag that was placed before the start.
    EarlyFlag,
    ToggleMarks,
}

/// The kinds that EVF and RMV number from 1.
pub(super) const NUMBERED: [Kind; 7] = [
    Kind::Move,
    Kind::Press(Button::Left),
    Kind::Release(Button::Left),
    Kind::Press(Button::Right),
    Kind::Release(Button::Right),
    Kind::Press(Button::Middle),
    Kind::Release(Button::Middle),
];

/// RAWVF's names for [`NUMBERED`].
pub(super) const NAMES: [&str; 7] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"];

/// The entries of a log that come from no input: the rules and the mines.
const SET_UP_ENTRIES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Input {
    /// Milliseconds from any moment, so it may be negative.
    pub time: i64,
    pub kind: Kind,
    pub at: Point,
}

pub(super) struct Recording {
    pub layout: Layout,
    pub inputs: Vec<Input>,
    /// The side of a cell, in the units of the inputs. It is not 0.
    pub cell_size: i32,
    pub question_marks: bool,
    /// The player's name, in an unknown encoding.
    pub player: Vec<u8>,
    pub standing: Standing,
}

impl Recording {
    pub(super) fn new(layout: Layout, inputs: Vec<Input>) -> Self {
        let standing = Standing::Standard;
        Self { layout, inputs, cell_size: Point::PER_CELL, question_marks: false, player: Vec::new(), standing }
    }

    /// Plays it under the ranked rules, through the same [`Game`](crate::Game) as live input.
    pub(super) fn into_replay(self, language: Language) -> Replay {
        let mut translator = Translator::new(&self.layout);
        translator.log.reserve(self.inputs.len() + SET_UP_ENTRIES);
        translator.set_question_marks(self.question_marks);
        let origin = self.inputs.first().map_or(0, |first| first.time);
        let scaled = |units: i32| {
            if self.cell_size == Point::PER_CELL {
                return units;
            }
            let scaled = (i64::from(units) * i64::from(Point::PER_CELL)).div_euclid(self.cell_size.into());
            scaled.clamp(i32::MIN.into(), i32::MAX.into()) as i32
        };
        for input in &self.inputs {
            translator.time = translator.time.max(input.time.saturating_sub(origin).max(0) as Millis);
            translator.take(input.kind, Point::new(scaled(input.at.x), scaled(input.at.y)));
        }
        let log = translator.log;
        Replay { player: player_name::decode(&self.player, language), ..Replay::new(self.layout, log, self.standing) }
    }
}

/// Plays classic input.
pub(super) struct Translator<'a> {
    pub layout: &'a Layout,
    pub playback: Playback,
    log: Vec<Entry>,
    time: Millis,
    down: [bool; 3],
}

impl<'a> Translator<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        let playback = Playback::new(layout);
        Self { layout, log: playback.game.log().to_vec(), playback, time: 0, down: [false; 3] }
    }

    pub(super) fn take(&mut self, kind: Kind, at: Point) {
        use Button::*;
        let pointer = match kind {
            Kind::Move => Pointer::Move,
            Kind::ShiftPress => Pointer::ShiftLeftPress,
            Kind::Press(Left) => Pointer::LeftPress,
            Kind::Press(Right) => Pointer::RightPress,
            Kind::Press(Middle) => Pointer::MiddlePress,
            Kind::Release(Left) => Pointer::LeftRelease,
            Kind::Release(Right) => Pointer::RightRelease,
            Kind::Release(Middle) => {
                // In a file it chords even without its press.
                self.press_if_up(Middle, at);
                Pointer::MiddleRelease
            }
            Kind::Toggle(button) if self.down[button as usize] => return self.take(Kind::Release(button), at),
            Kind::Toggle(button) => return self.take(Kind::Press(button), at),
            Kind::PressOther => return [Left, Right].into_iter().for_each(|button| self.press_if_up(button, at)),
            Kind::EarlyFlag => return self.layout.size().cell_at(at).into_iter().for_each(|cell| self.flag(cell)),
            Kind::ToggleMarks => return self.set_question_marks(!self.playback.game.rules().question_marks),
        };
        match kind {
            Kind::Press(button) | Kind::Release(button) => self.down[button as usize] = kind == Kind::Press(button),
            Kind::ShiftPress => self.down[Left as usize] = true,
            _ => {}
        }
        self.apply(Event::Pointer(pointer, at));
    }

    fn press_if_up(&mut self, button: Button, at: Point) {
        if !self.down[button as usize] {
            self.take(Kind::Press(button), at);
        }
    }

    fn flag(&mut self, cell: Cell) {
        self.apply(Event::Move(Move::Mark(cell)));
    }

    fn set_question_marks(&mut self, question_marks: bool) {
        self.apply(Event::Rules(Rules { question_marks, ..Rules::RANKED }));
    }

    fn apply(&mut self, event: Event) {
        if self.playback.game.phase().is_over() {
            return;
        }
        let entry = Entry::new(self.time, event);
        self.playback.apply(&entry);
        self.log.push(entry);
        if let Phase::Dealing(_) = self.playback.game.phase() {
            self.apply(Event::MinesLaid(self.layout.clone()));
        }
    }
}
