//! Runs the engine's long work a slice at a time, since the web has only one thread.

use std::time::Duration;

use bevy::platform::{cell::SyncCell, time::Instant};
use minefield::Job;

/// This is enough for nearly any job on the three levels to end in the update that asked for it.
const FIRST_TURN: Duration = Duration::from_millis(40);
const LATER_TURNS: Duration = Duration::from_millis(20);

/// A job that can be kept in a resource and advanced once an update. Whoever keeps one must ask for updates until it ends.
pub(crate) struct SlicedJob<T> {
    job: SyncCell<Job<T>>,
    turn: Duration,
    progress: f32,
}

impl<T> SlicedJob<T> {
    pub(crate) fn new(job: Job<T>) -> Self {
        Self { job: SyncCell::new(job), turn: FIRST_TURN, progress: 0.0 }
    }

    /// Works for a few milliseconds. Drop the job once it has given its result.
    pub(crate) fn advance(&mut self) -> Option<T> {
        let deadline = Instant::now() + std::mem::replace(&mut self.turn, LATER_TURNS);
        let job = self.job.get();
        loop {
            let result = job.advance();
            if result.is_some() || Instant::now() >= deadline {
                self.progress = job.progress();
                return result;
            }
        }
    }

    pub(crate) fn progress(&self) -> f32 {
        self.progress
    }
}
