//! Puzzles to train on: generated ones of a chosen pattern, and those that a player's own mistakes make.
//!
//! ```
//! use minefield::{coach::Pattern, puzzle::{self, PuzzleTopic}};
//!
//! let puzzle = puzzle::generate(PuzzleTopic::Pattern(Pattern::OneTwo), 1200, 7).finish();
//! assert_eq!(puzzle.pattern(), Some(Pattern::OneTwo));
//! assert!(puzzle.safe.iter().all(|&cell| !puzzle.board.layout().is_mine(cell)));
//! ```

mod answer;
mod balance;
mod board;
mod cut;
mod example;
mod guesses;
mod mistakes;
mod rating;
mod search;
mod small_game;
mod solution;
mod turn;

pub use answer::Answer;
pub use board::PuzzleBoard;
pub use example::example;
pub use mistakes::mistakes;
pub use search::{PuzzleTopic, generate};
pub use solution::Puzzle;
