//! Minesweeper on Bevy. `docs/architecture.md` has the map.
//!
//! [`run`] is the program. The rest of what is public lets a test drive the game without a window.

mod actions;
mod board;
mod clock;
mod coach;
mod files;
mod history;
mod input;
mod jobs;
mod keymap;
mod launch;
mod menus;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod notices;
#[cfg(target_arch = "wasm32")]
mod page;
#[cfg(not(target_arch = "wasm32"))]
mod panics;
mod records;
mod schedule;
mod settings;
mod sharing;
mod sound;
mod speech;
mod statistics;
mod storage;
mod texts;
mod theme;
mod view;
mod viewer;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::prelude::*;

pub use board::{AdjacentCount, CellState, Content, GameState, Position};
pub use clock::Clock;
pub use launch::{Host, Launch};
#[cfg(not(target_arch = "wasm32"))]
pub use native::run;
#[cfg(target_arch = "wasm32")]
pub use web::run;

/// The whole game. Add it after Bevy's default plugins.
pub struct GamePlugin(pub Launch);

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.0.clone()).add_plugins((
            schedule::plugin,
            clock::plugin,
            notices::plugin,
            history::plugin,
            storage::plugin,
            (texts::plugin, theme::plugin),
            board::plugin,
            view::plugin,
            actions::plugin,
            coach::plugin,
            sharing::plugin,
            (statistics::plugin, files::plugin, viewer::plugin),
            menus::plugin,
            input::plugin,
            (speech::plugin, sound::plugin),
        ));
    }
}
