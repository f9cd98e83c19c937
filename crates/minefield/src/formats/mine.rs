//! Positions in `.mine` text: a size, then one line for each row, made of `0` to `9`, `A` to `C`, `F` and `H`.
//!
//! An unknown total is `?`. A line such as `cut: left, top` above the size names the edges where the board may go on.

use std::iter::{self, Peekable};

use super::text::{self, TextLine};
use crate::{Cell, Edge, Edges, Neighbourhood, Seen, Shape, Size, SizeError, VisibleBoard};

/// The signs between the numbers of a size. A `×` in Latin-1 is decoded as the replacement character.
const TIMES_SIGNS: [char; 4] = ['x', 'X', '×', char::REPLACEMENT_CHARACTER];
/// What stands in place of a total that is unknown.
const UNKNOWN: &str = "?";
/// The start of the line that names the cut edges.
const CUT: &str = "cut:";

/// Why a text is not a position. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// No line gives a size.
    #[error("no line has the form COLUMNSxROWSxMINES, with which a position starts")]
    NoHeader,
    /// The first line describes no playable board.
    #[error("line {line}: {cause}")]
    Size {
        /// The number of the line.
        line: usize,
        /// What is wrong with the size.
        cause: SizeError,
    },
    /// A row holds something that is not a cell.
    #[error(
        "line {line}: {found:?} is not a cell; a cell is 0 to 8, F, H or ?, or 9, A, B or C on a shape with so many neighbours"
    )]
    Symbol {
        /// The number of the line.
        line: usize,
        /// The first character that is not a cell.
        found: char,
    },
    /// A row is too long or too short.
    #[error("line {line}: this row has {found} cells, where the board has {expected} columns")]
    RowLength {
        /// The number of the line.
        line: usize,
        /// The number of columns that the board has.
        expected: u16,
        /// The number of cells in the row.
        found: usize,
    },
    /// The text ends, or another position starts, before the last row.
    #[error("line {line}: {expected} rows are announced, but the position ends after {found}")]
    MissingRows {
        /// The line that gives the size.
        line: usize,
        /// The number of rows that the board has.
        expected: u16,
        /// The number of rows in the text.
        found: u16,
    },
}

/// Reads the first position. A title above it and whatever follows its last row are comments.
///
/// Case, white space, line ends and the encoding (UTF-8, UTF-16 or Latin-1) make no difference.
pub fn read(bytes: &[u8]) -> Result<VisibleBoard, Error> {
    read_each(bytes.iter().copied()).next().unwrap_or(Err(Error::NoHeader))
}

/// Reads positions one after another, and goes on after a bad one. Each is returned as soon as its last row has ended.
pub fn read_each(bytes: impl Iterator<Item = u8>) -> impl Iterator<Item = Result<VisibleBoard, Error>> {
    let characters = text::decode(bytes).filter(|&character| !is_invisible(character));
    let mut lines = text::lines(characters).map(without_white_space).filter(|line| !line.text.is_empty()).peekable();
    iter::from_fn(move || {
        let (header, cut) = next_header(&mut lines)?;
        Some(read_rows(&header, &mut lines).map(|position| position.with_cut(cut)))
    })
}

/// Writes a position, with a line feed after every line.
pub fn write(position: &VisibleBoard) -> String {
    let size = position.size();
    let mut text = header(position);
    for row in 0..size.rows() {
        text.extend((0..size.columns()).map(|column| symbol(position.get(Cell::new(column, row)))));
        text.push('\n');
    }
    text
}

/// The size of a position as it is written, with `?` for an unknown total.
pub fn size_line(position: &VisibleBoard) -> String {
    let size = position.size().to_string();
    if position.total().is_some() { size } else { size.replacen("x0", &format!("x{UNKNOWN}"), 1) }
}

/// The lines above the rows.
fn header(position: &VisibleBoard) -> String {
    let size = size_line(position);
    let edges: Vec<&str> = position.cut().iter().map(Edge::id).collect();
    if edges.is_empty() { format!("{size}\n") } else { format!("{CUT} {}\n{size}\n", edges.join(", ")) }
}

/// The edges that a line calls cut. If it has a name that is no edge's, it may mean any, so all four are cut.
fn parse_cut(line: &TextLine) -> Edges {
    let text = line.text.to_ascii_lowercase();
    let (mut cut, mut names) = (Edges::NONE, text.strip_prefix(CUT).unwrap_or_default());
    while !names.is_empty() {
        let Some(edge) = Edge::ALL.into_iter().find(|edge| names.starts_with(edge.id())) else {
            return Edge::ALL.into_iter().collect();
        };
        (cut, names) = (cut.with(edge), names[edge.id().len()..].trim_start_matches([',', ';']));
    }
    cut
}

/// Whether this is a NUL, a byte-order mark, a zero-width space or the end mark of DOS.
///
/// Without its NULs, a position in UTF-16 reads the same whether or not it has a byte-order mark.
fn is_invisible(character: char) -> bool {
    matches!(character, '\0' | '\u{feff}' | '\u{200b}' | '\u{1a}')
}

fn without_white_space(mut line: TextLine) -> TextLine {
    line.text.retain(|character| !character.is_whitespace());
    line
}

/// Whether the line is a size. One with a part missing counts too, so that it is reported and not skipped as a title.
fn is_header(line: &TextLine) -> bool {
    let (numbers, suffix) = line.text.split_once(':').unwrap_or((&line.text, Shape::Squares.id()));
    numbers.contains(TIMES_SIGNS)
        && suffix.parse::<Neighbourhood>().is_ok()
        && numbers.split(TIMES_SIGNS).enumerate().all(|(index, part)| {
            let digits = part.strip_prefix('-').unwrap_or(part);
            (index == 2 && part == UNKNOWN) || (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        })
}

/// Skips to a size, and returns it with the edges that the lines above it call cut.
///
/// A line such as `expert:kites` or `9x9x10:kite` may be a title, so it counts only above a row.
fn next_header(lines: &mut Peekable<impl Iterator<Item = TextLine>>) -> Option<(TextLine, Edges)> {
    let is_row_of = |size: Size, row: &TextLine| {
        let is_cell = |sign: char| "0123456789ABCFH?".contains(sign.to_ascii_uppercase());
        row.text.len() == size.columns().into() && row.text.chars().all(is_cell)
    };
    let mut cut = Edges::NONE;
    loop {
        let line = lines.next()?;
        let text = size_text(&line);
        let size = text.split_once(':').and_then(|(front, _)| text.parse().or_else(|_| front.parse()).ok());
        if is_header(&line) || size.is_some_and(|size| lines.peek().is_some_and(|row| is_row_of(size, row))) {
            return Some((line, cut));
        }
        cut = cut.union(parse_cut(&line));
    }
}

/// Spells a line as a [`Size`] is parsed. An unknown total becomes no mines.
fn size_text(line: &TextLine) -> String {
    line.text.replace(TIMES_SIGNS, "x").replace(UNKNOWN, "0")
}

fn read_rows(header: &TextLine, lines: &mut Peekable<impl Iterator<Item = TextLine>>) -> Result<VisibleBoard, Error> {
    let size: Size = size_text(header).parse().map_err(|cause| Error::Size { line: header.number, cause })?;
    // The list grows with the text, because a short header could otherwise make us allocate a million cells.
    let mut all = Vec::new();
    for row in 0..size.rows() {
        let missing = Error::MissingRows { line: header.number, expected: size.rows(), found: row };
        let TextLine { number: line, text } = lines.next_if(|line| !is_header(line)).ok_or(missing)?;
        let cells: Vec<Seen> = text
            .chars()
            .map(|found| parse_cell(found, size).ok_or(Error::Symbol { line, found }))
            .collect::<Result<_, _>>()?;
        if cells.len() != usize::from(size.columns()) {
            return Err(Error::RowLength { line, expected: size.columns(), found: cells.len() });
        }
        all.extend(cells);
    }
    let mut position = VisibleBoard::new(size);
    size.cells().zip(all).for_each(|(cell, seen)| position.set(cell, seen));
    Ok(if header.text.contains(UNKNOWN) { position.with_unknown_total() } else { position })
}

fn parse_cell(symbol: char, size: Size) -> Option<Seen> {
    match symbol {
        '0'..='8' => Some(Seen::Number(symbol as u8 - b'0')),
        'F' | 'f' => Some(Seen::Flag),
        'H' | 'h' | '?' => Some(Seen::Covered),
        _ => {
            let number = symbol.to_digit(16).filter(|&mines| mines as usize <= size.neighbourhood().most_neighbours());
            number.map(|mines| Seen::Number(mines as u8))
        }
    }
}

fn symbol(seen: Seen) -> char {
    match seen {
        Seen::Number(mines @ 10..=12) => char::from(b'A' + mines - 10),
        Seen::Number(mines) => char::from(b'0'.saturating_add(mines)),
        Seen::Flag => 'F',
        Seen::Covered => 'H',
    }
}
