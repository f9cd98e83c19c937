//! The rules of play, which turn mouse input into moves and moves into changed cells.

mod assists;
mod draft;
mod flood_fill;
mod game;
mod gesture;
mod log;
pub(crate) mod moves;
mod moving_mines;
mod rules;
mod stopwatch;
mod surroundings;
mod undo_stack;

pub use assists::Assists;
pub use draft::{Draft, DraftCheck, Supposed};
pub use game::{Clicks, Game, Phase};
pub use log::{Entry, Event, Millis, Move, Pointer};
pub use rules::{NumberClick, Rules};
pub use surroundings::Surroundings;
