//! Explanations, hints and verdicts.

mod brute_force;
mod harness;
mod hints;
mod properties;
mod reasons;
mod verdicts;
