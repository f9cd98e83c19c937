//! Reads a replay file, and words what is wrong with it.

use minefield::replay::{self, Format, ReadError, Replay};

use crate::{
    app::{Msg, Phrase},
    locale::Language,
};

/// The language helps to read the name of the player.
pub(crate) fn read_replay(format: Format, bytes: &[u8], language: &Language) -> Result<Replay, Phrase> {
    replay::read_with_language(format, bytes, replay::NameLanguage::from_tag(language.tag)).map_err(|error| match error
    {
        ReadError::Cut => Msg::FileCut.into(),
        ReadError::Version(version) => Msg::FileVersion.phrase().number("version", version),
        ReadError::Rules => Msg::FileOtherRules.into(),
        ReadError::Event(code) => Msg::FileBadEvent.phrase().number("code", code),
        ReadError::Header(key) => Msg::FileBadHeader.phrase().text("key", key),
        ReadError::Line(line) => Msg::FileBadLine.phrase().text("line", line),
        ReadError::Size(error) => error.into(),
        ReadError::Layout(error) => error.into(),
        _ => Msg::FileMisnamed.into(),
    })
}
