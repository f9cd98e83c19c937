//! Mine probabilities and good guesses, from nothing but what a player sees.
//!
//! ```
//! use minefield::{Cell, Position, Seen, Size, solver};
//!
//! let mut position = Position::new(Size::new(4, 1, 1)?);
//! position.set(Cell::new(1, 0), Seen::Number(1));
//! let analysis = solver::analyse(&position).finish()?;
//! assert_eq!(analysis.probability(Cell::new(0, 0)), Some(0.5));
//! assert_eq!(analysis.safe(), [Cell::new(3, 0)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod autoplay;
mod chance;
mod clues;
mod contradiction;
mod distribution;
mod estimate;
mod evaluation;
mod frontier;
mod guess;
mod layout_graph;
mod player;
mod probabilities;
mod visit_order;
mod weight;

pub(crate) use analysis::analyse_with;
pub use analysis::{Analysis, analyse};
pub use autoplay::{Outcome, autoplay};
pub use contradiction::Contradiction;
pub(crate) use guess::best_guess_with;
pub use guess::{Guess, GuessReason, best_guess};
