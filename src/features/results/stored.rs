//! The stored form of the history's entries.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::result::{GameResult, HistoryEntry, Tally};
use crate::{
    board::Outcome,
    features::{
        modes::{Mode, StoredMode},
        rules::StoredRules,
    },
    storage::{Stored, read_game_id, write_game_id},
};

/// An entry as it is stored. `ended` and the time of a reset are in Unix milliseconds.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum StoredEntry {
    Game {
        id: String,
        size: String,
        #[serde(default, skip_serializing_if = "is_default")]
        rules: StoredRules,
        #[serde(default, skip_serializing_if = "is_default")]
        mode: StoredMode,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        daily: Option<String>,
        outcome: StoredOutcome,
        time: u64,
        ended: i64,
        #[serde(default, skip_serializing_if = "is_default")]
        paused: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        practice: bool,
        /// The 3BV, the solved 3BV, and the numbers of left, right and double clicks.
        #[serde(default, skip_serializing_if = "is_default")]
        tally: Option<[u32; 5]>,
    },
    DailyBegun {
        date: String,
        game: String,
    },
    RecordsReset(i64),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum StoredOutcome {
    Won,
    Lost,
    Abandoned,
}

impl Stored for HistoryEntry {
    type Form = StoredEntry;

    fn to_form(&self) -> StoredEntry {
        match *self {
            Self::RecordsReset(date) => StoredEntry::RecordsReset(date.as_millisecond()),
            Self::DailyBegun { date, game } => {
                StoredEntry::DailyBegun { date: date.to_string(), game: write_game_id(game) }
            }
            Self::Game(result) => StoredEntry::Game {
                id: write_game_id(result.id),
                size: result.size.to_string(),
                rules: result.rules.into(),
                mode: result.mode.into(),
                daily: result.mode.date().map(|date| date.to_string()),
                outcome: match result.outcome {
                    Outcome::Won => StoredOutcome::Won,
                    Outcome::Lost => StoredOutcome::Lost,
                    Outcome::Abandoned => StoredOutcome::Abandoned,
                },
                time: result.time,
                ended: result.ended.as_millisecond(),
                paused: result.paused,
                practice: result.practice,
                tally: result.tally.map(Tally::numbers),
            },
        }
    }

    fn from_form(form: StoredEntry) -> Option<Self> {
        Some(match form {
            StoredEntry::RecordsReset(date) => Self::RecordsReset(Timestamp::from_millisecond(date).ok()?),
            StoredEntry::DailyBegun { date, game } => {
                Self::DailyBegun { date: date.parse().ok()?, game: read_game_id(&game)? }
            }
            StoredEntry::Game { id, size, rules, mode, daily, outcome, time, ended, paused, practice, tally } => {
                Self::Game(GameResult {
                    id: read_game_id(&id)?,
                    size: size.parse().ok()?,
                    rules: rules.into(),
                    mode: if let Some(date) = daily { Mode::Daily(date.parse().ok()?) } else { mode.into() },
                    outcome: match outcome {
                        StoredOutcome::Won => Outcome::Won,
                        StoredOutcome::Lost => Outcome::Lost,
                        StoredOutcome::Abandoned => Outcome::Abandoned,
                    },
                    time,
                    ended: Timestamp::from_millisecond(ended).ok()?,
                    paused,
                    practice,
                    tally: tally.map(|[bbbv, solved_bbbv, left, right, double]| Tally {
                        bbbv,
                        solved_bbbv,
                        left,
                        right,
                        double,
                    }),
                })
            }
        })
    }
}

/// Fields with their default value are not stored, so that a browser has room for more games.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
