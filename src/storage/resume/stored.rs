//! The stored form of a game in play.

use minefield::{Entry, Event, Size, formats::code::SharedBoard};
use serde::{Deserialize, Serialize};

use crate::{
    board::{Deal, Level, SavedGame},
    storage::{
        forms::{game_id, log::StoredLog, rules::StoredMode},
        versioned::Found,
    },
};

/// How many games can wait to be resumed.
pub(super) const SLOTS: usize = 16;

/// What a slot holds.
pub(super) enum Holding {
    Nothing,
    Game(Box<SavedGame>),
    /// Another window has it.
    InUse,
    /// It is from a later release, or cannot be read, and must stay as it is.
    Untouchable,
}

impl Holding {
    /// Absent if the value is damaged.
    pub(super) fn of(found: Found<StoredGame>) -> Option<Self> {
        match found {
            Found::Nothing => Some(Self::Nothing),
            Found::Value(stored) => stored.load().map(|saved| Self::Game(Box::new(saved))),
            Found::Newer => Some(Self::Untouchable),
            Found::Damaged => None,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct StoredGame {
    id: String,
    size: String,
    mode: StoredMode,
    deal: StoredDeal,
    first_try: Option<bool>,
    log: StoredLog,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredDeal {
    Random,
    Seeded(String),
    /// A log that only lays the mines. The start, if there is one, is in the game's own log.
    Known(StoredLog),
    Daily(String),
}

impl From<&SavedGame> for StoredGame {
    fn from(saved: &SavedGame) -> Self {
        let size = saved.level.size;
        let encode = |entries: &[Entry]| StoredLog::new(size, entries);
        Self {
            id: game_id::write(saved.result_id),
            size: size.to_string(),
            mode: saved.level.mode.into(),
            deal: match &saved.deal {
                Deal::Random => StoredDeal::Random,
                Deal::Seeded(seed) => StoredDeal::Seeded(seed.to_string()),
                Deal::Known(board) => {
                    StoredDeal::Known(encode(&[Entry::new(0, Event::MinesLaid(board.layout.clone()))]))
                }
                Deal::Daily(date) => StoredDeal::Daily(date.to_string()),
            },
            first_try: saved.is_first_try,
            log: encode(&saved.log),
        }
    }
}

impl StoredGame {
    fn load(self) -> Option<SavedGame> {
        let size: Size = self.size.parse().ok()?;
        let decode = |log: &StoredLog| log.load(size);
        let log = decode(&self.log)?;
        let deal = match self.deal {
            StoredDeal::Random => Deal::Random,
            StoredDeal::Seeded(seed) => Deal::Seeded(seed.parse().ok()?),
            StoredDeal::Known(mines) => {
                let Event::MinesLaid(layout) = decode(&mines)?.pop()?.event else { return None };
                let first =
                    log.iter().find_map(|entry| if let Event::StartAt(cell) = entry.event { Some(cell) } else { None });
                Deal::Known(SharedBoard { layout, first })
            }
            StoredDeal::Daily(date) => Deal::Daily(date.parse().ok().filter(|_| size == Size::INTERMEDIATE)?),
        };
        let result_id = game_id::read(&self.id)?;
        Some(SavedGame {
            level: Level { size, mode: self.mode.into() },
            deal,
            result_id,
            is_first_try: self.first_try,
            log,
        })
    }
}
