//! Recorded games: the community's replay files, and their statistics.

mod challenge;
mod classic_input;
mod evf_flags;
mod hesitation;
mod model;
mod notes;
mod pace;
mod player_name;
mod read;
mod recording;
mod review;
mod standing;
mod start_time;
mod statistics;
mod write;

pub use challenge::Challenge;
pub use hesitation::Hesitation;
pub use model::{Format, Origin, Replay};
pub use pace::Pace;
pub use player_name::NameLanguage;
pub use read::{MAX_LENGTH, ReadError, read, read_with_language};
pub use review::{Mark, MarkKind, Review};
pub use standing::Standing;
pub use start_time::StartTime;
pub use statistics::Statistics;
pub use write::{WriteError, write};
