//! Keeps the messages of the crate `phrasebook` at hand in the player's language, and breaks them into lines.

mod language;
pub(crate) mod line_breaks;
mod ringed_text;

use bevy::prelude::*;
use phrasebook::Translator;

pub(crate) use language::ChosenLanguage;
pub(crate) use phrasebook::Language;
pub(crate) use ringed_text::TextPiece;

use crate::app::{AddSetting, AppSystems, Launch, Msg, Phrase};

pub(super) fn plugin(app: &mut App) {
    let language = Language::for_locales(&app.world().resource::<Launch>().locales);
    app.add_setting::<ChosenLanguage>()
        .insert_resource(Texts::new(language))
        .add_systems(Update, follow_language.run_if(resource_changed::<ChosenLanguage>).in_set(AppSystems::React));
}

fn follow_language(chosen: Res<ChosenLanguage>, launch: Res<Launch>, mut texts: ResMut<Texts>) {
    let language = chosen.language().unwrap_or_else(|| Language::for_locales(&launch.locales));
    if texts.language.tag != language.tag {
        *texts = Texts::new(language);
    }
}

/// Every language, with its name for itself.
pub(crate) fn named_languages() -> impl Iterator<Item = (&'static Language, Phrase)> {
    static NAMES: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(|| {
        Language::ALL.iter().map(|language| Texts::new(language).say(Msg::LanguageName)).collect()
    });
    Language::ALL.iter().zip(NAMES.iter().map(Phrase::verbatim))
}

/// Says phrases in the player's language.
#[derive(Resource, Deref)]
pub(crate) struct Texts(Translator);

impl Texts {
    pub(crate) fn new(language: &'static Language) -> Self {
        Self(Translator::new(language))
    }

    /// The sentences as they are drawn: in runs that no line break may split, with each number or letter as a piece.
    pub(crate) fn unbreakable_runs(&self, sentences: &[Phrase]) -> Vec<Vec<TextPiece>> {
        ringed_text::split(|stand_in| self.paragraph_with(sentences, stand_in))
    }
}
