//! A backup or a restore that runs on a thread of its own.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

use crate::app::Phrase;

/// Dropping it waits for the work to end, so that closing the window cuts nothing short.
pub(crate) struct Transfer<T> {
    thread: Option<JoinHandle<Result<T, Phrase>>>,
    progress: Arc<TransferProgress>,
}

#[derive(Default)]
pub(super) struct TransferProgress {
    share_bits: AtomicU32,
    should_stop: AtomicBool,
}

impl TransferProgress {
    /// Notes the share of the work that is done, and returns whether to go on.
    pub(super) fn reach(&self, share: f32) -> bool {
        self.share_bits.store(share.to_bits(), Relaxed);
        !self.should_stop.load(Relaxed)
    }
}

impl<T: Send + 'static> Transfer<T> {
    pub(super) fn spawn(work: impl FnOnce(&TransferProgress) -> Result<T, Phrase> + Send + 'static) -> Self {
        let progress = Arc::<TransferProgress>::default();
        let shared = progress.clone();
        Self { thread: Some(thread::spawn(move || work(&shared))), progress }
    }

    /// The share of the work that is done, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        f32::from_bits(self.progress.share_bits.load(Relaxed)).min(1.0)
    }

    /// Asks the work to end early. Its outcome then says what was left undone.
    pub(crate) fn stop(&mut self) {
        self.progress.should_stop.store(true, Relaxed);
    }

    /// Returns the outcome once, when the work has ended and is on the disk.
    pub(crate) fn advance(&mut self) -> Option<Result<T, Phrase>> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}

impl<T> Drop for Transfer<T> {
    fn drop(&mut self) {
        self.thread.take().map(JoinHandle::join);
    }
}
