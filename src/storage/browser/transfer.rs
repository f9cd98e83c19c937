//! A backup or a restore in a browser, which has one thread. It does a part of the work in each update.

use crate::app::Phrase;

pub(crate) struct Transfer<T> {
    steps: Box<dyn Steps<T>>,
    is_stopped: bool,
}

pub(super) trait Steps<T> {
    fn progress(&self) -> f32;

    /// Returns `Ok(None)` while there is more to do.
    fn step(&mut self) -> Result<Option<T>, Phrase>;

    /// Says what is left undone if the work ends here.
    fn describe_stop(&self) -> Phrase;
}

impl<T> Transfer<T> {
    pub(super) fn of(steps: impl Steps<T> + 'static) -> Self {
        Self { steps: Box::new(steps), is_stopped: false }
    }

    /// The share of the work that is done, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.steps.progress()
    }

    /// Asks the work to end early. Its outcome then says what was left undone.
    pub(crate) fn stop(&mut self) {
        self.is_stopped = true;
    }

    /// Does some of the work, and returns the outcome when it has ended and is stored.
    pub(crate) fn advance(&mut self) -> Option<Result<T, Phrase>> {
        if self.is_stopped { Some(Err(self.steps.describe_stop())) } else { self.steps.step().transpose() }
    }
}
