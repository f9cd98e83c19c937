//! Wins game after game, and prints each that the window shows as saved.

use std::path::PathBuf;

use bevy::prelude::*;
use minesweeper::GameState;

use crate::harness::Setup;

pub const SAVED: &str = "saved ";
pub const NOT_SAVING: &str = "not saving";

/// Plays until it is killed. Each player has its own board size and each game its own time, so the two identify a game.
pub fn play(number: u64, folder: PathBuf) -> ! {
    let (columns, rows) = (10 + number % 25, 4 + number / 25);
    let size = format!("{columns}x{rows}x{}", columns * rows - 7);
    let mut setup = Setup::default().size(&size);
    setup.launch.data_dir = Some(folder);
    let mut player = setup.open();
    println!("started");
    let mut has_reported_failure = false;
    for time in 1.. {
        player.keys(&[KeyCode::Escape, KeyCode::Escape, KeyCode::F2]);
        player.click(0, 0);
        if player.state() != GameState::Playing {
            continue;
        }
        player.wait(time);
        player.open_all_safe_cells();
        while !player.shows("Saved") && !player.window().title.contains(NOT_SAVING) {
            player.app.update();
        }
        if player.shows("Saved") {
            println!("{SAVED}{size} {time}");
        } else if !std::mem::replace(&mut has_reported_failure, true) {
            println!("{NOT_SAVING}");
        }
    }
    unreachable!("it plays until it is killed")
}
