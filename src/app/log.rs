//! Writes a line to the log that a player can send with a fault report.

/// The desktop program keeps the lines with this target off the terminal.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) const LOG_TARGET: &str = "game";

/// The line must hold nothing private that the player has not been shown.
pub(crate) fn log(line: &str) {
    // The web build leaves out all of `tracing` below errors.
    #[cfg(target_arch = "wasm32")]
    super::page::log(line);
    #[cfg(not(target_arch = "wasm32"))]
    bevy::log::info!(target: LOG_TARGET, "{line}");
}
