//! The rules, through the public interface.

mod board_files;
mod clock;
mod dealing;
mod gestures;
mod harness;
mod losses;
mod moved_mines;
mod moves;
mod properties;
mod replays;
mod sizes;
