//! Which games may hold a best time: those that are the player's own, and that no reset covers.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};

use super::result::{GameResult, HistoryEntry, ImportedName, OwnerClaim};
use crate::board::GameId;

/// It comes out the same in whatever order the entries are added.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Standings {
    /// The claim that holds, for each name.
    pub claims: BTreeMap<ImportedName, OwnerClaim>,
    covered: BTreeSet<ErasedGame>,
    kept: BTreeSet<ErasedGame>,
}

/// One game that one reset names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct ErasedGame {
    game: GameId,
    reset: u64,
}

impl Standings {
    pub(super) fn of<'a>(entries: impl IntoIterator<Item = &'a HistoryEntry>) -> Self {
        let mut standings = Self::default();
        entries.into_iter().for_each(|entry| standings.add(entry));
        standings
    }

    /// Whether the entry can change which games count.
    pub(super) fn depend_on(entry: &HistoryEntry) -> bool {
        matches!(entry, HistoryEntry::RecordsErased { .. } | HistoryEntry::RecordsKept { .. } | HistoryEntry::Claim(_))
    }

    fn add(&mut self, entry: &HistoryEntry) {
        match *entry {
            HistoryEntry::RecordsErased { id: reset, ref games } => {
                self.covered.extend(games.iter().map(|&game| ErasedGame { game, reset }))
            }
            HistoryEntry::RecordsKept { reset, ref games } => {
                self.kept.extend(games.iter().map(|&game| ErasedGame { game, reset }))
            }
            HistoryEntry::Claim(claim) => {
                let held = self.claims.entry(claim.player).or_insert(claim);
                *held = std::cmp::max_by_key(*held, claim, |claim| (claim.at, claim.is_own));
            }
            HistoryEntry::Game(_) | HistoryEntry::DailyBegun { .. } | HistoryEntry::Training(_) => {}
        }
    }

    /// The resets that keep this game from holding a best time.
    pub(super) fn resets_of(&self, game: GameId) -> impl Iterator<Item = u64> {
        let covers = self.covered.range(ErasedGame { game, reset: 0 }..=ErasedGame { game, reset: u64::MAX });
        covers.filter(|cover| !self.kept.contains(cover)).map(|cover| cover.reset)
    }

    pub(super) fn is_erased(&self, game: &GameResult) -> bool {
        self.resets_of(game.id).next().is_some()
    }

    pub(super) fn is_claimed(&self, player: ImportedName) -> bool {
        self.claims.get(&player).is_some_and(|claim| claim.is_own)
    }

    /// The opposite of the player's latest word. It is dated after every earlier one, even if the clock has been set back.
    pub(super) fn opposite_claim(&self, player: ImportedName) -> OwnerClaim {
        let is_own = !self.is_claimed(player);
        let now = Timestamp::from_millisecond(Timestamp::now().as_millisecond()).unwrap_or_default();
        let after = |latest: &OwnerClaim| latest.at.checked_add(SignedDuration::from_millis(1)).unwrap_or(latest.at);
        OwnerClaim { player, is_own, at: self.claims.get(&player).map_or(now, |latest| now.max(after(latest))) }
    }
}
