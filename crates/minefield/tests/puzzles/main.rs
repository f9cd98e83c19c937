//! Generated puzzles, and those that mistakes make.

mod boards;
mod brute_force;
mod examples;
mod generated;
mod mistakes;
