//! The Minesweeper engine without a window.

mod autoplay;
mod campaign;
mod convert;
mod failure;
mod fitting;
mod folders;
mod game_file;
mod generate;
mod options;
mod output;
mod parallel;
mod picture_file;
mod progress;
mod puzzle;
mod read;
mod review;
mod shape;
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
    Generate(generate::Options),
    /// Find the safe cells, the mines and the odds in positions and screenshots
    Solve(solve::Options),
    /// Read the position in a screenshot of any Minesweeper
    Read(read::Options),
    /// Give the polygon and the neighbours of every cell
    Shape(shape::Options),
    /// Make positions to train on
    Puzzle(puzzle::Options),
    /// List the campaign's boards
    Campaign,
    /// Let the solver play, and count its wins
    Autoplay(autoplay::Options),
    /// Give the figures of replays and boards
    Stats(stats::Options),
    /// Find the guesses and the wrong flags in replays
    Review(review::Options),
    /// Write a replay or a board in another format
    Convert(convert::Options),
}

fn main() -> ExitCode {
    let program = Program::parse();
    let output = if program.json { Output::Json } else { Output::Text };
    let outcome = match program.command {
        Command::Generate(options) => generate::run(&options, output),
        Command::Solve(options) => solve::run(&options, output),
        Command::Read(options) => read::run(&options, output),
        Command::Shape(options) => shape::run(&options, output),
        Command::Puzzle(options) => puzzle::run(&options, output),
        Command::Campaign => campaign::run(output),
        Command::Stats(options) => stats::run(&options, output),
        Command::Review(options) => review::run(&options, output),
        Command::Convert(options) => convert::run(&options),
        Command::Autoplay(options) => autoplay::run(&options, output),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
