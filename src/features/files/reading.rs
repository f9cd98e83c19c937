//! Reads a board, a position or a replay by the end of its name, and words what is wrong with it.

use minefield::{
    VisibleBoard,
    formats::mbf,
    replay::{Format, Replay},
};

use crate::{
    app::{BackupFile, FileBody, FileOpened, Msg, Phrase, file_refusal},
    features::{
        analysis::read_position,
        replay::read_replay,
        sharing::{SharedText, explain_board, read_text},
    },
    locale::Language,
};

#[allow(clippy::large_enum_variant, reason = "there is only ever one file")]
pub(crate) enum FileContents {
    Text(SharedText),
    Replay(Replay),
    Backup(BackupFile),
    #[cfg(not(target_arch = "wasm32"))]
    Picture(std::path::PathBuf),
}

/// The language helps to read the name of a replay's player. The error names the file.
pub(crate) fn read_file(file: &FileOpened, language: &Language) -> Result<FileContents, Phrase> {
    let extension = file.extension();
    let position =
        |bytes| -> Result<VisibleBoard, Phrase> { read_position(bytes).unwrap_or(Err(Msg::PositionNoSize.into())) };
    let contents = file.body.as_ref().map_err(Phrase::clone).and_then(|body| {
        let bytes = match body {
            FileBody::Bytes(bytes) => bytes,
            FileBody::Backup(backup) => return Ok(FileContents::Backup(backup.clone())),
            #[cfg(not(target_arch = "wasm32"))]
            FileBody::Picture(path) => return Ok(FileContents::Picture(path.clone())),
        };
        let text = match (Format::from_extension(&extension), extension.as_str()) {
            (Some(format), _) => return read_replay(format, bytes, language).map(FileContents::Replay),
            (None, "mbf" | "abf") => {
                mbf::read(bytes).map(|layout| SharedText::Board(layout.into())).map_err(explain_board)
            }
            (None, "mine") => position(bytes).map(SharedText::Position),
            (None, "txt" | "board") => read_text(bytes),
            (None, _) => Err(Msg::FileUnknownKind.into()),
        };
        text.map(FileContents::Text)
    });
    contents.map_err(|cause| file_refusal(&file.name, cause))
}
