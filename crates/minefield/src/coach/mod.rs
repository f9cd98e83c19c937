//! Proofs for people: explanations, hints, and the verdict on a lost game.
//!
//! All work is bounded. Where the budget ends before a small proof is found, the step is still true, but names every
//! number and the total, and a very long explanation may keep steps that it does not need.

mod argument;
mod cases;
mod counting;
mod explain;
mod finding;
mod hint;
mod knowledge;
mod mine_ranges;
mod numbers;
mod search;
mod step;
mod subproblem;
mod verdict;

pub use explain::explain;
pub use hint::{Hint, hint};
pub use step::{Bound, Reason, Step};
pub use verdict::{Verdict, verdict};
