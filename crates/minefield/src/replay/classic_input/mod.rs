//! Gives a game as classic input, which any program can play: three buttons, the ranked rules, no pause and no undo.

mod actions;
mod clock;
mod rewriting;

use std::collections::BTreeSet;

use super::{
    model::{DryRun, Replay},
    player_name::NameLanguage,
    recording::{Button, Input, InputKind, Recording},
};
use crate::{Cell, Event, Phase, Pointer};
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
    /// The inputs are the player's own if those give the same game in every program. Otherwise each click is rewritten.
    pub(super) fn of(replay: &Replay, end: &DryRun) -> Self {
        let inputs = own_inputs(replay, FileClock::new(replay, end));
        let classic = Recording::new(replay.layout.clone(), inputs.clone()).into_replay(NameLanguage::default());
        let again = classic.play(|_, _, _| {});
        let outcome = |playback: &DryRun| (playback.game.phase(), playback.game.clicks(), playback.time());
        if starts_plainly(&classic) && again.grid == end.grid && outcome(&again) == outcome(end) {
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

/// Whether only whole right clicks come before the click that opens the first cell, all on the board.
/// Programs differ on anything else before the start: `ms-toollib` can lose a click after a left click on a flag.
fn starts_plainly(classic: &Replay) -> bool {
    use Pointer::*;
    let before_start = classic.log.iter().take_while(|entry| !matches!(entry.event, Event::MinesLaid(_)));
    let buttons = before_start.filter_map(|entry| match entry.event {
        Event::Pointer(pointer, at) if pointer != Move => Some((pointer, classic.layout.size().cell_at(at))),
        _ => None,
    });
    let (buttons, cells): (Vec<Pointer>, Vec<Option<Cell>>) =
        buttons.skip_while(|(pointer, _)| matches!(pointer, LeftRelease | RightRelease)).unzip();
    let flagging = buttons.strip_suffix(&[LeftPress, LeftRelease]);
    !cells.contains(&None)
        && flagging.is_some_and(|flagging| flagging.chunks(2).all(|click| click == [RightPress, RightRelease]))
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
