//! The common form that every replay file is read into, and its conversion into a game's log.

use super::{
    model::{DryRun, Origin, Replay},
    notes::Notes,
    player_name::{self, NameLanguage},
    standing::Standing,
    start_time::StartTime,
};
use crate::{
    Cell, Clicks, Entry, Event, FirstClick, Grid, Layout, Millis, Move, NumberClick, Phase, Point, Pointer, Rules,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Button {
    Left,
    Right,
    Middle,
}

impl Button {
    pub(super) const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Middle];

    /// The number of the clicks that this button makes alone, which for the middle one are chords.
    pub(super) fn count_in(self, clicks: Clicks) -> u32 {
        match self {
            Self::Left => clicks.left,
            Self::Right => clicks.right,
            Self::Middle => clicks.double,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InputKind {
    Move,
    Press(Button),
    Release(Button),
    /// A release if the button is down, and a press otherwise.
    Toggle(Button),
    ShiftPress,
    /// A press of the left button, the right button or both, whichever are still up.
    PressOther,
    /// A flag that was placed before the start.
    EarlyFlag,
    ToggleMarks,
}

/// The kinds that EVF and RMV number from 1.
pub(super) const NUMBERED_KINDS: [InputKind; 7] = [
    InputKind::Move,
    InputKind::Press(Button::Left),
    InputKind::Release(Button::Left),
    InputKind::Press(Button::Right),
    InputKind::Release(Button::Right),
    InputKind::Press(Button::Middle),
    InputKind::Release(Button::Middle),
];

/// RAWVF's names for [`NUMBERED_KINDS`].
pub(super) const RAWVF_NAMES: [&str; 7] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"];

/// The number of log entries that come from no input: the rules and the mines.
const SET_UP_ENTRIES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Input {
    /// The time in milliseconds from any fixed moment, so it may be negative.
    pub time: i64,
    pub kind: InputKind,
    pub at: Point,
}

impl Input {
    /// A press and its release, in the same instant.
    pub(super) fn click(button: Button, at: Point, time: i64) -> [Self; 2] {
        [InputKind::Press(button), InputKind::Release(button)].map(|kind| Self { time, kind, at })
    }
}

/// The contents of a replay file, whatever its format.
pub(super) struct Recording {
    pub layout: Layout,
    pub inputs: Vec<Input>,
    /// The side of a cell, in the units of the inputs. It is not 0.
    pub cell_size: i32,
    pub question_marks: bool,
    pub number_click: NumberClick,
    pub started: Option<StartTime>,
    /// The player's name, in an unknown encoding.
    pub player: Vec<u8>,
    /// The program that first recorded the game, with its version. It is empty if the file does not say.
    pub program: Vec<u8>,
    /// The standing that the file's own format states.
    pub standing: Standing,
    pub notes: Notes,
}

impl Recording {
    pub(super) fn new(layout: Layout, inputs: Vec<Input>) -> Self {
        Self {
            layout,
            inputs,
            cell_size: Point::PER_CELL,
            question_marks: false,
            number_click: NumberClick::Never,
            started: None,
            player: Vec::new(),
            program: Vec::new(),
            standing: Standing::Standard,
            notes: Notes::default(),
        }
    }

    /// Plays the inputs under the ranked rules, through the same [`Game`](crate::Game) as live input.
    pub(super) fn into_replay(self, language: NameLanguage) -> Replay {
        let mut log_builder = LogBuilder::new(&self.layout);
        log_builder.log.reserve(self.inputs.len() + SET_UP_ENTRIES);
        let Self { question_marks, number_click, started, .. } = self;
        let loose_chords = self.notes.loose_chords;
        let first_click = if self.notes.had_opening { FirstClick::Opening } else { FirstClick::Safe };
        let rules = Rules { first_click, question_marks, number_click, loose_chords, ..Rules::RANKED };
        log_builder.apply(Event::Rules(rules));
        log_builder.was_paused = self.notes.paused_standing.is_some();
        let origin = self.inputs.first().map_or(0, |first| first.time);
        let scaled = |units: i32| {
            if self.cell_size == Point::PER_CELL {
                return units;
            }
            let scaled = (i64::from(units) * i64::from(Point::PER_CELL)).div_euclid(self.cell_size.into());
            scaled.clamp(i32::MIN.into(), i32::MAX.into()) as i32
        };
        let mut left_presses = 0;
        for input in &self.inputs {
            log_builder.time = log_builder.time.max(input.time.saturating_sub(origin).max(0) as Millis);
            let at = Point::new(scaled(input.at.x), scaled(input.at.y));
            let is_left_press = input.kind == InputKind::Press(Button::Left);
            left_presses += u32::from(is_left_press);
            if is_left_press && self.notes.extra_clicks.contains(&left_presses) {
                log_builder.open_without_a_click(at);
            } else {
                log_builder.feed(input.kind, at);
            }
        }
        let log = log_builder.log;
        Replay {
            player: player_name::decode(&self.player, language),
            started,
            grade: self.notes.grade,
            origin: Origin::File(player_name::decode(&self.program, language)),
            ..Replay::new(self.layout, log, self.notes.standing_under(self.standing))
        }
    }
}

/// Plays inputs through a game, and collects the log that they make.
pub(super) struct LogBuilder<'a> {
    pub layout: &'a Layout,
    pub playback: DryRun,
    log: Vec<Entry>,
    time: Millis,
    down: [bool; 3],
    /// A file does not say when its game was paused, so the log gets a pause of no length after the first open.
    was_paused: bool,
}

impl<'a> LogBuilder<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        let playback = DryRun::new(layout);
        Self { layout, log: playback.game.log().to_vec(), playback, time: 0, down: [false; 3], was_paused: false }
    }

    pub(super) fn feed(&mut self, kind: InputKind, at: Point) {
        use Button::*;
        let pointer = match kind {
            InputKind::Move => Pointer::Move,
            InputKind::ShiftPress => Pointer::ShiftLeftPress,
            InputKind::Press(Left) => Pointer::LeftPress,
            InputKind::Press(Right) => Pointer::RightPress,
            InputKind::Press(Middle) => Pointer::MiddlePress,
            InputKind::Release(Left) => Pointer::LeftRelease,
            InputKind::Release(Right) => Pointer::RightRelease,
            InputKind::Release(Middle) => {
                // In a replay file, a middle release chords even if its press is missing.
                self.press_if_up(Middle, at);
                Pointer::MiddleRelease
            }
            InputKind::Toggle(button) if self.down[button as usize] => {
                return self.feed(InputKind::Release(button), at);
            }
            InputKind::Toggle(button) => return self.feed(InputKind::Press(button), at),
            InputKind::PressOther => return [Left, Right].into_iter().for_each(|button| self.press_if_up(button, at)),
            InputKind::EarlyFlag => return self.layout.size().cell_at(at).into_iter().for_each(|cell| self.flag(cell)),
            InputKind::ToggleMarks => return self.toggle_question_marks(),
        };
        match kind {
            InputKind::Press(button) | InputKind::Release(button) => {
                self.down[button as usize] = kind == InputKind::Press(button)
            }
            InputKind::ShiftPress => self.down[Left as usize] = true,
            _ => {}
        }
        self.apply(Event::Pointer(pointer, at));
    }

    fn press_if_up(&mut self, button: Button, at: Point) {
        if !self.down[button as usize] {
            self.feed(InputKind::Press(button), at);
        }
    }

    fn flag(&mut self, cell: Cell) {
        self.apply(Event::Move(Move::Mark(cell)));
    }

    fn open_without_a_click(&mut self, at: Point) {
        if let Some(cell) = self.layout.size().cell_at(at).filter(|&cell| self.playback.grid.cover(cell).can_open()) {
            self.apply(Event::SetUp(vec![cell]));
        }
    }

    fn toggle_question_marks(&mut self) {
        let rules = self.playback.game.rules();
        self.apply(Event::Rules(Rules { question_marks: !rules.question_marks, ..rules }));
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
            if self.was_paused {
                self.apply(Event::Pause);
                self.apply(Event::Resume);
                // A pause lets go of the buttons.
                self.down = [false; 3];
            }
        }
    }
}
