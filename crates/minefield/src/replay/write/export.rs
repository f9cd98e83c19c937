//! What both writers put in a file.

use super::error::WriteError;
use crate::{
    FirstClick, Layout, Millis, Point,
    replay::{
        classic,
        model::{Replay, Standing},
        recording::{Button, Input, Kind, NUMBERED},
        statistics::Statistics,
    },
};

pub(super) const PROGRAM: &str = "Minesweeper (minefield)";
pub(super) const VERSION: &str = env!("CARGO_PKG_VERSION");
/// From the first input to the end: 49 days, which is all that EVF can hold.
const LONGEST: Millis = u32::MAX as Millis;

pub(super) struct Export<'a> {
    pub layout: &'a Layout,
    /// On one line.
    pub player: String,
    pub standing: Standing,
    pub statistics: Statistics,
    pub inputs: Vec<Input>,
}

impl<'a> Export<'a> {
    pub(super) fn of(replay: &'a Replay) -> Result<Self, WriteError> {
        let size = replay.layout.size();
        let game = replay.play(|_, _, _| {}).game;
        let by_log = match game.rules().first_click {
            _ if game.was_aided() => Standing::Aided,
            FirstClick::Opening => Standing::Opening,
            FirstClick::Safe => Standing::Standard,
        };
        // Other readers want a press first, take small negative numbers for the board, and fail on a middle
        // release beside it.
        let beyond = Point::new(i32::from(size.columns()) * Point::PER_CELL, i32::from(size.rows()) * Point::PER_CELL);
        let inputs = classic::inputs(replay)
            .into_iter()
            .skip_while(|input| !matches!(input.kind, Kind::Press(Button::Left | Button::Right)))
            .map(|input| match (size.cell_at(input.at), input.kind) {
                (Some(_), _) => input,
                (None, Kind::Release(Button::Middle)) => Input { kind: Kind::Move, at: beyond, ..input },
                (None, _) => Input { at: beyond, ..input },
            });
        let (inputs, statistics): (Vec<Input>, _) = (inputs.collect(), replay.statistics());
        let lead_in = inputs.first().map_or(0, |first| first.time.unsigned_abs());
        if lead_in.saturating_add(statistics.time) > LONGEST {
            return Err(WriteError::TooLong);
        }
        Ok(Self {
            layout: &replay.layout,
            player: replay.player.replace(char::is_control, " "),
            standing: replay.standing.max(by_log),
            statistics,
            inputs,
        })
    }
}

/// The place of a classic input in [`NUMBERED`].
pub(super) fn number(input: &Input) -> usize {
    NUMBERED.iter().position(|&kind| kind == input.kind).expect("classic input has only the numbered kinds")
}
