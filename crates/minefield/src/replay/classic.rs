//! A game as input that any program can play back: three buttons, the ranked rules, no pause and no undo.

use std::collections::BTreeMap;

use super::{
    model::{Playback, Replay},
    player_name::Language,
    recording::{Button, Input, Kind, Recording, Translator},
};
use crate::{Cell, Change, Cover, Event, Grid, Millis, Phase, Point, Pointer};

/// The inputs, in board units, with time 0 at the first open.
///
/// They are the player's own if those give the same game. Otherwise each move becomes plain clicks.
pub(super) fn inputs(replay: &Replay) -> Vec<Input> {
    let Trace { own, moves, end } = Trace::of(replay);
    let again = Recording::new(replay.layout.clone(), own.clone()).into_replay(Language::default()).play(|_, _, _| {});
    let outcome = |playback: &Playback| (playback.game.phase(), playback.game.clicks(), playback.time());
    if again.grid == end.grid && outcome(&again) == outcome(&end) {
        return own;
    }
    let mut mimic = Mimic { translator: Translator::new(&replay.layout), inputs: Vec::new() };
    moves.iter().for_each(|made| mimic.repeat(made));
    let mut inputs: Vec<Input> = own.into_iter().filter(|input| input.kind == Kind::Move).chain(mimic.inputs).collect();
    if !end.game.phase().is_over() {
        // An unfinished game is timed to its last event.
        inputs.extend(inputs.last().map(|&last| Input { time: signed(end.time()), kind: Kind::Move, ..last }));
    }
    inputs.sort_by_key(|input| input.time);
    inputs
}

/// A move that was not undone.
struct Made {
    time: i64,
    /// The number, if it was a chord.
    chord: Option<Cell>,
    /// Each new cover, in the order of play.
    covers: Vec<(Cell, Cover)>,
}

struct Trace {
    own: Vec<Input>,
    moves: Vec<Made>,
    end: Playback,
}

impl Trace {
    fn of(replay: &Replay) -> Self {
        let laid = replay.log.iter().find(|entry| matches!(entry.event, Event::MinesLaid(_)));
        let start = laid.or(replay.log.last()).map_or(0, |entry| entry.time);
        let (mut own, mut moves, mut chords) = (Vec::new(), Vec::new(), 0);
        let (mut time, duration) = (i64::MIN, replay.play(|_, _, _| {}).time());
        let end = replay.play(|entry, changes, now| {
            // The clock of a damaged log may run backwards, but that of a file must not.
            let clock = signed(now.game.elapsed(entry.time).min(duration)) - signed(start.saturating_sub(entry.time));
            time = time.max(clock);
            let mut input = |kind, at| own.push(Input { time, kind, at });
            let aimed_at = match entry.event {
                Event::Pointer(pointer, at) if !now.game.is_paused() => {
                    input(kind(pointer), at);
                    replay.layout.size().cell_at(at)
                }
                Event::Move(step) => {
                    if now.game.phase() == Phase::Ready {
                        [Kind::Press, Kind::Release]
                            .into_iter()
                            .for_each(|kind| input(kind(Button::Right), step.cell().centre()));
                    }
                    Some(step.cell())
                }
                _ => None,
            };
            let is_chord = std::mem::replace(&mut chords, now.game.clicks().double) < chords;
            if entry.event == Event::Undo && !changes.is_empty() {
                moves.pop();
            } else if !changes.is_empty() {
                moves.push(Made { time, chord: aimed_at.filter(|_| is_chord), covers: new_covers(changes, &now.grid) });
            }
        });
        Self { own, moves, end }
    }
}

/// An entry of several moves can change a cell twice, and the grid shows only the last cover.
fn new_covers(changes: &[Change], grid: &impl Grid) -> Vec<(Cell, Cover)> {
    let mut later = BTreeMap::new();
    let after = |&Change { cell, before }: &Change| (cell, later.insert(cell, before).unwrap_or(grid.cover(cell)));
    let mut covers: Vec<_> = changes.iter().rev().map(after).collect();
    covers.reverse();
    covers
}

fn signed(time: Millis) -> i64 {
    time.try_into().unwrap_or(i64::MAX)
}

fn kind(pointer: Pointer) -> Kind {
    match pointer {
        Pointer::Move => Kind::Move,
        Pointer::LeftPress | Pointer::ShiftLeftPress => Kind::Press(Button::Left),
        Pointer::LeftRelease => Kind::Release(Button::Left),
        Pointer::RightPress => Kind::Press(Button::Right),
        Pointer::RightRelease => Kind::Release(Button::Right),
        Pointer::MiddlePress => Kind::Press(Button::Middle),
        Pointer::MiddleRelease => Kind::Release(Button::Middle),
    }
}

/// Plays a second game beside the first, with whatever clicks keep it the same.
struct Mimic<'a> {
    translator: Translator<'a>,
    inputs: Vec<Input>,
}

impl Mimic<'_> {
    fn repeat(&mut self, made: &Made) {
        if let Some(number) = made.chord {
            self.click(Button::Middle, number.centre(), made.time);
        }
        // An open mine goes last, for it ends the game. The rest keep their order, since a flag stops a flood.
        let mut covers = made.covers.clone();
        covers.sort_by_key(|&(cell, cover)| cover == Cover::Open && self.translator.layout.is_mine(cell));
        for (cell, cover) in covers {
            if (self.cover(cell) == Cover::Flag) != (cover == Cover::Flag) {
                self.click(Button::Right, cell.centre(), made.time);
            } else if cover == Cover::Open && self.cover(cell) != Cover::Open {
                self.click(Button::Left, cell.centre(), made.time);
            }
        }
    }

    fn cover(&self, cell: Cell) -> Cover {
        self.translator.playback.grid.cover(cell)
    }

    fn click(&mut self, button: Button, at: Point, time: i64) {
        for kind in [Kind::Press(button), Kind::Release(button)] {
            self.translator.take(kind, at);
            self.inputs.push(Input { time, kind, at });
        }
    }
}
