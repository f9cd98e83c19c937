//! Minesweeper on Bevy. `docs/developers/architecture.md` has a tour of the code.
//!
//! [`run`] is the program. The rest of what is public lets a test drive the game without a window.

mod app;
mod audio;
mod board;
mod board_view;
#[cfg(feature = "dev")]
mod dev;
mod drawing;
mod features;
mod game;
mod hud;
mod input;
mod layout;
mod locale;
mod platform;
mod speech;
mod storage;
mod theme;
mod ui;

use bevy::prelude::*;

pub use app::{Clock, Host, Launch, LaunchLanguage, TextPasted};
pub use board::{AdjacentCount, Board, CellIndex, CellState, Content, Dice, GameState, Live, OnScreen, Play, Position};
pub use board_view::CellSprite;
pub use platform::run;

/// The whole game. Add it after Bevy's default plugins.
pub struct GamePlugin(pub Launch);

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.0.clone()).add_plugins((
            app::plugin,
            board::plugin,
            locale::plugin,
            theme::plugin,
            drawing::plugin,
            layout::plugin,
            board_view::plugin,
            hud::plugin,
            ui::plugin,
            input::plugin,
            speech::plugin,
            audio::plugin,
            game::plugin,
            features::plugin,
            #[cfg(feature = "dev")]
            dev::plugin,
        ));
    }
}
