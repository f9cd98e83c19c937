//! Repeats each click of a game as a classic click of the same kind, so that every program counts as many.
//!
//! A click that did nothing, was undone or only changed a question mark becomes one that does nothing. Only a loose
//! chord and a set-up position need extra clicks.

use super::{ClassicInput, actions::InputAction, clock::signed};
use crate::{
    Cell, Cover, Event, Game, Grid, Move, Phase, Point, Rules,
    replay::{
        model::{DryRun, Replay},
        recording::{Button, Input, InputKind, LogBuilder},
    },
};

const OFF_THE_BOARD: Point = Point::new(-1, -1);

pub(super) fn rewrite(replay: &Replay, actions: &[InputAction], end: &DryRun) -> ClassicInput {
    let loose_chords = replay.log.iter().any(|entry| matches!(entry.event, Event::Rules(rules) if rules.loose_chords));
    // Before the start, an entry of several moves keeps clicks that its moves played one by one would reset.
    let untraced = |button: Button| {
        let traced = actions.iter().filter(|action| action.click == Some(button)).count();
        button.count_in(end.game.clicks()).saturating_sub(traced as u32)
    };
    let mut rewriter = Rewriter {
        classic: LogBuilder::new(&replay.layout),
        read_back: Game::new(replay.layout.size(), Rules { loose_chords, ..Rules::RANKED }),
        due: Button::ALL.map(untraced),
        left_presses: 0,
        first_open: None,
        result: ClassicInput::default(),
    };
    let is_over = end.game.phase().is_over();
    let last_effect = actions.iter().rposition(|action| !action.covers.is_empty());
    for (place, action) in actions.iter().enumerate() {
        if is_over && Some(place) == last_effect {
            rewriter.catch_up(action.at, action.time);
        }
        rewriter.repeat(action);
    }
    if !is_over && let Some(last) = actions.last() {
        rewriter.catch_up(last.at, last.time);
        // An unfinished game is timed to its last event.
        rewriter.result.inputs.push(Input { time: signed(end.time()), kind: InputKind::Move, at: last.at });
    }
    ClassicInput {
        has_loose_chords: loose_chords && !rewriter.result.extra_clicks.is_empty(),
        lacks_clicks: Button::ALL.into_iter().any(|button| rewriter.shortfall(button) > 0),
        ..rewriter.result
    }
}

struct Rewriter<'a> {
    /// The game that another program sees in the inputs so far.
    classic: LogBuilder<'a>,
    /// It has the rules that we read the file back with, under which a wasted chord must do nothing too.
    read_back: Game,
    /// The clicks that the classic game should have counted by now, indexed by [`Button`].
    due: [u32; 3],
    left_presses: u32,
    first_open: Option<Cell>,
    result: ClassicInput,
}

impl Rewriter<'_> {
    fn repeat(&mut self, action: &InputAction) {
        let InputAction { time, at, click, ref covers } = *action;
        let is_flag = |cover| cover == Cover::Flag;
        let differs =
            |&(cell, cover): &(Cell, Cover)| cover == Cover::Open || is_flag(cover) != is_flag(self.cover(cell));
        match click {
            Some(button) if covers.first().is_some_and(differs) => self.click(button, at, time),
            _ if self.result.inputs.last().is_some_and(|last| last.at == at) => {}
            _ => self.result.inputs.push(Input { time, kind: InputKind::Move, at }),
        }
        if let Some(button) = click {
            self.due[button as usize] += 1;
        }
        let opened = || covers.iter().filter(|(_, cover)| *cover == Cover::Open).map(|&(cell, _)| cell);
        self.first_open = self.first_open.or(opened().next());
        // A mine goes last, because it ends the game.
        let (mines, safe): (Vec<Cell>, Vec<Cell>) = opened().partition(|&cell| self.classic.layout.is_mine(cell));
        for cell in safe.into_iter().chain(mines) {
            if self.phase() == Phase::Playing && self.cover(cell) != Cover::Open {
                self.click(Button::Left, cell.centre(), time);
                self.due[Button::Left as usize] += 1;
                self.result.extra_clicks.insert(self.left_presses);
            }
        }
        // Programs differ on the clicks that count before the start, so those wait until after it.
        if self.phase() == Phase::Playing {
            self.catch_up(at, time);
        }
    }

    /// Makes the clicks that are due, as near to this point as they can be without an effect.
    fn catch_up(&mut self, near: Point, time: i64) {
        // Before the start, clicks count only while a flag is on the board. It must not stop the first flood fill.
        let has_no_flag = self.phase() == Phase::Ready && self.classic.playback.game.clicks().total() == 0;
        if has_no_flag && self.shortfall(Button::Right) > 0 {
            let (layout, aimed_at) = (self.classic.layout, self.classic.layout.size().cell_at(near));
            let is_fatal = aimed_at.is_some_and(|cell| layout.is_mine(cell));
            let mut harmless = layout.mines().chain(layout.size().cells().filter(|_| is_fatal));
            let Some(flag) = harmless.find(|&cell| Some(cell) != aimed_at) else { return };
            self.click(Button::Right, flag.centre(), time);
        }
        for button in Button::ALL {
            for _ in 0..self.shortfall(button) {
                self.click(button, self.idle_point(button, near), time);
            }
        }
    }

    /// A point at which a click of this button counts, and changes nothing.
    fn idle_point(&self, button: Button, near: Point) -> Point {
        let size = self.classic.layout.size();
        match (button, size.cell_at(near)) {
            (Button::Middle, None) => self.idle_point(button, Cell::new(0, 0).centre()),
            (Button::Middle, Some(cell)) => {
                let would_open = self.read_back.cells_chosen_by(Move::Chord(cell), &self.classic.playback.grid);
                would_open.first().map_or(near, |covered| covered.centre())
            }
            (_, None) => near,
            (_, Some(cell)) if self.cover(cell) == Cover::Open => near,
            (Button::Left, Some(cell)) if self.cover(cell) == Cover::Flag && self.phase() == Phase::Playing => near,
            (_, Some(cell)) => {
                let open = size.neighbours(cell).find(|&beside| self.cover(beside) == Cover::Open);
                open.or(self.first_open).map_or(OFF_THE_BOARD, Cell::centre)
            }
        }
    }

    fn shortfall(&self, button: Button) -> u32 {
        self.due[button as usize].saturating_sub(button.count_in(self.classic.playback.game.clicks()))
    }

    fn phase(&self) -> Phase {
        self.classic.playback.game.phase()
    }

    fn cover(&self, cell: Cell) -> Cover {
        self.classic.playback.grid.cover(cell)
    }

    fn click(&mut self, button: Button, at: Point, time: i64) {
        self.left_presses += u32::from(button == Button::Left);
        for input in Input::click(button, at, time) {
            self.classic.feed(input.kind, at);
            self.result.inputs.push(input);
        }
    }
}
