//! Runs work on several threads, and delivers the results in order.

use std::{num::NonZeroUsize, sync::mpsc, thread};

use crate::failure::Failure;

/// How many results a thread may be ahead, so that one slow item does not idle the others.
const MAX_RESULTS_AHEAD: usize = 256;

/// Passes `work(0)` to `work(count - 1)` to `consume`, in that order and on this thread. It stops when `consume` fails.
pub(crate) fn map_in_order<T: Send>(
    count: u64,
    threads: NonZeroUsize,
    work: impl Fn(u64) -> T + Sync,
    consume: impl FnMut(T) -> Result<(), Failure>,
) -> Result<(), Failure> {
    thread::scope(|scope| {
        let start_worker = |first: usize| {
            let (sender, receiver) = mpsc::sync_channel(MAX_RESULTS_AHEAD);
            let mut results = (first as u64..count).step_by(threads.get()).map(&work);
            // Sending fails once the receiver is dropped, which ends the worker.
            scope.spawn(move || results.try_for_each(|result| sender.send(result)).is_ok());
            receiver
        };
        let workers: Vec<_> = (0..threads.get()).map(start_worker).collect();
        workers.iter().cycle().map_while(|worker| worker.recv().ok()).try_for_each(consume)
    })
}
