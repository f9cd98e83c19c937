//! Boards, positions and logs as bytes or text. Replay files are in [`replay`](crate::replay).

mod bits;
pub mod code;
pub mod log;
pub mod mbf;
pub mod mine;
mod text;
