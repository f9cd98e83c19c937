//! The solver, from outside.

mod autoplay;
mod boards;
mod guesses;
mod probabilities;
