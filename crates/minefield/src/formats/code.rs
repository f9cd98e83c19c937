//! A board as a short text that is safe in a link. `docs/developers/formats.md` describes the format.

use super::bits::{BitReader, BitWriter};
use crate::{Cell, Layout, Neighbourhood, Shape, Size};

/// The most characters in a code.
pub const MAX_LENGTH: usize = 2000;
/// The most bytes of pasted text that are read, which leaves room for white space and a link around a code.
const MAX_PASTED_BYTES: usize = 8 * MAX_LENGTH;

const PREFIX: &str = "MF";
/// Plain squares keep the first version, so that every release can read them.
const PLAIN_VERSION: u32 = 1;
/// In this version a code begins with the shape, and with whether the board wraps.
const SHAPED_VERSION: u32 = 2;
pub(crate) const CHECKSUM_LENGTH: usize = 6;

const SHAPE_BITS: u32 = 5;
const SIDE_BITS: u32 = 10;
const MINES_BITS: u32 = 20;
const SPLIT_BITS: u32 = 4;

/// The board that a code describes.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedBoard {
    /// The mines.
    pub layout: Layout,
    /// The safe cell where a no-guess board must start.
    pub first: Option<Cell>,
}

/// Why a board has no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    /// The code would be longer than [`MAX_LENGTH`].
    #[error("this board is too big for a code of {MAX_LENGTH} characters")]
    TooBig,
}

/// Why a text gives no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The text does not begin as a code does.
    #[error("this is not a board code")]
    NotACode,
    /// The code fails its checksum, or describes no board.
    #[error("this board code is cut off or mistyped")]
    Damaged,
    /// The code's version or shape is unknown to this release.
    #[error("this board code needs a newer release")]
    Newer,
    /// The text is longer than any code.
    #[error("this is too long for a board code, which has at most {MAX_LENGTH} characters")]
    TooLong,
}

/// Writes the code of a board. A first cell that is a mine or off the board is left out.
pub fn write(board: &SharedBoard) -> Result<String, CodeError> {
    let version = if board.layout.size().is_plain() { PLAIN_VERSION } else { SHAPED_VERSION };
    let mut code = format!("{PREFIX}{version}-{}", encode(board));
    code += &checksum(&code);
    if code.len() > MAX_LENGTH { Err(CodeError::TooBig) } else { Ok(code) }
}

/// Reads a code, or a link with one in its `board` parameter, even from the middle of a message.
pub fn read(text: &str) -> Result<SharedBoard, Error> {
    let whole = read_alone(text);
    let is_no_code = |read: &Result<SharedBoard, Error>| *read == Err(Error::NotACode);
    let readings = [whole.clone()].into_iter().chain(words(text).map(read_alone));
    readings.min_by_key(|read| (read.is_err(), is_no_code(read))).unwrap_or(whole)
}

/// The parts of a message that could be a code or the end of a link to one.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    let text = if text.len() > MAX_PASTED_BYTES { "" } else { text };
    text.split(|sign: char| !sign.is_ascii_alphanumeric() && !"-_?&#=;".contains(sign))
        .filter(|word| word.contains(PREFIX))
}

/// White space and quotes are ignored, since a long code may have been broken over lines.
fn read_alone(text: &str) -> Result<SharedBoard, Error> {
    if text.len() > MAX_PASTED_BYTES {
        return Err(Error::TooLong);
    }
    let code = &parameter(text, "board").unwrap_or_else(|| without_full_stop(&text.replace(is_ignored, "")));
    let (version, rest) = code.strip_prefix(PREFIX).and_then(|rest| rest.split_once('-')).ok_or(Error::NotACode)?;
    let version = match version.parse() {
        Ok(known @ (PLAIN_VERSION | SHAPED_VERSION)) => known,
        Ok(later) if later > SHAPED_VERSION => return Err(Error::Newer),
        _ => return Err(Error::NotACode),
    };
    if code.len() > MAX_LENGTH {
        return Err(Error::TooLong);
    }
    let (body, given) = rest.split_at_checked(rest.len().saturating_sub(CHECKSUM_LENGTH)).ok_or(Error::Damaged)?;
    if given != checksum(&code[..code.len() - given.len()]) {
        return Err(Error::Damaged);
    }
    let mut bits = BitReader::new(body).ok_or(Error::Damaged)?;
    let neighbourhood = if version == PLAIN_VERSION { Neighbourhood::PLAIN } else { decode_neighbourhood(&mut bits)? };
    decode(bits, neighbourhood).ok_or(Error::Damaged)
}

/// The value of a link's parameter.
pub(crate) fn parameter(link: &str, name: &str) -> Option<String> {
    let link = link.replace(is_ignored, "").replace("&amp;", "&");
    link.split(['?', '&', '#']).find_map(|part| part.strip_prefix(name)?.strip_prefix('=')).map(without_full_stop)
}

/// The sentence around a code may end right after it.
fn without_full_stop(code: &str) -> String {
    code.trim_end_matches(['.', ',', '!', '。']).into()
}

/// Whether this is a character that people, mail and chat programs put around a code or into it.
fn is_ignored(character: char) -> bool {
    character.is_whitespace() || "\"'`<>()“”„‘’«»「」\u{ad}\u{200b}\u{feff}".contains(character)
}

/// Reads the text as one number, modulo a prime. Any one wrong character changes the result, as do two swapped ones.
pub(crate) fn checksum(text: &str) -> String {
    const PRIME: u32 = 16_777_213;
    let remainder = text.bytes().fold(0, |high, byte| (high * 256 + u32::from(byte)) % PRIME);
    format!("{remainder:0CHECKSUM_LENGTH$x}")
}

fn encode(SharedBoard { layout, first }: &SharedBoard) -> String {
    let size = layout.size();
    let mut bits = BitWriter::default();
    if !size.is_plain() {
        bits.number(size.neighbourhood().shape as u32, SHAPE_BITS);
        bits.number(size.neighbourhood().wraps.into(), 1);
    }
    bits.number(size.columns().into(), SIDE_BITS);
    bits.number(size.rows().into(), SIDE_BITS);
    bits.number(size.mines(), MINES_BITS);

    let first = first.filter(|&cell| layout.is_safe(cell));
    bits.number(first.is_some().into(), 1);
    if let Some(cell) = first {
        bits.number(cell.column.into(), SIDE_BITS);
        bits.number(cell.row.into(), SIDE_BITS);
    }

    let gaps = gaps(layout);
    let length = |split: &u32| gaps.iter().map(|gap| (gap >> split) + split).sum::<u32>();
    let split = (0..1 << SPLIT_BITS).min_by_key(length).unwrap_or_default();
    bits.number(split, SPLIT_BITS);
    gaps.iter().for_each(|&gap| bits.rice(gap, split));
    bits.text()
}

/// How many safe cells lie between each mine and the one before it, row by row.
fn gaps(layout: &Layout) -> Vec<u32> {
    super::log::gaps_between(layout.mines(), layout.size()).map(|gap| gap as u32).collect()
}

fn decode_neighbourhood(bits: &mut BitReader) -> Result<Neighbourhood, Error> {
    let (place, wraps) = bits.number(SHAPE_BITS).zip(bits.number(1)).ok_or(Error::Damaged)?;
    Ok(Neighbourhood { shape: *Shape::ALL.get(place as usize).ok_or(Error::Newer)?, wraps: wraps == 1 })
}

fn decode(mut bits: BitReader, neighbourhood: Neighbourhood) -> Option<SharedBoard> {
    let size = Size::new(bits.number(SIDE_BITS)?, bits.number(SIDE_BITS)?, bits.number(MINES_BITS)?).ok()?;
    let size = size.with_neighbourhood(neighbourhood).ok()?;
    let first = match bits.number(1)? {
        0 => None,
        _ => Some(Cell::new(bits.number(SIDE_BITS)? as u16, bits.number(SIDE_BITS)? as u16)),
    };

    let split = bits.number(SPLIT_BITS)?;
    let mut cells = size.cells();
    let mines: Vec<Cell> = (0..size.mines()).map(|_| cells.nth(bits.rice(split)? as usize)).collect::<Option<_>>()?;
    let layout = Layout::new(size, mines).ok()?;
    (bits.is_at_end() && first.is_none_or(|cell| layout.is_safe(cell))).then_some(SharedBoard { layout, first })
}
