//! Tests of the solver, through the public interface.

mod autoplay;
mod boards;
mod draws;
mod guesses;
mod probabilities;
