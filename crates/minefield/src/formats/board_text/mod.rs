//! Boards as the text that players pass round. [`read`] tells the forms apart by their content.

mod grid;
mod metasweeper;
mod pttacg;
mod tatham;

pub use pttacg::{MAX_PTTACG_SIDE, write_pttacg_link};

use super::{
    code::{self, SharedBoard},
    mbf,
};
use crate::{Layout, SizeError, VisibleBoard};

/// The longest text that is read, in bytes. It holds the largest board in the longest form, which is in emoji.
pub const MAX_LENGTH: usize = 16 << 20;

/// A board that was read from text.
#[derive(Clone, Debug, PartialEq)]
pub struct TextBoard {
    /// The mines, and the first cell if the text names one.
    pub board: SharedBoard,
    /// How far the board has been played, if the text tells.
    pub position: Option<VisibleBoard>,
}

/// A way to write a board as text, apart from the game's own code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextForm {
    /// A link with `b` and `m`, as PTTACG's tools, `LlamaSweeper` and `JSMinesweeper` have them.
    PttacgLink,
    /// A game's id in Simon Tatham's Mines.
    TathamId,
    /// Metasweeper's `.board` file.
    BoardFile,
    /// Lines of `*` and `.`.
    Grid,
}

/// Why a text gives no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The text is in none of the forms.
    #[error("it is not a board code, a PTTACG link, a Tatham id, a .board file, a grid of * and ., or MBF in hex")]
    Unknown,
    /// The text is longer than [`MAX_LENGTH`].
    #[error("it is over 16 MB, which is too long for a board")]
    TooLong,
    /// The text only names a board that a server or another program has.
    #[error("it holds only the number of a game, and not its mines")]
    OnlyANumber,
    /// The text begins as this form does, and then breaks its rules.
    #[error("this {} is cut off or mistyped", .0.name())]
    Damaged(TextForm),
    /// This line of a grid, counted from 1, is not as long as the others or holds something that is no cell.
    #[error("line {0} is not a whole row of the board")]
    Row(usize),
    /// The board has no playable size.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The text is one of the game's own codes, which cannot be read.
    #[error(transparent)]
    Code(code::Error),
    /// The text is bytes in hex, which are not an MBF board.
    #[error("as an MBF board, {0}")]
    Mbf(#[from] mbf::Error),
}

impl TextForm {
    fn name(self) -> &'static str {
        match self {
            Self::PttacgLink => "PTTACG link",
            Self::TathamId => "Tatham id",
            Self::BoardFile => ".board file",
            Self::Grid => "grid",
        }
    }
}

impl From<Layout> for TextBoard {
    fn from(layout: Layout) -> Self {
        Self { board: SharedBoard { layout, first: None }, position: None }
    }
}

/// Reads the game's own code or link, a PTTACG link, a Tatham id, a `.board` file, a grid, or MBF in hex.
///
/// The text is UTF-8, or the encoding that its byte-order mark names. Line ends and spaces make no difference, and
/// nor does case, except in the game's own code.
pub fn read(bytes: &[u8]) -> Result<TextBoard, Error> {
    if bytes.len() > MAX_LENGTH {
        return Err(Error::TooLong);
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match code::read(&text) {
        Ok(board) => return Ok(TextBoard { board, position: None }),
        Err(code::Error::NotACode) => {}
        Err(code::Error::TooLong) if !text.trim_start().starts_with("MF") => {}
        Err(error) => return Err(Error::Code(error)),
    }
    let text = text.to_ascii_lowercase().replace("\r\n", "\n").replace('\r', "\n");
    if text.contains("minesweeper.online/") {
        return Err(Error::OnlyANumber);
    }
    let readers = [metasweeper::read, pttacg::read, tatham::read, read_hex, grid::read];
    readers.into_iter().find_map(|read| read(&text)).unwrap_or(Err(Error::Unknown))
}

/// Each reader gets text in lower case with LF, and returns `None` if that is not in its form.
type Reading = Option<Result<TextBoard, Error>>;

fn read_hex(text: &str) -> Reading {
    let byte = |word: &str| u8::from_str_radix(word.strip_prefix("0x").unwrap_or(word), 16).ok();
    let words = text.split(|sign: char| sign.is_whitespace() || sign == ',').filter(|word| !word.is_empty());
    let bytes = words.map(byte).collect::<Option<Vec<u8>>>().filter(|bytes| bytes.len() > 2)?;
    Some(mbf::read(&bytes).map(TextBoard::from).map_err(Error::Mbf))
}

/// The layout that has a mine wherever `mined`, which goes row by row, is true.
fn layout_of(columns: usize, rows: usize, mined: &[bool]) -> Result<Layout, Error> {
    let number = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
    let size =
        crate::Size::new(number(columns), number(rows), number(mined.iter().filter(|&&is_mine| is_mine).count()))?;
    let mines = size.cells().zip(mined).filter(|&(_, &is_mine)| is_mine).map(|(cell, _)| cell);
    Ok(Layout::new(size, mines).expect("the size was made from these mines"))
}

/// The bits of digits in base 16 or 32, the highest first.
fn bits_of(digits: &str, radix: u32) -> Option<Vec<bool>> {
    let values: Vec<u32> = digits.chars().map(|digit| digit.to_digit(radix)).collect::<Option<_>>()?;
    Some(values.into_iter().flat_map(|value| (0..radix.ilog2()).rev().map(move |bit| value >> bit & 1 == 1)).collect())
}
