//! The rules, through the public interface.

mod board_files;
mod clock;
mod dealing;
mod gestures;
mod harness;
mod losses;
mod moved_mines;
mod moves;
mod neighbourhoods;
#[path = "../common/other_sizes.rs"]
mod other_sizes;
mod properties;
mod replays;
mod sizes;
mod tilings;
mod web_replays;
