//! The stored form of the history's entries.

use std::sync::Arc;

use jiff::Timestamp;
use minefield::replay::Standing;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    reconciling::reconcile,
    result::{GameResult, HistoryEntry, Imported, OwnerClaim, Tally},
    training::TrainingForm,
};
use crate::{
    board::{GameId, Outcome},
    game::{
        modes::{Boards, StoredMode},
        rules::StoredRules,
    },
    storage::{StorableEntry, Subject, read_game_id, write_game_id},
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
        #[serde(default, skip_serializing_if = "is_default")]
        cleared: Option<u8>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        imported: Option<ImportedForm>,
    },
    DailyBegun {
        date: String,
        game: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<i64>,
    },
    RecordsErased {
        id: String,
        games: Vec<String>,
    },
    RecordsKept {
        reset: String,
        games: Vec<String>,
    },
    Training(TrainingForm),
    Claim {
        player: String,
        own: bool,
        at: i64,
    },
}

#[derive(Serialize, Deserialize)]
struct ImportedForm {
    player: String,
    standing: String,
    dated: bool,
}

const STANDINGS: [(Standing, &str); 9] = [
    (Standing::Standard, "standard"),
    (Standing::Density, "density"),
    (Standing::Opening, "opening"),
    (Standing::NoGuess, "no-guess"),
    (Standing::StrictNoGuess, "strict-no-guess"),
    (Standing::Strict, "strict"),
    (Standing::Fair, "fair"),
    (Standing::Known, "known"),
    (Standing::Aided, "aided"),
];

impl ImportedForm {
    fn of(Imported { player, standing, is_dated }: Imported) -> Self {
        let name = STANDINGS.iter().find(|(known, _)| *known == standing).map_or("aided", |(_, name)| name);
        Self { player: player.to_string(), standing: name.into(), dated: is_dated }
    }

    fn load(self) -> Option<Imported> {
        let &(standing, _) = STANDINGS.iter().find(|(_, name)| *name == self.standing)?;
        Some(Imported { player: self.player.parse().ok()?, standing, is_dated: self.dated })
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredOutcome {
    Won,
    Lost,
    Abandoned,
}

impl StorableEntry for HistoryEntry {
    fn to_form(&self) -> Value {
        json!(EntryForm::of(self))
    }

    fn from_text(text: &str) -> Option<Self> {
        serde_json::from_str::<EntryForm>(text).ok()?.load()
    }

    fn subject(&self) -> Option<Subject> {
        match self {
            Self::Game(game) => Some(Subject::Game(game.id)),
            Self::Training(entry) => Some(Subject::Training(entry.id)),
            Self::DailyBegun { .. } | Self::RecordsErased { .. } | Self::RecordsKept { .. } | Self::Claim(_) => None,
        }
    }

    fn reconcile(ours: &[&Self], theirs: &[&Self]) -> Vec<Self> {
        reconcile(ours, theirs)
    }
}

impl EntryForm {
    fn of(entry: &HistoryEntry) -> Self {
        match *entry {
            HistoryEntry::RecordsErased { id, ref games } => {
                Self::RecordsErased { id: write_game_id(id), games: write_ids(games) }
            }
            HistoryEntry::RecordsKept { reset, ref games } => {
                Self::RecordsKept { reset: write_game_id(reset), games: write_ids(games) }
            }
            HistoryEntry::DailyBegun { date, game, at } => Self::DailyBegun {
                date: date.to_string(),
                game: write_game_id(game),
                at: at.map(Timestamp::as_millisecond),
            },
            HistoryEntry::Training(ref entry) => Self::Training(TrainingForm::of(entry)),
            HistoryEntry::Claim(OwnerClaim { player, is_own, at }) => {
                Self::Claim { player: player.to_string(), own: is_own, at: at.as_millisecond() }
            }
            HistoryEntry::Game(result) => Self::Game {
                id: write_game_id(result.id),
                size: result.size.to_string(),
                rules: result.rules.into(),
                // The standing of an imported game says that it is of the Density mode.
                mode: if result.mode.boards() == Boards::Density {
                    StoredMode::default()
                } else {
                    StoredMode(result.mode)
                },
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
                cleared: result.cleared,
                imported: result.imported.map(ImportedForm::of),
            },
        }
    }

    /// Returns `None` if a field makes no sense.
    fn load(self) -> Option<HistoryEntry> {
        Some(match self {
            Self::Training(form) => HistoryEntry::Training(form.load()?),
            Self::RecordsErased { id, games } => {
                HistoryEntry::RecordsErased { id: read_game_id(&id)?, games: read_ids(&games)? }
            }
            Self::RecordsKept { reset, games } => {
                HistoryEntry::RecordsKept { reset: read_game_id(&reset)?, games: read_ids(&games)? }
            }
            Self::DailyBegun { date, game, at } => HistoryEntry::DailyBegun {
                date: date.parse().ok()?,
                game: read_game_id(&game)?,
                at: at.map(Timestamp::from_millisecond).transpose().ok()?,
            },
            Self::Claim { player, own, at } => HistoryEntry::Claim(OwnerClaim {
                player: player.parse().ok()?,
                is_own: own,
                at: Timestamp::from_millisecond(at).ok()?,
            }),
            Self::Game {
                id,
                size,
                rules,
                mode,
                daily,
                outcome,
                time,
                ended,
                paused,
                practice,
                tally,
                cleared,
                imported,
            } => HistoryEntry::Game(GameResult {
                id: read_game_id(&id)?,
                size: size.parse().ok()?,
                rules: rules.into(),
                mode: match daily {
                    Some(date) => Boards::Daily(date.parse().ok()?).into(),
                    None if imported.as_ref().is_some_and(|form| form.standing == "density") => Boards::Density.into(),
                    None => mode.0,
                },
                outcome: match outcome {
                    StoredOutcome::Won => Outcome::Won,
                    StoredOutcome::Lost => Outcome::Lost,
                    StoredOutcome::Abandoned => Outcome::Abandoned,
                },
                time,
                ended: Timestamp::from_millisecond(ended).ok()?,
                paused,
                practice,
                cleared,
                imported: if let Some(form) = imported { Some(form.load()?) } else { None },
                tally: tally.map(|[bbbv, solved_bbbv, left, right, double]| Tally {
                    bbbv,
                    solved_bbbv,
                    left,
                    right,
                    double,
                }),
            }),
        })
    }
}

fn write_ids(games: &[GameId]) -> Vec<String> {
    games.iter().copied().map(write_game_id).collect()
}

fn read_ids(games: &[String]) -> Option<Arc<[GameId]>> {
    games.iter().map(|game| read_game_id(game)).collect()
}

/// Fields with their default value are not stored.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
