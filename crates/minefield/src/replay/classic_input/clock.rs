//! The times that a file gives to the entries of a log.

use crate::{
    Entry, Event, Millis,
    replay::model::{DryRun, Replay},
};

/// It is 0 at the first open and negative before it, and it stands still during a pause.
pub(super) struct FileClock {
    first_open: Millis,
    duration: Millis,
    latest: i64,
}

impl FileClock {
    pub(super) fn new(replay: &Replay, end: &DryRun) -> Self {
        let laid = replay.log.iter().find(|entry| matches!(entry.event, Event::MinesLaid(_)));
        let first_open = laid.or(replay.log.last()).map_or(0, |entry| entry.time);
        Self { first_open, duration: end.time(), latest: i64::MIN }
    }

    /// The time of the entry that has just been played.
    pub(super) fn time_of(&mut self, entry: &Entry, now: &DryRun) -> i64 {
        let time = signed(now.time().min(self.duration)) - signed(self.first_open.saturating_sub(entry.time));
        // The clock of a damaged log may run backwards, but that of a file must not.
        self.latest = self.latest.max(time);
        self.latest
    }
}

pub(super) fn signed(time: Millis) -> i64 {
    time.try_into().unwrap_or(i64::MAX)
}
