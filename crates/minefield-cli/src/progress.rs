//! A progress bar on standard error, drawn only at a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar that counts to `length`, and leaves nothing behind when dropped. Print inside its `suspend`.
pub(crate) fn bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left").expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}
