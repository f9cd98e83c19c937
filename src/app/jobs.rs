//! Runs the engine's long work a slice at a time, since the web has only one thread.

use std::time::Duration;

use bevy::platform::{cell::SyncCell, time::Instant};
use minefield::Job;

/// The length of a job's first slice. Nearly any job on the three standard levels ends within it.
const FIRST_SLICE: Duration = Duration::from_millis(40);
const LATER_SLICE: Duration = Duration::from_millis(20);
/// A job that nobody waits for takes slices too short to be felt.
const BACKGROUND_SLICE: Duration = Duration::from_millis(2);

/// A job that can be kept in a resource and advanced once an update. Its owner must ask for updates until it ends.
pub(crate) struct SlicedJob<T> {
    job: SyncCell<Job<T>>,
    next_slice: Duration,
    later_slice: Duration,
    progress: f32,
}

impl<T> SlicedJob<T> {
    pub(crate) fn new(job: Job<T>) -> Self {
        Self { job: SyncCell::new(job), next_slice: FIRST_SLICE, later_slice: LATER_SLICE, progress: 0.0 }
    }

    pub(crate) fn in_background(job: Job<T>) -> Self {
        Self { next_slice: BACKGROUND_SLICE, later_slice: BACKGROUND_SLICE, ..Self::new(job) }
    }

    /// Runs the job for one slice, and returns its result if it has finished. The caller must then drop the job.
    pub(crate) fn advance(&mut self) -> Option<T> {
        let deadline = Instant::now() + std::mem::replace(&mut self.next_slice, self.later_slice);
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
