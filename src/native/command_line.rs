//! The flags, and the board file that they may name.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use clap::Parser;
use minefield::{Layout, LayoutError, Size, formats::mbf};

use crate::{
    launch::Launch,
    texts::{Msg, Phrase},
};

/// The classic Minesweeper.
#[derive(Parser)]
#[command(version)]
struct Flags {
    #[arg(long, allow_hyphen_values = true, help = "beginner, intermediate, expert or COLUMNSxROWSxMINES")]
    size: Option<String>,
    /// Deal the first board from this number; that game is practice
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_seed)]
    seed: Option<u64>,
    /// Keep the settings and records in this folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// A board to play, as an .mbf or .abf file; that game is practice
    #[arg(conflicts_with_all = ["size", "seed"])]
    file: Option<PathBuf>,
}

/// Ends the program on bad usage, `--help` or `--version`.
pub(super) fn read() -> Result<Launch, Phrase> {
    let flags = Flags::try_parse().unwrap_or_else(|answer| {
        #[cfg(windows)]
        super::console::show_if_absent(&answer.to_string());
        answer.exit()
    });
    let size = flags.size.map(|text| {
        text.parse::<Size>().map_err(|cause| Msg::StartBadSize.phrase().text("size", text).nested("cause", cause))
    });
    let layout = flags.file.map(|path| {
        read_board(&path).map_err(|cause| Msg::FileRefused.phrase().text("file", path.display()).nested("cause", cause))
    });
    let (size, layout) = (size.transpose()?, layout.transpose()?);
    Ok(Launch { size, seed: flags.seed, layout, data_dir: flags.data_dir, ..Launch::default() })
}

fn parse_seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

fn read_board(path: &Path) -> Result<Layout, Phrase> {
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => Msg::FileMissing.phrase(),
        _ => Msg::FileUnreadable.phrase().text("cause", error),
    };
    // Opening a named pipe would wait for ever.
    if !path.metadata().map_err(unreadable)?.is_file() {
        return Err(Msg::FileNotAFile.into());
    }
    if !path.extension().is_some_and(|ending| ["mbf", "abf"].iter().any(|known| ending.eq_ignore_ascii_case(known))) {
        return Err(Msg::FileUnknownKind.into());
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(mbf::MAX_LENGTH as u64 + 1).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    if bytes.len() > mbf::MAX_LENGTH {
        return Err(Msg::FileTooLong.into());
    }
    mbf::read(&bytes).map_err(explain)
}

fn explain(error: mbf::Error) -> Phrase {
    let at =
        |message: Msg, cell: minefield::Cell| message.phrase().number("column", cell.column).number("row", cell.row);
    match error {
        mbf::Error::NoHeader => Msg::FileTooShort.into(),
        mbf::Error::Length { expected, actual } => {
            Msg::FileWrongLength.phrase().text("expected", expected).text("actual", actual)
        }
        mbf::Error::Size(error) => error.into(),
        mbf::Error::Layout(LayoutError::OffBoard(cell)) => at(Msg::FileMineOffBoard, cell),
        mbf::Error::Layout(LayoutError::Repeated(cell)) => at(Msg::FileMineRepeated, cell),
        other => Msg::FileUnreadable.phrase().text("cause", other),
    }
}
