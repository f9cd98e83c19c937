//! Runs the engine's long work a slice at a time, since the web has only one thread.

use std::time::Duration;

use bevy::platform::{cell::SyncCell, time::Instant};
use minefield::Job;

/// The length of a job's first slice. Nearly any job on the three standard levels ends within it.
const FIRST_SLICE: Duration = Duration::from_millis(40);
const LATER_SLICE: Duration = Duration::from_millis(20);

/// A job that can be kept in a resource and advanced once an update. Its owner must ask for updates until it ends.
pub(crate) struct SlicedJob<T> {
    job: SyncCell<Job<T>>,
    next_slice: Duration,
    progress: f32,
}

impl<T> SlicedJob<T> {
    pub(crate) fn new(job: Job<T>) -> Self {
        Self { job: SyncCell::new(job), next_slice: FIRST_SLICE, progress: 0.0 }
    }

    /// Runs the job for one slice, and returns its result if it has finished. The caller must then drop the job.
    pub(crate) fn advance(&mut self) -> Option<T> {
        let deadline = Instant::now() + std::mem::replace(&mut self.next_slice, LATER_SLICE);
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
