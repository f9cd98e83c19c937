//! Mine probabilities and good guesses, from nothing but what a player sees.

mod analysis;
mod chance;
mod clues;
mod contradiction;
mod estimate;
mod few;
mod frontier;
mod odds;
mod route;
mod sweep;
mod tally;
mod weight;

#[allow(unused_imports, reason = "for the coach and the generator")]
pub(crate) use analysis::analyse_with;
pub use analysis::{Analysis, analyse};
pub use contradiction::Contradiction;
