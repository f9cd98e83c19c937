//! The data that the EVF and RAWVF writers share.

use super::error::WriteError;
use crate::{
    FirstClick, Layout, Millis, Point,
    replay::{
        classic_input,
        model::Replay,
        recording::{Button, Input, InputKind, NUMBERED_KINDS},
        standing::Standing,
        statistics::Statistics,
    },
};

pub(super) const PROGRAM: &str = "Minesweeper (minefield)";
pub(super) const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The longest time from the first input to the end. It is 49 days, which is all that EVF can hold.
const MAX_DURATION: Millis = u32::MAX as Millis;

pub(super) struct Export<'a> {
    pub layout: &'a Layout,
    /// The player's name, without line breaks or other control characters.
    pub player: String,
    pub standing: Standing,
    pub statistics: Statistics,
    pub inputs: Vec<Input>,
}

impl<'a> Export<'a> {
    pub(super) fn of(replay: &'a Replay) -> Result<Self, WriteError> {
        let size = replay.layout.size();
        let game = replay.play(|_, _, _| {}).game;
        let standing_from_log = match game.rules().first_click {
            _ if game.was_aided() || game.rules().assists.any() => Standing::Aided,
            FirstClick::Opening => Standing::Opening,
            FirstClick::Safe => Standing::Standard,
        };
        // Other programs need a press to come first, treat small negative positions as on the board, and fail on a
        // middle release off the board.
        let beyond = Point::new(i32::from(size.columns()) * Point::PER_CELL, i32::from(size.rows()) * Point::PER_CELL);
        let inputs = classic_input::inputs(replay)
            .into_iter()
            .skip_while(|input| !matches!(input.kind, InputKind::Press(Button::Left | Button::Right)))
            .map(|input| match (size.cell_at(input.at), input.kind) {
                (Some(_), _) => input,
                (None, InputKind::Release(Button::Middle)) => Input { kind: InputKind::Move, at: beyond, ..input },
                (None, _) => Input { at: beyond, ..input },
            });
        let (inputs, statistics): (Vec<Input>, _) = (inputs.collect(), replay.statistics());
        let lead_in = inputs.first().map_or(0, |first| first.time.unsigned_abs());
        if lead_in.saturating_add(statistics.time) > MAX_DURATION {
            return Err(WriteError::TooLong);
        }
        Ok(Self {
            layout: &replay.layout,
            player: replay.player.replace(char::is_control, " "),
            standing: replay.standing.max(standing_from_log),
            statistics,
            inputs,
        })
    }
}

/// The index of a classic input's kind in [`NUMBERED_KINDS`].
pub(super) fn kind_index(input: &Input) -> usize {
    NUMBERED_KINDS.iter().position(|&kind| kind == input.kind).expect("classic input has only the numbered kinds")
}
