//! The Minesweeper engine without a window.

mod autoplay;
mod failure;
mod flags;
mod generate;
mod output;
mod parallel;
mod progress;
mod solve;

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
}

fn main() -> ExitCode {
    let program = Program::parse();
    let output = if program.json { Output::Json } else { Output::Text };
    let outcome = match program.command {
        Command::Generate(flags) => generate::run(&flags, output),
        Command::Solve(flags) => solve::run(&flags, output),
        Command::Autoplay(flags) => autoplay::run(&flags, output),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
