//! Boards in `.mbf` and `.abf` files: columns, rows, a big-endian mine count, then a column and a row for each mine.

use crate::{Cell, Layout, LayoutError, Size, SizeError};

const HEADER: usize = 4;

/// Why bytes are not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The header is cut off.
    #[error("it is too short to be a board")]
    NoHeader,
    /// The file is cut off, or has something after the mines.
    #[error("it has {actual} bytes, where its header calls for {expected}")]
    Length {
        /// The length that the header's mine count calls for.
        expected: usize,
        /// The length of the file.
        actual: usize,
    },
    /// The header describes no playable board.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The list of mines is wrong.
    #[error(transparent)]
    Layout(#[from] LayoutError),
}

/// Reads a board.
pub fn read(bytes: &[u8]) -> Result<Layout, Error> {
    let (&[columns, rows, high, low], places) = bytes.split_first_chunk().ok_or(Error::NoHeader)?;
    let mines = u16::from_be_bytes([high, low]);
    let expected = HEADER + 2 * usize::from(mines);
    if bytes.len() != expected {
        return Err(Error::Length { expected, actual: bytes.len() });
    }
    let size = Size::new(columns.into(), rows.into(), mines.into())?;
    let cells = places.chunks_exact(2).map(|pair| Cell::new(pair[0].into(), pair[1].into()));
    Ok(Layout::new(size, cells)?)
}

/// Writes a board as Arbiter does, column by column. Returns `None` if it has over 255 columns or rows, or is not
/// made of plain squares. [`PlainFormat::check`](super::plain_only::PlainFormat::check) gives the refusal for that.
pub fn write(layout: &Layout) -> Option<Vec<u8>> {
    let size = Some(layout.size()).filter(|size| size.is_plain())?;
    let mut file = vec![size.columns().try_into().ok()?, size.rows().try_into().ok()?];
    file.extend((size.mines() as u16).to_be_bytes());
    let mut mines: Vec<Cell> = layout.mines().collect();
    mines.sort();
    file.extend(mines.into_iter().flat_map(|mine| [mine.column as u8, mine.row as u8]));
    Some(file)
}
