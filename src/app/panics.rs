//! Catches a panic quietly, for the libraries that report failure in no other way.

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

thread_local! {
        /// Whether this thread is inside [`catch`], where a panic is not printed.
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`. If it panics, nothing is printed and the result is `None`.
pub(crate) fn catch<T>(work: impl FnOnce() -> T) -> Option<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let previous_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_CATCHING.get() {
                previous_hook(info);
            }
        }));
    });
    let was_catching = IS_CATCHING.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    outcome.ok()
}
