//! Minesweeper on Bevy. `docs/architecture.md` has the map.
//!
//! [`run`] is the program. The rest of what is public lets a test drive the game without a window.

mod actions;
mod board;
mod clock;
mod input;
mod launch;
mod menus;
mod native;
mod notices;
mod panics;
mod records;
mod schedule;
mod settings;
mod storage;
mod texts;
mod view;

use bevy::prelude::*;

pub use board::{AdjacentCount, CellState, Content, GameState, Position};
pub use clock::Clock;
pub use launch::Launch;
pub use native::run;

/// The whole game. Add it after Bevy's default plugins.
pub struct GamePlugin(pub Launch);

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.0.clone()).add_plugins((
            schedule::plugin,
            clock::plugin,
            notices::plugin,
            storage::plugin,
            settings::plugin,
            board::plugin,
            view::plugin,
            actions::plugin,
            menus::plugin,
            input::plugin,
        ));
    }
}
