//! The campaign: 120 whole boards that need no guess, in chapters that each bring one idea.
//!
//! The example `find_campaign` found the boards. They are data, and never change, since progress is kept by number.
//!
//! ```
//! use minefield::campaign::{Chapter, Stage};
//!
//! let stage = Stage::new(9).expect("there are 120");
//! assert_eq!((stage.chapter(), stage.board().layout().size().is_plain()), (Chapter::OneOne, true));
//! ```

mod chapter;
mod route;

pub use chapter::Chapter;
pub use route::{HardStep, Route};

use crate::puzzle::PuzzleBoard;

/// A line for each board, with its rating and then the text of its [`PuzzleBoard`].
const BOARDS: &str = include_str!("boards.txt");

/// One board's place in the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Stage(u8);

impl Stage {
    /// The number of boards.
    pub const COUNT: usize = Chapter::ALL.len() * Chapter::LENGTH;

    /// The stage with this number, counted from 1.
    pub fn new(number: usize) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then(|| Self(number as u8 - 1))
    }

    /// Every stage, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Its number, counted from 1.
    pub fn number(self) -> usize {
        usize::from(self.0) + 1
    }

    /// The chapter that it is in.
    pub fn chapter(self) -> Chapter {
        Chapter::ALL[usize::from(self.0) / Chapter::LENGTH]
    }

    /// The board as it starts.
    pub fn board(self) -> PuzzleBoard {
        PuzzleBoard::read(self.line()[1]).expect("a test reads every board")
    }

    /// What [`Route::rating`] gave when the board was found.
    pub fn rating(self) -> u32 {
        self.line()[0].parse().expect("a test reads every rating")
    }

    fn line(self) -> [&'static str; 2] {
        let line = BOARDS.lines().nth(self.0.into()).and_then(|line| line.split_once(' '));
        line.expect("a test reads every line").into()
    }
}
