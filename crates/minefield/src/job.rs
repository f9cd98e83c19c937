//! Long computations that run a slice at a time, on one thread.
//!
//! Work is counted and never timed, so a result is the same on every machine however it is sliced.

use std::{
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicU32, AtomicU64, Ordering::Relaxed},
    },
    task::{Context, Poll, Waker},
};

/// The units of work in a slice. A unit takes some tens of nanoseconds, so a slice takes about a millisecond.
const UNITS_PER_SLICE: u64 = 20_000;

/// A computation under way. Dropping it cancels it.
#[must_use = "a job does nothing until it is advanced"]
pub struct Job<T> {
    future: Pin<Box<dyn Future<Output = T> + Send>>,
    meter: Meter,
}

impl<T> Job<T> {
    /// Makes a job of some work, which counts what it does on the meter that it is given.
    pub fn new<F: Future<Output = T> + Send + 'static>(work: impl FnOnce(Meter) -> F) -> Self {
        let meter = Meter::default();
        Self { future: Box::pin(work(meter.clone())), meter }
    }

    /// Does a slice of the work. Once it has returned the result, it must not be called again.
    pub fn advance(&mut self) -> Option<T> {
        match self.future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    /// Does all of the work.
    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }

    /// The progress from 0 to 1, which never falls. It stays at 0 for work that does not report any.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.meter.0.progress.load(Relaxed))
    }
}

/// Counts the work of one [`Job`].
#[derive(Clone, Default)]
pub struct Meter(Arc<MeterState>);

#[derive(Default)]
struct MeterState {
    spent: AtomicU64,
    progress: AtomicU32,
}

impl Meter {
    /// Counts units of work, and yields if they complete a slice. A unit takes some tens of nanoseconds.
    pub async fn spend(&self, units: u64) {
        let before = self.spent();
        self.0.spent.store(before + units, Relaxed);
        let mut must_yield = (before + units) / UNITS_PER_SLICE != before / UNITS_PER_SLICE;
        std::future::poll_fn(|_| if std::mem::take(&mut must_yield) { Poll::Pending } else { Poll::Ready(()) }).await;
    }

    /// Does another job as a part of this one.
    pub async fn run<T>(&self, mut job: Job<T>) -> T {
        loop {
            let before = job.meter.spent();
            let result = job.advance();
            self.spend(job.meter.spent() - before).await;
            if let Some(result) = result {
                return result;
            }
        }
    }

    pub(crate) fn spent(&self) -> u64 {
        self.0.spent.load(Relaxed)
    }

    pub(crate) fn report_progress(&self, progress: f32) {
        // Floats that are not negative sort as their bits do.
        self.0.progress.fetch_max(progress.clamp(0.0, 1.0).to_bits(), Relaxed);
    }
}
