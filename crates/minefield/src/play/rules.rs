//! The settings that change what an input does.

use crate::{Assists, FirstClick};

/// The rules of one game. Start from [`Rules::default`] or [`Rules::RANKED`] and set fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// The guarantee for the first cell that is opened.
    pub first_click: FirstClick,
    /// Whether marking a flag turns it into a `?`.
    pub question_marks: bool,
    /// What the left button does on an open number.
    pub number_click: NumberClick,
    /// Whether a chord also works on a number with too many flags around it.
    pub loose_chords: bool,
    /// The assists. Their moves are entries of the log, so they make no difference to playing it back.
    pub assists: Assists,
}

impl Rules {
    /// The rules of the world rankings.
    pub const RANKED: Self = Self {
        first_click: FirstClick::Safe,
        question_marks: false,
        number_click: NumberClick::Never,
        loose_chords: false,
        assists: Assists { flags_around_numbers: false, chains_chords: false },
    };
}

/// When the left button alone chords on an open number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NumberClick {
    /// Every click chords.
    #[default]
    Single,
    /// The second of two releases within 400 ms chords.
    Double,
    /// The left button alone never chords.
    Never,
}
