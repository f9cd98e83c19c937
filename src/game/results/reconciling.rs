//! When two histories are merged, a best time that stands in either stands in the result.
//!
//! The rule treats both sides alike, so the outcome does not depend on the order of the merges or on any clock.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    result::{HistoryEntry, OwnerClaim},
    standings::Standings,
};
use crate::board::GameId;

/// Returns the entries that keep one side's resets and claims from taking best times away from the other.
pub(super) fn reconcile(ours: &[&HistoryEntry], theirs: &[&HistoryEntry]) -> Vec<HistoryEntry> {
    let merged = Standings::of(ours.iter().chain(theirs).copied());
    let (mut kept, mut claims) = (BTreeMap::<u64, BTreeSet<GameId>>::new(), BTreeMap::new());
    for side in [ours, theirs] {
        let standings = Standings::of(side.iter().copied());
        for entry in side {
            if let HistoryEntry::Game(game) = entry
                && !standings.is_erased(game)
            {
                merged.resets_of(game.id).for_each(|reset| _ = kept.entry(reset).or_default().insert(game.id));
            }
        }
        let overruled = merged.claims.values().filter(|claim| !claim.is_own && standings.is_claimed(claim.player));
        claims.extend(overruled.map(|&claim| (claim.player, OwnerClaim { is_own: true, ..claim })));
    }
    let kept = kept.into_iter().flat_map(|(reset, games)| {
        HistoryEntry::in_parts(&Vec::from_iter(games), |games| HistoryEntry::RecordsKept { reset, games })
    });
    kept.chain(claims.into_values().map(HistoryEntry::Claim)).collect()
}

#[cfg(test)]
mod tests {
    use jiff::{Timestamp, civil::Date};
    use minefield::replay::Standing;
    use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

    use super::*;
    use crate::{
        board::Outcome,
        game::{
            modes::Boards,
            results::{GameResult, History, Imported, Records, Tally},
        },
    };

    const NAMES: [&str; 2] = ["Ada", "Bo"];

    /// Every entry that a device has stored, with the second tellings of a game.
    #[derive(Clone, Default)]
    struct Device(Vec<HistoryEntry>);

    impl Device {
        fn restore(&mut self, backup: &Self) {
            let reconciling = reconcile(&Vec::from_iter(&self.0), &Vec::from_iter(&backup.0));
            let new: Vec<_> = backup.0.iter().filter(|entry| !self.0.contains(entry)).cloned().collect();
            self.0.extend(new.into_iter().chain(reconciling));
        }

        /// The entries arrive one by one, as they do in a window.
        fn open(&self) -> (History, Records) {
            let (mut history, mut records) = (History::default(), Records::default());
            self.0.iter().for_each(|entry| _ = history.merge([entry.clone()], &mut records));
            (history, records)
        }

        fn counted(&self) -> BTreeSet<GameId> {
            let (history, records) = self.open();
            history.games().filter(|game| records.counts(game)).map(|game| game.id).collect()
        }

        /// All that a player can see of the history and the records.
        fn view(&self) -> String {
            let (history, records) = self.open();
            let lists: Vec<_> = records.kinds().map(|kind| (records.best(kind), records.feats(kind))).collect();
            let dailies: Vec<_> = records.daily_results().collect();
            let claims = NAMES.map(|name| records.is_claimed(name.parse().unwrap()));
            format!("{:?}", (history.games_by_date(), self.counted(), lists, dailies, claims))
        }

        /// Each moment is random, as if the clock were set anew before each step. Times and moments often tie.
        fn act(&mut self, rng: &mut ChaCha8Rng) {
            let (_, records) = self.open();
            let (ended, player) = (
                Timestamp::from_millisecond(rng.random_range(0..20)).unwrap(),
                NAMES[rng.random_range(0..2)].parse().unwrap(),
            );
            let tally = Some(Tally {
                bbbv: 9,
                solved_bbbv: 9,
                left: rng.random_range(9..11),
                right: rng.random_range(0..2),
                double: 0,
            });
            let win = GameResult {
                ended,
                tally,
                paused: rng.random_bool(0.3),
                ..GameResult::beginner_win(rng.random(), rng.random_range(1..6))
            };
            let date = Date::new(2026, 12, rng.random_range(1..3)).unwrap();
            match rng.random_range(0..8) {
                0 => self.0.push(HistoryEntry::RecordsErased {
                    id: rng.random(),
                    games: self.counted().into_iter().collect(),
                }),
                1 => {
                    let claim = OwnerClaim { player, is_own: rng.random(), at: ended };
                    self.0.push(if rng.random() { HistoryEntry::Claim(claim) } else { records.toggle_claim(player) });
                }
                2 if records.first_try(date).is_none() => {
                    self.0.push(HistoryEntry::DailyBegun {
                        date,
                        game: win.id,
                        at: rng.random_bool(0.5).then_some(ended),
                    });
                    let outcome = if rng.random() { Outcome::Won } else { Outcome::Lost };
                    self.0.extend(rng.random_bool(0.8).then_some(HistoryEntry::Game(GameResult {
                        mode: Boards::Daily(date).into(),
                        outcome,
                        ..win
                    })));
                }
                // Several devices import the same few files, which have no date.
                3 => {
                    let file = rng.random_range(0..4);
                    let imported = Imported {
                        player: NAMES[file % 2].parse().unwrap(),
                        standing: Standing::Standard,
                        is_dated: false,
                    };
                    let game =
                        GameResult { ended, imported: Some(imported), ..GameResult::beginner_win(file as u64, 3) };
                    self.0.extend((!self.open().0.has_game(game.id)).then_some(HistoryEntry::Game(game)));
                }
                _ => self.0.push(HistoryEntry::Game(win)),
            }
        }
    }

    #[test]
    fn random_histories_merge_to_one_state_in_any_order_and_no_restore_lowers_anything() {
        for seed in 0..150 {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            let mut devices = vec![Device::default(); 4];
            for _ in 0..60 {
                let [one, other] = [0, 0].map(|_| rng.random_range(0..devices.len()));
                if rng.random_bool(0.8) {
                    devices[one].act(&mut rng);
                } else {
                    let (backup, before) = (devices[other].clone(), devices[one].counted());
                    devices[one].restore(&backup);
                    assert!(devices[one].counted().is_superset(&(&before | &backup.counted())), "seed {seed}");
                }
            }
            let views: Vec<String> = (0..4)
                .map(|_| {
                    devices.shuffle(&mut rng);
                    let mut merged = devices.clone();
                    // The devices are merged in a random tree, and some backups are restored twice.
                    while let [.., _, _] = merged[..] {
                        let (backup, place) = (merged.pop().unwrap(), rng.random_range(0..merged.len()));
                        (0..rng.random_range(1..3)).for_each(|_| merged[place].restore(&backup));
                    }
                    merged[0].view()
                })
                .collect();
            assert!(views.iter().all(|view| *view == views[0]), "seed {seed}");
        }
    }
}
