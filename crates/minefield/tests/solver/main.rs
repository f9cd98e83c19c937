//! The solver, from outside.

mod boards;
mod probabilities;
