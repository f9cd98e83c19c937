//! The result of each game: storing it, and the best times that follow from it.

mod best_times;
mod finishing;
mod history;
mod records;
mod result;
mod stored;
mod training;

use bevy::prelude::*;

pub(crate) use best_times::time_or_ending;
pub(crate) use finishing::{ResultOnScreen, store_result};
pub(crate) use history::History;
pub(crate) use records::Records;
pub(crate) use result::{GameResult, HistoryEntry};
pub(crate) use training::{MistakeSource, TrainingEntry, TrainingEvent};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((crate::storage::plugin::<HistoryEntry>, history::plugin, finishing::plugin, best_times::plugin));
}
