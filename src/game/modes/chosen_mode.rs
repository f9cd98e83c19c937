//! The mode that was last chosen in the game. Each of its two choices is a setting.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    mode::{GuessRule, Mode},
    stored::StoredMode,
};
use crate::app::Setting;

/// It is stored as the mode that has these boards and classic guesses.
#[derive(Resource, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ChosenBoards(pub StoredMode);

impl Setting for ChosenBoards {
    const KEY: &'static str = "mode";
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ChosenGuesses(pub GuessRule);

impl Setting for ChosenGuesses {
    const KEY: &'static str = "guesses";
}

#[derive(SystemParam)]
pub(crate) struct ChosenMode<'w> {
    boards: Res<'w, ChosenBoards>,
    guesses: Res<'w, ChosenGuesses>,
}

impl ChosenMode<'_> {
    pub(super) fn get(&self) -> Mode {
        let StoredMode(mode) = self.boards.0;
        Mode::new(mode.boards(), self.guesses.0)
    }
}
