//! The rules of play, which turn mouse input into moves and moves into changed cells.

mod flood_fill;
mod game;
mod gesture;
mod log;
pub(crate) mod moves;
mod rules;
mod stopwatch;

pub use game::{Clicks, Game, Phase};
pub use log::{Entry, Event, Millis, Move, Pointer};
pub use rules::{NumberClick, Rules};
