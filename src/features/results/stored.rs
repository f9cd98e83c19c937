//! The stored form of the history's entries.

use std::{cmp::Reverse, collections::BinaryHeap};

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    result::{GameResult, HistoryEntry, Tally},
    training::TrainingForm,
};
use crate::{
    board::{GameId, Outcome},
    features::{
        modes::{Mode, StoredMode},
        rules::StoredRules,
    },
    storage::{StorableEntry, read_game_id, write_game_id},
};

/// An entry as it is stored. `ended` is in Unix milliseconds.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum EntryForm {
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
    RecordsErased {
        id: String,
        games: Vec<String>,
    },
    Training(TrainingForm),
    /// This is how release 0.1.0 wrote a reset: as its time, in Unix milliseconds.
    RecordsReset(i64),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredOutcome {
    Won,
    Lost,
    Abandoned,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum EntryKey {
    Game(GameId),
    DailyBegun(Date, GameId),
    Reset(u64),
    Training(u64),
}

/// The games that have been read so far and that no reset of release 0.1.0 has covered, by the time of their end.
#[derive(Default)]
pub(crate) struct EarlierGames(BinaryHeap<Reverse<(i64, GameId)>>);

impl EarlierGames {
    /// Release 0.1.0 applied a reset to every game that had ended by its time. Of those, the ones before it in the
    /// history are the ones that its device had.
    fn take_reset(&mut self, time: i64) -> HistoryEntry {
        let next = || self.0.peek().filter(|game| game.0.0 <= time).copied().and_then(|_| self.0.pop());
        let games = std::iter::from_fn(next).map(|Reverse((_, game))| game).collect();
        HistoryEntry::RecordsErased { id: time.cast_unsigned(), games }
    }
}

impl StorableEntry for HistoryEntry {
    type Key = EntryKey;
    type Earlier = EarlierGames;

    fn key(&self) -> EntryKey {
        match *self {
            Self::Game(result) => EntryKey::Game(result.id),
            Self::DailyBegun { date, game } => EntryKey::DailyBegun(date, game),
            Self::RecordsErased { id, .. } => EntryKey::Reset(id),
            Self::Training(ref entry) => EntryKey::Training(entry.id),
        }
    }

    fn to_form(&self) -> Value {
        json!(EntryForm::of(self))
    }

    fn from_form(form: &mut Value, earlier: &mut EarlierGames) -> Option<Self> {
        let typed = EntryForm::deserialize(&*form).ok()?;
        let is_old_reset = matches!(typed, EntryForm::RecordsReset(_));
        let entry = typed.load(earlier)?;
        match &entry {
            Self::Game(game) if game.competes() => earlier.0.push(Reverse((game.ended.as_millisecond(), game.id))),
            _ if is_old_reset => *form = entry.to_form(),
            _ => {}
        }
        Some(entry)
    }

    fn is_known_to_first_release(&self) -> bool {
        match self {
            Self::Game(game) => match game.mode {
                Mode::Ordinary | Mode::NoGuess(_) | Mode::Daily(_) => !game.rules.assists.any(),
                Mode::Fair | Mode::Strict | Mode::StrictNoGuess(_) => false,
            },
            Self::DailyBegun { .. } => true,
            Self::RecordsErased { .. } | Self::Training(_) => false,
        }
    }

    fn is_game(&self) -> bool {
        matches!(self, Self::Game(_))
    }

    #[cfg(target_arch = "wasm32")]
    fn worth_of_replays(entries: &[Self]) -> std::collections::HashMap<GameId, crate::storage::ReplayWorth> {
        use crate::storage::ReplayWorth::{Listed, Spare};
        let (mut history, mut records) = (super::History::default(), super::Records::default());
        history.merge(entries.iter().cloned(), &mut records);
        let worth = |game: &GameResult| records.rank(game).map_or(Spare(game.ended.as_millisecond()), |_| Listed);
        history.games().map(|game| (game.id, worth(game))).collect()
    }
}

impl EntryForm {
    fn of(entry: &HistoryEntry) -> Self {
        match *entry {
            HistoryEntry::RecordsErased { id, ref games } => {
                Self::RecordsErased { id: write_game_id(id), games: games.iter().copied().map(write_game_id).collect() }
            }
            HistoryEntry::DailyBegun { date, game } => {
                Self::DailyBegun { date: date.to_string(), game: write_game_id(game) }
            }
            HistoryEntry::Training(ref entry) => Self::Training(TrainingForm::of(entry)),
            HistoryEntry::Game(result) => Self::Game {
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

    /// Returns `None` if a field makes no sense.
    fn load(self, earlier: &mut EarlierGames) -> Option<HistoryEntry> {
        Some(match self {
            Self::Training(form) => HistoryEntry::Training(form.load()?),
            Self::RecordsReset(time) => earlier.take_reset(time),
            Self::RecordsErased { id, games } => HistoryEntry::RecordsErased {
                id: read_game_id(&id)?,
                games: games.iter().map(|game| read_game_id(game)).collect::<Option<_>>()?,
            },
            Self::DailyBegun { date, game } => {
                HistoryEntry::DailyBegun { date: date.parse().ok()?, game: read_game_id(&game)? }
            }
            Self::Game { id, size, rules, mode, daily, outcome, time, ended, paused, practice, tally } => {
                HistoryEntry::Game(GameResult {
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
