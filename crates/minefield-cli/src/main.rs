//! The Minesweeper engine without a window.

mod autoplay;
mod convert;
mod failure;
mod flags;
mod game_file;
mod generate;
mod output;
mod parallel;
mod progress;
mod solve;
mod stats;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::{failure::Failure, output::Output};

/// The Minesweeper engine without a window.
#[derive(Parser)]
#[command(name = "minefield", version)]
struct Program {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make boards, ordinary or without a guess
    Generate(generate::Flags),
    /// Find the safe cells, the mines and the odds in positions
    Solve(solve::Flags),
    /// Let the solver play, and count its wins
    Autoplay(autoplay::Flags),
    /// Give the figures of replays and boards
    Stats(stats::Flags),
    /// Write a replay or a board in another format
    Convert(convert::Flags),
}

fn main() -> ExitCode {
    let program = Program::parse();
    let output = if program.json { Output::Json } else { Output::Text };
    let outcome = match program.command {
        Command::Generate(flags) => generate::run(&flags, output),
        Command::Solve(flags) => solve::run(&flags, output),
        Command::Stats(flags) => stats::run(&flags, output),
        Command::Convert(flags) => convert::run(&flags),
        Command::Autoplay(flags) => autoplay::run(&flags, output),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
