//! The languages that the game speaks. A language is one Fluent file and one row of [`LANGUAGES`].

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::Setting;

#[derive(PartialEq)]
pub(crate) struct Language {
    /// Its BCP 47 tag, which is also how the choice is stored.
    pub tag: &'static str,

    pub(super) messages: &'static str,
}

pub(crate) const LANGUAGES: &[Language] = &[
    Language { tag: "en", messages: include_str!("../../assets/locales/en.ftl") },
    Language { tag: "zh-CN", messages: include_str!("../../assets/locales/zh-CN.ftl") },
];

/// English stands in for any message that another language lacks.
pub(super) const ENGLISH: &Language = &LANGUAGES[0];

impl Language {
    /// The first of the player's languages that the game speaks, or else English.
    pub(crate) fn for_locales(locales: &[String]) -> &'static Self {
        let primary = |tag: &str| tag.split(['-', '_']).next().map(str::to_lowercase);
        let spoken = |locale: &String| LANGUAGES.iter().find(|language| primary(language.tag) == primary(locale));
        locales.iter().find_map(spoken).unwrap_or(ENGLISH)
    }
}

/// The tag of the language that the player chose, or `None` to follow the system.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChosenLanguage(pub Option<String>);

impl ChosenLanguage {
    pub(super) fn language(&self) -> Option<&'static Language> {
        LANGUAGES.iter().find(|language| self.0.as_deref() == Some(language.tag))
    }
}

impl Setting for ChosenLanguage {
    const KEY: &'static str = "language";

    fn is_valid(&self) -> bool {
        self.0.is_none() || self.language().is_some()
    }
}
