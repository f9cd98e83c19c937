//! The stored form of the rules and the mode, which settings and results share.

use minefield::{FirstClick, Grade, NumberClick, Rules};
use serde::{Deserialize, Serialize};

use crate::records::Mode;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct StoredRules {
    first_click: StoredFirstClick,
    question_marks: bool,
    number_click: StoredNumberClick,
    loose_chords: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredFirstClick {
    #[default]
    Opening,
    Safe,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredNumberClick {
    #[default]
    Single,
    Double,
    Never,
}

impl From<Rules> for StoredRules {
    fn from(rules: Rules) -> Self {
        Self {
            first_click: match rules.first_click {
                FirstClick::Opening => StoredFirstClick::Opening,
                FirstClick::Safe => StoredFirstClick::Safe,
            },
            question_marks: rules.question_marks,
            number_click: match rules.number_click {
                NumberClick::Single => StoredNumberClick::Single,
                NumberClick::Double => StoredNumberClick::Double,
                NumberClick::Never => StoredNumberClick::Never,
            },
            loose_chords: rules.loose_chords,
        }
    }
}

impl From<StoredRules> for Rules {
    fn from(stored: StoredRules) -> Self {
        let mut rules = Self::default();
        rules.first_click = match stored.first_click {
            StoredFirstClick::Opening => FirstClick::Opening,
            StoredFirstClick::Safe => FirstClick::Safe,
        };
        rules.question_marks = stored.question_marks;
        rules.number_click = match stored.number_click {
            StoredNumberClick::Single => NumberClick::Single,
            StoredNumberClick::Double => NumberClick::Double,
            StoredNumberClick::Never => NumberClick::Never,
        };
        rules.loose_chords = stored.loose_chords;
        rules
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum StoredMode {
    #[default]
    Ordinary,
    NoGuess,
    NoGuessSingle,
    NoGuessPair,
    NoGuessDeep,
}

impl From<Mode> for StoredMode {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Ordinary => Self::Ordinary,
            Mode::NoGuess(None) => Self::NoGuess,
            Mode::NoGuess(Some(Grade::Single)) => Self::NoGuessSingle,
            Mode::NoGuess(Some(Grade::Pair)) => Self::NoGuessPair,
            Mode::NoGuess(Some(Grade::Deep)) => Self::NoGuessDeep,
        }
    }
}

impl From<StoredMode> for Mode {
    fn from(stored: StoredMode) -> Self {
        match stored {
            StoredMode::Ordinary => Self::Ordinary,
            StoredMode::NoGuess => Self::NoGuess(None),
            StoredMode::NoGuessSingle => Self::NoGuess(Some(Grade::Single)),
            StoredMode::NoGuessPair => Self::NoGuess(Some(Grade::Pair)),
            StoredMode::NoGuessDeep => Self::NoGuess(Some(Grade::Deep)),
        }
    }
}
