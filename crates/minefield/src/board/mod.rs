//! The board itself: its size, its cells and their neighbours, its mines, and what a player sees of it.

mod cell;
mod deal;
mod edges;
pub mod geometry;
mod grid;
mod layout;
mod level;
mod neighbourhood;
mod size;
mod visible_board;

pub use cell::{Cell, Point};
pub use deal::FirstClick;
pub(crate) use deal::{choose, random_below};
pub use edges::{Edge, Edges};
pub use grid::{Change, Cover, Grid, PlainGrid};
pub use layout::{Layout, LayoutError};
pub use level::Level;
pub(crate) use neighbourhood::{CellGraph, CellId, MAX_BLOCK, MAX_NEIGHBOURS, NeighbourSet, Overlap, count_in_blocks};
pub use neighbourhood::{Neighbourhood, Shape};
pub use size::{Size, SizeError};
pub use visible_board::{Seen, VisibleBoard};
