//! Files that other Minesweeper programs write.

pub mod mbf;
pub mod mine;
mod text;
