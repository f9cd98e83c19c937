//! The mode that was last chosen in the game. It is stored as two settings, since release 0.1.0 knows only the first.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{mode::Mode, stored::StoredMode};
use crate::app::Setting;

/// Whether boards need no guess, and their difficulty.
#[derive(Resource, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ChosenBoards(StoredMode);

impl Setting for ChosenBoards {
    const KEY: &'static str = "mode";
}

/// What becomes of a guess.
#[derive(Resource, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum ChosenGuesses {
    #[default]
    Classic,
    Fair,
    Strict,
}

impl Setting for ChosenGuesses {
    const KEY: &'static str = "guesses";
}

impl ChosenBoards {
    pub(super) fn of(mode: Mode) -> Self {
        Self(if mode.needs_no_guess() { Mode::NoGuess(mode.grade()) } else { Mode::Ordinary }.into())
    }
}

impl ChosenGuesses {
    pub(super) fn of(mode: Mode) -> Self {
        match mode {
            Mode::Fair => Self::Fair,
            Mode::Strict | Mode::StrictNoGuess(_) => Self::Strict,
            Mode::Ordinary | Mode::NoGuess(_) | Mode::Daily(_) => Self::Classic,
        }
    }
}

#[derive(SystemParam)]
pub(crate) struct ChosenMode<'w> {
    boards: Res<'w, ChosenBoards>,
    guesses: Res<'w, ChosenGuesses>,
}

impl ChosenMode<'_> {
    pub(super) fn get(&self) -> Mode {
        match (Mode::from(self.boards.0), *self.guesses) {
            (Mode::Ordinary, ChosenGuesses::Fair) => Mode::Fair,
            (Mode::Ordinary, ChosenGuesses::Strict) => Mode::Strict,
            (Mode::NoGuess(grade), ChosenGuesses::Strict) => Mode::StrictNoGuess(grade),
            (boards, _) => boards,
        }
    }
}
