//! Opens a replay or a board, by its extension.

use std::{error::Error, fs, path::Path};

use minefield::{
    Layout,
    formats::{board_text, mbf},
    replay::{self, Format, NameLanguage, ReadError, Replay},
};

pub(crate) enum GameFile {
    Board(Layout),
    Replay(Replay),
}

impl GameFile {
    pub(crate) fn open(path: &Path) -> Result<Self, Box<dyn Error>> {
        let metadata = path.metadata()?;
        // Reading a named pipe would wait for ever.
        if !metadata.is_file() {
            return Err("it is a folder or a device, not a file".into());
        }
        if metadata.len() > replay::MAX_LENGTH as u64 {
            return Err(ReadError::TooLong.into());
        }
        match replay_format(path) {
            Some(format) => Ok(Self::Replay(replay::read_with_language(format, &fs::read(path)?, system_language())?)),
            None if is_board(path) => Ok(Self::Board(mbf::read(&fs::read(path)?)?)),
            None if is_text(path) => Ok(Self::Board(board_text::read(&fs::read(path)?)?.board.layout)),
            None => Err("its name does not end in .avf, .rmv, .mvf, .evf, .rawvf, .mbf, .abf, .txt or .board".into()),
        }
    }

    pub(crate) fn layout(&self) -> &Layout {
        match self {
            Self::Board(layout) => layout,
            Self::Replay(replay) => &replay.layout,
        }
    }
}

fn system_language() -> NameLanguage {
    sys_locale::get_locale().map(|tag| NameLanguage::from_tag(&tag)).unwrap_or_default()
}

pub(crate) fn replay_format(path: &Path) -> Option<Format> {
    Format::from_extension(path.extension()?.to_str()?)
}

pub(crate) fn is_board(path: &Path) -> bool {
    ends_in(path, ["mbf", "abf"])
}

/// In a folder, a `.txt` file is too often something else to be taken for a board.
pub(crate) fn is_named_as_board(path: &Path) -> bool {
    is_board(path) || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("board"))
}

fn is_text(path: &Path) -> bool {
    ends_in(path, ["txt", "board"])
}

fn ends_in(path: &Path, extensions: [&str; 2]) -> bool {
    path.extension().is_some_and(|ending| extensions.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}
