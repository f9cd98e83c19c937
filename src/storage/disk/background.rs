//! A thread that takes requests, and finishes them before the game ends.

use std::{
    sync::mpsc::{Receiver, Sender, channel},
    thread::{self, JoinHandle},
};

/// The channel to the thread, and the thread's handle. The option is `None` only during `drop`.
pub(super) struct Background<T>(Option<(Sender<T>, JoinHandle<()>)>);

impl<T: Send + 'static> Background<T> {
    pub(super) fn spawn(serve: impl FnOnce(Receiver<T>) + Send + 'static) -> Self {
        let (requests, inbox) = channel();
        Self(Some((requests, thread::spawn(move || serve(inbox)))))
    }

    /// Queues the request. Returns `false` if the thread has ended.
    pub(super) fn send(&self, request: T) -> bool {
        self.0.as_ref().is_some_and(|(requests, _)| requests.send(request).is_ok())
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        if let Some((requests, thread)) = self.0.take() {
            drop(requests);
            thread.join().ok();
        }
    }
}
