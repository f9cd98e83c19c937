//! Finds where a player stopped to think, and what there was to see.

use std::cmp::Reverse;

use super::model::{DryRun, Replay};
use crate::{
    Cover, Event, Grid, Job, Millis, Phase, Seen, VisibleBoard,
    coach::{self, Sight},
    job::Meter,
};

/// A wait counts from this length on, and from so many times the game's median wait.
const SHORTEST: Millis = 1000;
const TIMES_THE_USUAL: Millis = 3;
/// Each hesitation costs a reading of the whole board.
const MOST_IN_A_GAME: usize = 10;

/// A long wait between two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hesitation {
    /// The index in the log of the move that ended it.
    pub entry: usize,
    /// How long it took, by the game's clock.
    pub length: Millis,
    /// It is `None` if no cell could be proved safe, so that the player had to guess.
    pub sight: Option<Sight>,
}

impl Replay {
    /// Finds up to ten hesitations, the longest first. A pause is none, since the clock stands still in it.
    pub fn hesitations(&self) -> Job<Vec<Hesitation>> {
        let replay = self.clone();
        Job::new(|meter| async move {
            let mut found = replay.longest_waits(&meter).await;
            found.sort_by_key(|wait| wait.entry);
            let (mut playback, mut played) = (DryRun::new(&replay.layout), 0);
            for hesitation in &mut found {
                let mut changes = Vec::new();
                for entry in &replay.log[std::mem::replace(&mut played, hesitation.entry + 1)..=hesitation.entry] {
                    changes = playback.apply(entry);
                    meter.spend(2 + 2 * changes.len() as u64).await;
                }
                let mut before = VisibleBoard::of(replay.layout.size(), &playback.grid);
                changes.iter().for_each(|change| before.set(change.cell, Seen::Covered));
                hesitation.sight = coach::sight_of(&before, changes[0].cell, &meter).await;
            }
            found.sort_by_key(|wait| Reverse(wait.length));
            found
        })
    }

    /// Only a move that opens or flags a cell ends a wait. After an undo the wait begins anew.
    async fn longest_waits(&self, meter: &Meter) -> Vec<Hesitation> {
        let (mut playback, mut last_move, mut waits) = (DryRun::new(&self.layout), 0, Vec::new());
        for (index, entry) in self.log.iter().enumerate() {
            let was_playing = playback.game.phase() == Phase::Playing;
            let changes = playback.apply(entry);
            meter.spend(2 + 2 * changes.len() as u64).await;
            let Some(first) = changes.first() else { continue };
            let is_own_move = !matches!(entry.event, Event::Undo | Event::FollowUp(_) | Event::SetUp(_));
            let is_progress = matches!(playback.grid.cover(first.cell), Cover::Open | Cover::Flag);
            if was_playing && is_own_move && is_progress {
                waits.push(Hesitation { entry: index, length: playback.time().saturating_sub(last_move), sight: None });
            }
            if is_progress || !is_own_move {
                last_move = playback.time();
            }
        }
        waits.sort_by_key(|wait| Reverse(wait.length));
        let usual = waits.get(waits.len() / 2).map_or(0, |wait| wait.length);
        waits.retain(|wait| wait.length >= SHORTEST.max(usual.saturating_mul(TIMES_THE_USUAL)));
        waits.truncate(MOST_IN_A_GAME);
        waits
    }
}
