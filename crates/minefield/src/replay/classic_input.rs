//! Rewrites a game as classic input, which any program can play: three buttons, the ranked rules, no pause and no undo.

use std::collections::BTreeMap;

use super::{
    model::{Playback, Replay},
    player_name::Language,
    recording::{Button, Input, InputKind, LogBuilder, Recording},
};
use crate::{Cell, Change, Cover, Event, Grid, Millis, Phase, Point, Pointer};

/// Returns the classic inputs of a game, in board units and with time 0 at the first open.
///
/// They are the player's own if those give the same game. Otherwise each move becomes plain clicks.
pub(super) fn inputs(replay: &Replay) -> Vec<Input> {
    let Trace { own, moves, end } = Trace::of(replay);
    let again = Recording::new(replay.layout.clone(), own.clone()).into_replay(Language::default()).play(|_, _, _| {});
    let outcome = |playback: &Playback| (playback.game.phase(), playback.game.clicks(), playback.time());
    if again.grid == end.grid && outcome(&again) == outcome(&end) {
        return own;
    }
    let mut synthesiser = ClickSynthesiser { log_builder: LogBuilder::new(&replay.layout), inputs: Vec::new() };
    moves.iter().for_each(|played| synthesiser.repeat(played));
    let mut inputs: Vec<Input> =
        own.into_iter().filter(|input| input.kind == InputKind::Move).chain(synthesiser.inputs).collect();
    if !end.game.phase().is_over() {
        // An unfinished game is timed to its last event.
        inputs.extend(inputs.last().map(|&last| Input { time: signed(end.time()), kind: InputKind::Move, ..last }));
    }
    inputs.sort_by_key(|input| input.time);
    inputs
}

/// A move that was not undone.
struct PlayedMove {
    time: i64,
    /// The number of the step that an undo would take back with it.
    step: usize,
    /// The cell that was chorded, if the move was a chord.
    chord: Option<Cell>,
    /// Each changed cell with its new cover, in the order of play.
    covers: Vec<(Cell, Cover)>,
}

/// The player's own inputs, the moves and the final state of a game that was played back.
struct Trace {
    own: Vec<Input>,
    moves: Vec<PlayedMove>,
    end: Playback,
}

impl Trace {
    fn of(replay: &Replay) -> Self {
        let laid = replay.log.iter().find(|entry| matches!(entry.event, Event::MinesLaid(_)));
        let start = laid.or(replay.log.last()).map_or(0, |entry| entry.time);
        let (mut own, mut moves) = (Vec::new(), Vec::new());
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
                Event::Move(player_move) => {
                    if now.game.phase() == Phase::Ready {
                        [InputKind::Press, InputKind::Release]
                            .into_iter()
                            .for_each(|kind| input(kind(Button::Right), player_move.cell().centre()));
                    }
                    Some(player_move.cell())
                }
                Event::FollowUp(_) => entry.event.aimed_at(replay.layout.size()),
                _ => None,
            };
            if entry.event == Event::Undo && !changes.is_empty() {
                moves.truncate(moves.partition_point(|played: &PlayedMove| played.step <= now.game.step_count()));
            } else if !changes.is_empty() {
                moves.push(PlayedMove {
                    time,
                    step: now.game.step_count(),
                    chord: aimed_at.filter(|_| now.has_chorded),
                    covers: new_covers(changes, &now.grid),
                });
            }
        });
        Self { own, moves, end }
    }
}

/// Finds the cover after each change. The grid alone cannot tell, because an entry of several moves can change a cell
/// twice.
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

fn kind(pointer: Pointer) -> InputKind {
    match pointer {
        Pointer::Move => InputKind::Move,
        Pointer::LeftPress | Pointer::ShiftLeftPress => InputKind::Press(Button::Left),
        Pointer::LeftRelease => InputKind::Release(Button::Left),
        Pointer::RightPress => InputKind::Press(Button::Right),
        Pointer::RightRelease => InputKind::Release(Button::Right),
        Pointer::MiddlePress => InputKind::Press(Button::Middle),
        Pointer::MiddleRelease => InputKind::Release(Button::Middle),
    }
}

/// Makes up the clicks that repeat a game's moves, and plays them in a second game to see their effect.
struct ClickSynthesiser<'a> {
    log_builder: LogBuilder<'a>,
    inputs: Vec<Input>,
}

impl ClickSynthesiser<'_> {
    fn repeat(&mut self, played: &PlayedMove) {
        if let Some(number) = played.chord {
            self.click(Button::Middle, number.centre(), played.time);
        }
        // An open mine goes last, because it ends the game. The rest keep their order, because a flag stops the flood
        // fill.
        let mut covers = played.covers.clone();
        covers.sort_by_key(|&(cell, cover)| cover == Cover::Open && self.log_builder.layout.is_mine(cell));
        for (cell, cover) in covers {
            if (self.cover(cell) == Cover::Flag) != (cover == Cover::Flag) {
                self.click(Button::Right, cell.centre(), played.time);
            } else if cover == Cover::Open && self.cover(cell) != Cover::Open {
                self.click(Button::Left, cell.centre(), played.time);
            }
        }
    }

    fn cover(&self, cell: Cell) -> Cover {
        self.log_builder.playback.grid.cover(cell)
    }

    fn click(&mut self, button: Button, at: Point, time: i64) {
        for kind in [InputKind::Press(button), InputKind::Release(button)] {
            self.log_builder.feed(kind, at);
            self.inputs.push(Input { time, kind, at });
        }
    }
}
