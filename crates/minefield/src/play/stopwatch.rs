//! A game's clock. The caller passes in the current time, because the engine reads no clock.

use crate::Millis;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stopwatch {
    accumulated: Millis,
    running_since: Option<Millis>,
}

impl Stopwatch {
    pub(crate) fn start(&mut self, now: Millis) {
        self.running_since.get_or_insert(now);
    }

    pub(crate) fn stop(&mut self, now: Millis) {
        self.accumulated = self.elapsed(now);
        self.running_since = None;
    }

    pub(crate) fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub(crate) fn elapsed(self, now: Millis) -> Millis {
        let current_run = self.running_since.map_or(0, |since| now.saturating_sub(since));
        self.accumulated.saturating_add(current_run)
    }
}
