//! The stored form of a mode.

use minefield::Grade;
use serde::{Deserialize, Serialize};

use super::mode::Mode;

/// A daily game is stored as a no-guess one, with its date in a field beside this.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum StoredMode {
    #[default]
    Ordinary,
    NoGuess,
    NoGuessSingle,
    NoGuessPair,
    NoGuessDeep,
    Fair,
    Strict,
    StrictNoGuess,
    StrictNoGuessSingle,
    StrictNoGuessPair,
    StrictNoGuessDeep,
}

impl From<Mode> for StoredMode {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Ordinary => Self::Ordinary,
            Mode::NoGuess(None) | Mode::Daily(_) => Self::NoGuess,
            Mode::NoGuess(Some(Grade::Single)) => Self::NoGuessSingle,
            Mode::NoGuess(Some(Grade::Pair)) => Self::NoGuessPair,
            Mode::NoGuess(Some(Grade::Deep)) => Self::NoGuessDeep,
            Mode::Fair => Self::Fair,
            Mode::Strict => Self::Strict,
            Mode::StrictNoGuess(None) => Self::StrictNoGuess,
            Mode::StrictNoGuess(Some(Grade::Single)) => Self::StrictNoGuessSingle,
            Mode::StrictNoGuess(Some(Grade::Pair)) => Self::StrictNoGuessPair,
            Mode::StrictNoGuess(Some(Grade::Deep)) => Self::StrictNoGuessDeep,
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
            StoredMode::Fair => Self::Fair,
            StoredMode::Strict => Self::Strict,
            StoredMode::StrictNoGuess => Self::StrictNoGuess(None),
            StoredMode::StrictNoGuessSingle => Self::StrictNoGuess(Some(Grade::Single)),
            StoredMode::StrictNoGuessPair => Self::StrictNoGuess(Some(Grade::Pair)),
            StoredMode::StrictNoGuessDeep => Self::StrictNoGuess(Some(Grade::Deep)),
        }
    }
}
