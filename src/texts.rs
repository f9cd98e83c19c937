//! Everything the player reads, from the Fluent files in `assets/locales`.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use minefield::{Millis, Size, SizeError};

use crate::{
    keymap::{Key, Usage},
    launch::{Host, Launch},
    schedule::Step,
    settings::{Language, Settings},
};

include!(concat!(env!("OUT_DIR"), "/msg.rs"));

pub(super) fn plugin(app: &mut App) {
    let language = language_for(app.world().resource(), app.world().resource());
    app.insert_resource(Texts::new(language)).add_systems(Update, follow_language.in_set(Step::React));
}

fn language_for(settings: &Settings, launch: &Launch) -> Language {
    settings.language.unwrap_or_else(|| Language::for_locales(&launch.locales))
}

fn follow_language(settings: Res<Settings>, launch: Res<Launch>, mut texts: ResMut<Texts>) {
    let language = language_for(&settings, &launch);
    if texts.language != language {
        *texts = Texts::new(language);
    }
}

impl Language {
    /// The first of the player's languages that the game speaks, or else English.
    pub(crate) fn for_locales(locales: &[String]) -> Self {
        let spoken = |locale: &String| match locale.to_lowercase().split(['-', '_']).next()? {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        };
        locales.iter().find_map(spoken).unwrap_or(Self::English)
    }

    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    fn source(self) -> &'static str {
        match self {
            Self::English => include_str!("../assets/locales/en.ftl"),
            Self::Chinese => include_str!("../assets/locales/zh-CN.ftl"),
        }
    }
}

/// A message with its arguments, in no language yet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Phrase {
    message: Msg,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
enum Argument {
    Number(f64),
    Text(String),
    Phrase(Phrase),
}

impl Msg {
    pub(crate) fn phrase(self) -> Phrase {
        Phrase { message: self, arguments: Vec::new() }
    }

    /// For the messages that take `$columns`, `$rows` and `$mines`.
    pub(crate) fn of_size(self, size: Size) -> Phrase {
        self.phrase().number("columns", size.columns()).number("rows", size.rows()).number("mines", size.mines())
    }
}

impl From<Msg> for Phrase {
    fn from(message: Msg) -> Self {
        message.phrase()
    }
}

impl From<SizeError> for Phrase {
    fn from(error: SizeError) -> Self {
        match error {
            SizeError::Columns => Msg::SizeBadColumns.phrase().number("most", Size::MAX_SIDE),
            SizeError::Rows => Msg::SizeBadRows.phrase().number("most", Size::MAX_SIDE),
            SizeError::Mines { most } => Msg::SizeBadMines.phrase().number("most", most),
            _ => Msg::SizeBadForm.phrase(),
        }
    }
}

impl From<Key> for Phrase {
    fn from(key: Key) -> Self {
        match key.code() {
            Some(KeyCode::ArrowUp) => Msg::KeyUp.into(),
            Some(KeyCode::ArrowDown) => Msg::KeyDown.into(),
            Some(KeyCode::ArrowLeft) => Msg::KeyLeft.into(),
            Some(KeyCode::ArrowRight) => Msg::KeyRight.into(),
            Some(KeyCode::Space) => Msg::KeySpace.into(),
            Some(_) => Self::verbatim(key.name()),
            None => Self::verbatim(key.name().to_uppercase()),
        }
    }
}

impl Phrase {
    pub(crate) fn verbatim<T: ToString>(text: T) -> Self {
        Msg::Verbatim.phrase().text("text", text)
    }

    /// The name of the first key that does this here, if any does.
    pub(crate) fn key_for(usage: Usage, settings: &Settings, host: Host) -> Option<Self> {
        settings.keys.keys(usage).into_iter().flatten().find(|&key| host.passes(key)).map(Self::from)
    }

    pub(crate) fn number(mut self, name: &'static str, value: impl Into<f64>) -> Self {
        self.arguments.push((name, Argument::Number(value.into())));
        self
    }

    pub(crate) fn count<T>(self, name: &'static str, items: &[T]) -> Self {
        self.number(name, items.len() as f64)
    }

    pub(crate) fn text(mut self, name: &'static str, value: impl ToString) -> Self {
        self.arguments.push((name, Argument::Text(value.to_string())));
        self
    }

    pub(crate) fn nested(mut self, name: &'static str, value: impl Into<Self>) -> Self {
        self.arguments.push((name, Argument::Phrase(value.into())));
        self
    }

    /// A time, to the millisecond.
    pub(crate) fn seconds(time: Millis) -> Self {
        Msg::Seconds.phrase().text("seconds", format!("{}.{:03}", time / 1000, time % 1000))
    }
}

/// The messages of one language.
#[derive(Resource)]
pub(crate) struct Texts {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Texts {
    pub(crate) fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().expect("the tags are valid")]);
        // Both languages run left to right, and the font has no isolation marks.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(language.source().to_owned()).expect("a test parses these files");
        bundle.add_resource_overriding(messages);
        Self { language, bundle }
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn language(&self) -> Language {
        self.language
    }

    /// The sentences one after another, each with a capital.
    pub(crate) fn paragraph(&self, sentences: &[Phrase]) -> String {
        let capitalised = |sentence: &Phrase| {
            let mut text = self.say(sentence.clone());
            if let Some(first) = text.get_mut(..1) {
                first.make_ascii_uppercase();
            }
            text
        };
        sentences.iter().map(capitalised).collect::<Vec<_>>().join(if self.language == Language::Chinese {
            ""
        } else {
            " "
        })
    }

    /// The parts that are not empty, with commas.
    pub(crate) fn list(&self, parts: impl IntoIterator<Item = String>) -> String {
        let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        parts.join(if self.language == Language::Chinese { "，" } else { ", " })
    }

    pub(crate) fn say(&self, phrase: impl Into<Phrase>) -> String {
        let Phrase { message, arguments } = phrase.into();
        let value = |argument| match argument {
            Argument::Number(number) => FluentValue::from(number),
            Argument::Text(text) => text.into(),
            Argument::Phrase(phrase) => self.say(phrase).into(),
        };
        let arguments: FluentArgs = arguments.into_iter().map(|(name, argument)| (name, value(argument))).collect();
        let pattern = self.bundle.get_message(message.id()).and_then(|found| found.value());
        let mut errors = Vec::new();
        let text =
            self.bundle.format_pattern(pattern.expect("a test checks every language"), Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{message:?}: {errors:?}");
        text.into_owned()
    }
}
