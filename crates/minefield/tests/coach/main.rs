//! Explanations, hints and verdicts.

mod brute_force;
mod hints;
mod properties;
mod reasons;
mod table;
mod verdicts;
