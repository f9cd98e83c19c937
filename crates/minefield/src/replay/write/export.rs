//! The data that the EVF and RAWVF writers share.

use super::error::WriteError;
use crate::{
    FirstClick, Game, Layout, Millis, Phase, Point,
    replay::{
        StartTime,
        classic_input::ClassicInput,
        model::{Origin, Replay},
        notes::Notes,
        recording::{Button, Input, InputKind, NUMBERED_KINDS},
        standing::Standing,
        statistics::Statistics,
    },
};

pub(super) const PROGRAM: &str = "Minesweeper (minefield)";
pub(super) const VERSION: &str = env!("CARGO_PKG_VERSION");
const UNKNOWN_PROGRAM: &str = "Unknown";
/// The longest time from the first input to the end. It is 49 days, which is all that EVF can hold.
const MAX_DURATION: Millis = u32::MAX as Millis;

pub(super) struct Export<'a> {
    pub layout: &'a Layout,
    /// The player's name, without line breaks or other control characters.
    pub player: String,
    /// The program that first recorded the game, likewise. It is `None` for a game that was played here.
    pub converted_from: Option<String>,
    /// The standing that other programs see.
    pub label: Standing,
    pub notes: Notes,
    pub started: Option<StartTime>,
    pub statistics: Statistics,
    pub inputs: Vec<Input>,
}

impl<'a> Export<'a> {
    pub(super) fn of(replay: &'a Replay) -> Result<Self, WriteError> {
        let size = replay.layout.size();
        let mut standing = replay.standing;
        let end = replay.play(|_, _, now| {
            if !matches!(now.game.phase(), Phase::Ready | Phase::Dealing(_)) {
                standing = standing.max(advantage_in(&now.game));
            }
        });
        let classic = ClassicInput::of(replay, &end);
        // A file with too few clicks would pass for a more efficient game.
        standing = if classic.lacks_clicks { Standing::Aided } else { standing.max(advantage_in(&end.game)) };
        let notes = Notes {
            paused_standing: end.game.was_paused().then_some(standing),
            had_opening: standing > Standing::Opening && replay.first_click() == FirstClick::Opening,
            grade: replay.grade,
            loose_chords: classic.has_loose_chords,
            extra_clicks: classic.extra_clicks,
        };
        // Other programs need a press to come first, treat small negative positions as on the board, and fail on a
        // middle release off the board.
        let beyond = Point::new(i32::from(size.columns()) * Point::PER_CELL, i32::from(size.rows()) * Point::PER_CELL);
        let inputs = classic
            .inputs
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
            converted_from: match &replay.origin {
                Origin::PlayedHere => None,
                Origin::File(program) if program.is_empty() => Some(UNKNOWN_PROGRAM.into()),
                Origin::File(program) => Some(program.replace(char::is_control, " ")),
            },
            label: notes.label_for(standing),
            notes,
            started: replay.started,
            statistics,
            inputs,
        })
    }
}

/// The advantage that the game shows at this moment. The rules may change during a game.
fn advantage_in(game: &Game) -> Standing {
    match game.rules().first_click {
        _ if game.was_aided() || game.rules().assists.any() => Standing::Aided,
        FirstClick::Opening => Standing::Opening,
        FirstClick::Safe => Standing::Standard,
    }
}

/// The index of a classic input's kind in [`NUMBERED_KINDS`].
pub(super) fn kind_index(input: &Input) -> usize {
    NUMBERED_KINDS.iter().position(|&kind| kind == input.kind).expect("classic input has only the numbered kinds")
}
