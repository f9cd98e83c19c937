//! Explanations, hints and verdicts.

mod brute_force;
mod constraints;
mod harness;
mod hints;
mod misfits;
mod patterns;
mod properties;
mod reader;
mod reasons;
mod verdicts;
mod walks;
