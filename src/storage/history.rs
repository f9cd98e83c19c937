//! The stored form of the history: numbered pages of entries.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::settings::StoredRules;
use crate::records::{GameResult, HistoryEntry, Outcome};

/// Bounds what one save rewrites.
pub(super) const PAGE_LENGTH: usize = 64;

pub(super) type Page = Vec<StoredEntry>;

pub(super) fn page_key(number: usize) -> String {
    format!("history/{number}")
}

/// Dates are Unix milliseconds.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum StoredEntry {
    Game {
        /// Hexadecimal, because JSON readers round large numbers.
        id: String,
        size: String,
        rules: StoredRules,
        outcome: StoredOutcome,
        time: u64,
        ended: i64,
        paused: bool,
        practice: bool,
    },
    RecordsReset(i64),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum StoredOutcome {
    Won,
    Lost,
    Abandoned,
}

impl From<HistoryEntry> for StoredEntry {
    fn from(entry: HistoryEntry) -> Self {
        match entry {
            HistoryEntry::RecordsReset(date) => Self::RecordsReset(date.as_millisecond()),
            HistoryEntry::Game(result) => Self::Game {
                id: format!("{:016x}", result.id),
                size: result.size.to_string(),
                rules: result.rules.into(),
                outcome: match result.outcome {
                    Outcome::Won => StoredOutcome::Won,
                    Outcome::Lost => StoredOutcome::Lost,
                    Outcome::Abandoned => StoredOutcome::Abandoned,
                },
                time: result.time,
                ended: result.ended.as_millisecond(),
                paused: result.paused,
                practice: result.practice,
            },
        }
    }
}

impl StoredEntry {
    /// Absent if a field makes no sense.
    pub(super) fn load(&self) -> Option<HistoryEntry> {
        Some(match *self {
            Self::RecordsReset(date) => HistoryEntry::RecordsReset(Timestamp::from_millisecond(date).ok()?),
            Self::Game { ref id, ref size, rules, outcome, time, ended, paused, practice } => {
                HistoryEntry::Game(GameResult {
                    id: u64::from_str_radix(id, 16).ok()?,
                    size: size.parse().ok()?,
                    rules: rules.into(),
                    outcome: match outcome {
                        StoredOutcome::Won => Outcome::Won,
                        StoredOutcome::Lost => Outcome::Lost,
                        StoredOutcome::Abandoned => Outcome::Abandoned,
                    },
                    time,
                    ended: Timestamp::from_millisecond(ended).ok()?,
                    paused,
                    practice,
                })
            }
        })
    }
}
