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

mod cell;
pub mod coach;
mod deal;
mod figures;
mod flood;
pub mod formats;
mod game;
pub mod generator;
mod gesture;
mod grade;
mod grid;
mod groups;
mod layout;
mod log;
mod moves;
mod position;
pub mod replay;
mod rules;
mod size;
pub mod solver;
mod stopwatch;
mod work;
mod zini;

pub use cell::{Cell, Point};
pub use game::{Clicks, Game, Phase};
pub use grade::Grade;
pub use grid::{Change, Cover, Grid, PlainGrid};
pub use layout::{Layout, LayoutError};
pub use log::{Entry, Event, Millis, Move, Pointer};
pub use position::{Position, Seen};
pub use rules::{FirstClick, NumberClick, Rules};
pub use size::{Size, SizeError};
pub use work::Job;
