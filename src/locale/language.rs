//! The player's choice of a language.

use bevy::prelude::*;
use phrasebook::Language;
use serde::{Deserialize, Serialize};

use crate::app::Setting;

/// The tag of the language that the player chose, or `None` to follow the system.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChosenLanguage(pub Option<String>);

impl ChosenLanguage {
    pub(super) fn language(&self) -> Option<&'static Language> {
        Language::ALL.iter().find(|language| self.0.as_deref() == Some(language.tag))
    }
}

impl Setting for ChosenLanguage {
    const KEY: &'static str = "language";

    fn is_valid(&self) -> bool {
        self.0.is_none() || self.language().is_some()
    }
}
