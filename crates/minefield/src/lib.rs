//! The rules of Minesweeper, without a window, a clock or I/O.
//!
//! A [`Game`] takes timed [`Entry`] values and changes a [`Grid`]:
//!
//! ```
//! use minefield::{Cell, Entry, Event, Game, Layout, Move, Phase, PlainGrid, Rules, Size};
//!
//! let size = Size::new(9, 9, 80)?;
//! let (mut game, mut grid) = (Game::new(size, Rules::default()), PlainGrid::new(size));
//! let first = Cell::new(4, 4);
//! game.apply(Entry::new(0, Event::Move(Move::Open(first))), &mut grid);
//! assert_eq!(game.phase(), Phase::Dealing(first));
//!
//! let layout = Layout::deal(size, game.rules().first_click, first, 7);
//! game.apply(Entry::new(0, Event::MinesLaid(layout)), &mut grid);
//! assert_eq!(game.phase(), Phase::Won);
//! # Ok::<(), minefield::SizeError>(())
//! ```

// Imports run one way. Each module may use only those to its left:
// `job`, `board`, `play`, `metrics`, `formats`, `solver`, `coach`, `generator`, `replay`, `puzzle`, `campaign`.
mod bit_masks;
mod board;
pub mod campaign;
pub mod coach;
pub mod formats;
pub mod generator;
mod job;
mod metrics;
mod play;
pub mod puzzle;
pub mod replay;
pub mod solver;

pub use board::{
    Cell, Change, Cover, Edge, Edges, FirstClick, Grid, Layout, LayoutError, Level, Neighbourhood, PlainGrid, Point,
    Seen, Shape, Size, SizeError, VisibleBoard, geometry,
};
pub use generator::grade::{Difficulty, Grade};
pub use job::{Job, Meter};
pub use metrics::FewestClicks;
pub use play::{
    Assists, Clicks, Draft, DraftCheck, Entry, Event, Game, Millis, Move, NumberClick, Phase, Pointer, Rules, Supposed,
    Surroundings,
};
