//! Files that other Minesweeper programs write.

pub mod mbf;
