//! The board itself: its size, its cells, its mines, and what a player sees of it.

mod cell;
mod deal;
mod grid;
mod layout;
mod position;
mod size;

pub use cell::{Cell, Point};
pub use deal::FirstClick;
pub(crate) use deal::{choose, random_below};
pub use grid::{Change, Cover, Grid, PlainGrid};
pub(crate) use layout::count_in_blocks;
pub use layout::{Layout, LayoutError};
pub use position::{Position, Seen};
pub use size::{Size, SizeError};
