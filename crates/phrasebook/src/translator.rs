//! Puts phrases into a language.

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{
    Language,
    phrase::{BoardSign, Msg, Phrase, RingedNumber, Variable},
};

/// Says phrases in one language.
pub struct Translator {
    /// The language that it speaks.
    pub language: &'static Language,
    bundle: FluentBundle<FluentResource>,
}

impl Translator {
    /// Reads the messages of a language.
    pub fn new(language: &'static Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.tag.parse().into_iter().collect());
        // Every language so far runs left to right, and the font has no isolation marks.
        bundle.set_use_isolating(false);
        let fallback = (language.tag != Language::ENGLISH.tag).then_some(Language::ENGLISH);
        for Language { messages, .. } in fallback.into_iter().chain([language]) {
            // A message with a mistake in it is left out, so the English one shows.
            let readable = FluentResource::try_new((*messages).to_owned()).unwrap_or_else(|(readable, _)| readable);
            bundle.add_resource_overriding(readable);
        }
        Self { language, bundle }
    }

    /// Joins the sentences, and starts each with a capital.
    pub fn paragraph(&self, sentences: &[Phrase]) -> String {
        self.paragraph_with(sentences, &mut |sign| self.plain_sign(sign))
    }

    /// Does the same as [`Self::paragraph`], with what `word_sign` returns in the place of each number or letter.
    pub fn paragraph_with(&self, sentences: &[Phrase], word_sign: &mut dyn FnMut(BoardSign) -> String) -> String {
        let capitalised = |sentence: &Phrase| {
            let mut text = self.say_with(sentence.clone(), word_sign);
            if let Some(first) = text.get_mut(..1) {
                first.make_ascii_uppercase();
            }
            text
        };
        sentences.iter().map(capitalised).collect::<Vec<_>>().join(&self.say(Msg::BetweenSentences))
    }

    /// Joins the parts that are not empty with commas.
    pub fn list(&self, parts: impl IntoIterator<Item = String>) -> String {
        let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        parts.join(&self.say(Msg::BetweenItems))
    }

    /// Says one phrase. A ringed number is given with its row and column, and a group's letter as it is.
    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.say_with(phrase.into(), &mut |sign| self.plain_sign(sign))
    }

    fn plain_sign(&self, sign: BoardSign) -> String {
        match sign {
            BoardSign::Number(RingedNumber { cell, digit, .. }) => {
                self.say(Msg::SpeechNumberAt.phrase().text("digit", digit).nested("place", Phrase::place(cell)))
            }
            BoardSign::Letter(letter) => letter.to_string(),
        }
    }

    fn say_with(&self, phrase: Phrase, word_sign: &mut dyn FnMut(BoardSign) -> String) -> String {
        let Phrase { message, arguments } = phrase;
        let mut value = |argument| match argument {
            Variable::Number(number) => FluentValue::from(number),
            Variable::Text(text) => text.into(),
            Variable::Phrase(phrase) => self.say_with(phrase, word_sign).into(),
            Variable::Ringed(number) => word_sign(BoardSign::Number(number)).into(),
            Variable::Letter(letter) => word_sign(BoardSign::Letter(letter)).into(),
        };
        let arguments: FluentArgs = arguments.into_iter().map(|(name, argument)| (name, value(argument))).collect();
        let Some(pattern) = self.bundle.get_message(message.id()).and_then(|found| found.value()) else {
            return message.id().to_owned();
        };
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{message:?}: {errors:?}");
        text.into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_that_is_missing_or_broken_falls_back_to_english() {
        let german = &Language { tag: "de", messages: "button-cancel = Abbrechen\nbutton-undo = {" };
        let said =
            [Msg::ButtonCancel, Msg::ButtonUndo, Msg::ButtonRetry].map(|message| Translator::new(german).say(message));
        assert_eq!(said, ["Abbrechen", "Undo", "Retry"]);
    }
}
