//! Recorded games: the community's replay files, and their statistics.

mod classic_input;
mod model;
mod player_name;
mod read;
mod recording;
mod review;
mod standing;
mod statistics;
mod write;

pub use model::{Format, Replay};
pub use player_name::Language;
pub use read::{MAX_LENGTH, ReadError, read, read_with_language};
pub use review::{Mark, MarkKind};
pub use standing::Standing;
pub use statistics::Statistics;
pub use write::{WriteError, write};
