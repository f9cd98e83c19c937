//! Files that other Minesweeper programs write.

mod bits;
pub mod code;
pub mod mbf;
pub mod mine;
mod text;
