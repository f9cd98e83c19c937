//! A progress bar on standard error, drawn only at a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use minefield::Job;

/// Work of up to this many slices, each about a millisecond, is too short to need a spinner.
const QUIET_SLICES: u32 = 300;

/// Creates a bar that counts to `length`, and clears itself when dropped. Other output belongs inside its `suspend`.
pub(crate) fn bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left").expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Finishes a job, with a spinner once it takes long.
pub(crate) fn wait_for<T>(job: Job<T>) -> T {
    let spinner = || ProgressBar::new_spinner().with_message("Working").with_finish(ProgressFinish::AndClear);
    finish(job, spinner, |spinner, _| spinner.tick())
}

/// Finishes a job that reports its progress, with a bar once it takes long.
pub(crate) fn wait_with_bar<T>(job: Job<T>) -> T {
    finish(job, || bar(100), |bar, progress| bar.set_position((100.0 * progress) as u64))
}

fn finish<T>(mut job: Job<T>, create: impl FnOnce() -> ProgressBar, update: impl Fn(&ProgressBar, f32)) -> T {
    if let Some(result) = (0..QUIET_SLICES).find_map(|_| job.advance()) {
        return result;
    }
    let indicator = create();
    loop {
        update(&indicator, job.progress());
        if let Some(result) = job.advance() {
            return result;
        }
    }
}
