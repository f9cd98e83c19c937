//! Tests of the solver, through the public interface.

mod autoplay;
mod boards;
mod guesses;
mod probabilities;
