//! The program `minesweeper`.

// No console window opens beside the game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    minesweeper::run()
}
