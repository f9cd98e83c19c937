//! Makes room in `localStorage` by dropping the replays that are worth the least.

use std::collections::{BTreeSet, HashMap};

use super::local_storage::LocalStorage;
use crate::{
    board::GameId,
    storage::{
        forms::{StorableEntry, read_game_id},
        replays::{self, StoredReplay},
        values::Values,
    },
};

/// A replay of more characters than this may never fit, so no other is dropped for it.
const MAX_DISPLACING_LENGTH: usize = 1_000_000;

/// A later variant is worth more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ReplayWorth {
    /// The game is in no list of best times. It ended at this time, in Unix milliseconds.
    Spare(i64),
    /// The game has the best time for its 3BV. There may be hundreds of those, so they cannot all be kept for sure.
    BestForBbbv,
    /// This version does not know the game.
    Unknown,
    /// The game is in a list of best times, and its replay is never dropped.
    Listed,
}

/// The stored replays, in the order in which they may go.
pub(super) struct Droppable {
    worth: HashMap<GameId, ReplayWorth>,
    stored: BTreeSet<(ReplayWorth, GameId)>,
}

impl Droppable {
    pub(super) fn new<E: StorableEntry>(storage: &LocalStorage, history: &[E]) -> Self {
        let mut droppable = Self { worth: E::worth_of_replays(history), stored: BTreeSet::new() };
        let names = storage.names_after(replays::KEY_PREFIX).unwrap_or_default();
        names.iter().filter_map(|name| read_game_id(name)).for_each(|game| droppable.note_stored(game));
        droppable
    }

    pub(super) fn note_stored(&mut self, game: GameId) {
        self.stored.insert((self.worth_of(game), game));
    }

    /// Drops one replay that is worth less than the newcomer, and returns its game. Without a newcomer, the room is
    /// for something that matters more than any replay.
    pub(super) fn drop_for(&mut self, newcomer: Option<&StoredReplay>, storage: &mut LocalStorage) -> Option<GameId> {
        let limit = match newcomer {
            Some(replay) if replay.length() > MAX_DISPLACING_LENGTH => return None,
            Some(replay) => self.worth_of(replay.game),
            None => ReplayWorth::Listed,
        };
        self.stored.first().filter(|&&(worth, _)| worth < limit)?;
        let (_, game) = self.stored.pop_first()?;
        storage.remove(&replays::key(game)).ok().map(|()| game)
    }

    fn worth_of(&self, game: GameId) -> ReplayWorth {
        self.worth.get(&game).copied().unwrap_or(ReplayWorth::Unknown)
    }
}
