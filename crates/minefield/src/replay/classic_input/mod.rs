//! Gives a game as classic input, which any program can play: three buttons, the ranked rules, no pause and no undo.

mod actions;
mod clock;
mod rewriting;

use std::collections::BTreeSet;

use super::{
    model::{Playback, Replay},
    player_name::Language,
    recording::{Button, Input, InputKind, Recording},
};
use crate::{Event, Phase, Pointer};
use clock::FileClock;

/// A game's inputs, in board units and with time 0 at the first open.
#[derive(Default)]
pub(super) struct ClassicInput {
    pub inputs: Vec<Input>,
    /// The left presses, counted from 1, that open what a loose chord or a set-up position opened.
    pub extra_clicks: BTreeSet<u32>,
    /// Whether a chord on a number with too many flags is to work when the game is read back.
    pub has_loose_chords: bool,
    /// Whether some of the player's clicks found no place.
    pub lacks_clicks: bool,
}

impl ClassicInput {
    /// The inputs are the player's own if those give the same game. Otherwise each click is rewritten.
    pub(super) fn of(replay: &Replay, end: &Playback) -> Self {
        let inputs = own_inputs(replay, FileClock::new(replay, end));
        let again = Recording::new(replay.layout.clone(), inputs.clone()).into_replay(Language::default());
        let again = again.play(|_, _, _| {});
        let outcome = |playback: &Playback| (playback.game.phase(), playback.game.clicks(), playback.time());
        if again.grid == end.grid && outcome(&again) == outcome(end) {
            return Self { inputs, ..Self::default() };
        }
        rewriting::rewrite(replay, &actions::of(replay, FileClock::new(replay, end)), end)
    }
}

fn own_inputs(replay: &Replay, mut clock: FileClock) -> Vec<Input> {
    let mut inputs = Vec::new();
    replay.play(|entry, _, now| {
        let time = clock.time_of(entry, now);
        match entry.event {
            Event::Pointer(pointer, at) if !now.game.is_paused() => {
                inputs.push(Input { time, kind: kind(pointer), at })
            }
            Event::Move(early_flag) if now.game.phase() == Phase::Ready => {
                inputs.extend(Input::click(Button::Right, early_flag.cell().centre(), time));
            }
            _ => {}
        }
    });
    inputs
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
