//! Reads a board, a position or a replay by the end of its name, and words what is wrong with it.

use minefield::{
    Layout, LayoutError, Position,
    formats::mbf,
    replay::{self, Format, ReadError, Replay},
};

use crate::{
    app::{BackupFile, FileBody, FileOpened, Msg, Phrase, file_refusal},
    features::analysis::read_position,
    locale::Language,
};

pub(crate) enum FileContents {
    Board(Layout),
    Position(Position),
    Replay(Replay),
    Backup(BackupFile),
}

/// The language helps to read the name of a replay's player. The error names the file.
pub(crate) fn read_file(file: &FileOpened, language: &Language) -> Result<FileContents, Phrase> {
    let extension = file.extension();
    let read = |bytes: &Vec<u8>| match (Format::from_extension(&extension), extension.as_str()) {
        (Some(format), _) => replay::read_with_language(format, bytes, replay::Language::from_tag(language.tag))
            .map(FileContents::Replay)
            .map_err(explain_replay),
        (None, "mbf" | "abf") => mbf::read(bytes).map(FileContents::Board).map_err(explain_board),
        (None, "mine") => read_position(bytes).unwrap_or(Err(Msg::PositionNoSize.into())).map(FileContents::Position),
        (None, _) => Err(Msg::FileUnknownKind.into()),
    };
    let contents = file.body.as_ref().map_err(Phrase::clone).and_then(|body| match body {
        FileBody::Bytes(bytes) => read(bytes),
        FileBody::Backup(backup) => Ok(FileContents::Backup(backup.clone())),
    });
    contents.map_err(|cause| file_refusal(&file.name, cause))
}

fn explain_board(error: mbf::Error) -> Phrase {
    match error {
        mbf::Error::Length { expected, actual } => {
            Msg::FileWrongLength.phrase().text("expected", expected).text("actual", actual)
        }
        mbf::Error::Size(error) => error.into(),
        mbf::Error::Layout(error) => explain_layout(&error),
        _ => Msg::FileCut.into(),
    }
}

fn explain_replay(error: ReadError) -> Phrase {
    match error {
        ReadError::Cut => Msg::FileCut.into(),
        ReadError::Version(version) => Msg::FileVersion.phrase().number("version", version),
        ReadError::Rules => Msg::FileOtherRules.into(),
        ReadError::Event(code) => Msg::FileBadEvent.phrase().number("code", code),
        ReadError::Header(key) => Msg::FileBadHeader.phrase().text("key", key),
        ReadError::Line(line) => Msg::FileBadLine.phrase().text("line", line),
        ReadError::Size(error) => error.into(),
        ReadError::Layout(error) => explain_layout(&error),
        _ => Msg::FileMisnamed.into(),
    }
}

fn explain_layout(error: &LayoutError) -> Phrase {
    let (message, cell) = match *error {
        LayoutError::OffBoard(cell) => (Msg::FileMineOffBoard, cell),
        LayoutError::Repeated(cell) => (Msg::FileMineRepeated, cell),
        _ => return Msg::FileMineCount.into(),
    };
    message.phrase().number("column", cell.column).number("row", cell.row)
}
