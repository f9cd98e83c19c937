//! The languages that the game speaks. A language is one Fluent file and one entry of `LANGUAGES`.

/// A language, with its messages.
#[derive(PartialEq)]
pub struct Language {
    /// Its BCP 47 tag, which is also how the choice is stored.
    pub tag: &'static str,
    pub(crate) messages: &'static str,
}

/// Makes the language of a file in `assets/locales`, from the copy that `build.rs` has written.
macro_rules! language {
    ($tag:literal) => {
        Language { tag: $tag, messages: include_str!(concat!(env!("OUT_DIR"), "/", $tag, ".ftl")) }
    };
}

// A constant could put a copy of the messages into each crate that uses it.
static LANGUAGES: [Language; 2] = [language!("en"), language!("zh-CN")];

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &LANGUAGES;
    /// English stands in for any message that another language lacks.
    pub const ENGLISH: &Self = &LANGUAGES[0];

    /// The first of the player's languages that the game speaks, or else English.
    pub fn for_locales(locales: &[String]) -> &'static Self {
        let primary = |tag: &str| tag.split(['-', '_']).next().map(str::to_lowercase);
        let spoken = |locale: &String| Self::ALL.iter().find(|language| primary(language.tag) == primary(locale));
        locales.iter().find_map(spoken).unwrap_or(Self::ENGLISH)
    }
}
