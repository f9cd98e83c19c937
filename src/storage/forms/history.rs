//! The stored form of the history: numbered pages of entries.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    game_id,
    rules::{StoredMode, StoredRules},
};
use crate::records::{GameResult, HistoryEntry, Outcome, Tally};

/// Bounds what one save rewrites.
pub(crate) const PAGE_LENGTH: usize = 64;

pub(crate) type Page = Vec<StoredEntry>;

pub(crate) fn page_key(number: usize) -> String {
    format!("history/{number}")
}

/// Moments are Unix milliseconds.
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
        /// 3BV, solved 3BV, and left, right and double clicks.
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

impl From<HistoryEntry> for StoredEntry {
    fn from(entry: HistoryEntry) -> Self {
        match entry {
            HistoryEntry::RecordsReset(date) => Self::RecordsReset(date.as_millisecond()),
            HistoryEntry::DailyBegun { date, game } => {
                Self::DailyBegun { date: date.to_string(), game: game_id::write(game) }
            }
            HistoryEntry::Game(result) => Self::Game {
                id: game_id::write(result.id),
                size: result.size.to_string(),
                rules: result.rules.into(),
                mode: result.mode.into(),
                daily: result.daily.map(|date| date.to_string()),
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
}

impl StoredEntry {
    /// Absent if a field makes no sense.
    pub(crate) fn load(&self) -> Option<HistoryEntry> {
        Some(match *self {
            Self::RecordsReset(date) => HistoryEntry::RecordsReset(Timestamp::from_millisecond(date).ok()?),
            Self::DailyBegun { ref date, ref game } => {
                HistoryEntry::DailyBegun { date: date.parse().ok()?, game: game_id::read(game)? }
            }
            Self::Game { ref id, ref size, rules, mode, ref daily, outcome, time, ended, paused, practice, tally } => {
                HistoryEntry::Game(GameResult {
                    id: game_id::read(id)?,
                    size: size.parse().ok()?,
                    rules: rules.into(),
                    mode: mode.into(),
                    daily: daily.as_deref().map(str::parse).transpose().ok()?,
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

/// Defaults are left out, so that a browser has room for more games.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
