//! Boards, positions and logs as bytes or text. Replay files are in [`replay`](crate::replay).

pub(crate) mod bits;
pub mod board_text;
pub mod code;
pub mod log;
pub mod mbf;
pub mod mine;
pub mod plain_only;
mod text;
