//! Explanations, hints and verdicts.

mod arguments;
mod brute_force;
mod constraints;
mod cost;
mod harness;
mod hesitations;
mod hints;
mod long_pockets;
mod misfits;
mod neighbourhoods;
#[path = "../common/other_sizes.rs"]
mod other_sizes;
mod partial_boards;
mod patterns;
mod pockets;
mod properties;
mod questions;
mod reader;
mod recorded_game;
mod referee;
mod reviews;
mod verdicts;
mod walks;
