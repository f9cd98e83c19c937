//! Adds other programs' replays to the history, many at a time.

mod dialog;
mod importer;
mod running;

use bevy::prelude::*;

pub(crate) use dialog::players_dialog;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {dialog::claim, importer::Importer};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(running::plugin);
}
