//! Reads the board in a screenshot of any Minesweeper, without a window or I/O.
//!
//! ```
//! use picture_reader::{Picture, ReadError};
//!
//! let white = Picture::from_rgba(200, 100, vec![255; 200 * 100 * 4])?;
//! assert_eq!(picture_reader::read(&white).finish(), Err(ReadError::NoBoard));
//! # Ok::<(), picture_reader::PictureError>(())
//! ```

mod cells;
#[cfg(feature = "decode")]
mod decode;
mod file_format;
mod grid;
mod meaning;
mod picture;
mod pyramid;
mod reading;

#[cfg(feature = "decode")]
pub use decode::{DecodeError, MAX_FILE_LENGTH, decode};
pub use file_format::is_picture;
pub use grid::{Area, Corners, Sides};
use minefield::Job;
pub use picture::{Picture, PictureError};
pub use reading::{Ending, Reading};

use crate::{grid::Candidates, meaning::Credit, pyramid::Pyramid};

/// Why a picture gives no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// Nothing in the picture, or between the marked corners, looks like a board of square cells.
    #[error("no Minesweeper board was found in the picture")]
    NoBoard,
    /// The marked corners are outside the picture, or too close for the cells between them to be read.
    #[error("the marked corners leave too little of the picture for a board")]
    Corners,
}

/// Finds the board in a picture, and reads it.
pub fn read(picture: &Picture) -> Job<Result<Reading, ReadError>> {
    let picture = picture.clone();
    Job::new(|meter| async move {
        let pyramid = Pyramid::of(picture, &meter).await;
        let Candidates { best, clearest } = grid::find(&pyramid, &meter).await;
        for (board, least) in [(clearest, Credit::Proved), (best, Credit::Likely)] {
            let Some(board) = board else { continue };
            let interpretation = meaning::interpret(&board, &meter).await;
            if interpretation.credit >= least {
                return Ok(Reading::new(&board, interpretation, &meter).await);
            }
        }
        Err(ReadError::NoBoard)
    })
}

/// Reads the board whose corners a player has marked. The marks may be off by a third of a cell.
pub fn read_within(picture: &Picture, corners: Corners) -> Job<Result<Reading, ReadError>> {
    let picture = picture.clone();
    Job::new(|meter| async move {
        let pyramid = Pyramid::of(picture, &meter).await;
        let board = grid::between(corners, &pyramid, &meter).await?;
        Ok(Reading::new(&board, meaning::interpret(&board, &meter).await, &meter).await)
    })
}
