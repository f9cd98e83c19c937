//! `minefield autoplay`: how often the solver wins.

use std::{fmt, num::NonZeroU64, time::Instant};

use clap::Args;
use minefield::solver::{AutoplayResult, autoplay, autoplay_fair};
use serde::Serialize;

use crate::{
    failure::Failure,
    options::{BoardOptions, Threads},
    output::Output,
    parallel, progress,
};

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    board: BoardOptions,
    /// Make forced guesses safe, by drawing the covered cells again
    #[arg(long)]
    fair: bool,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "1000")]
    games: NonZeroU64,
    /// The seed of the first board; each further board takes the next
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

pub(crate) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let (size, first_click, games) = (options.board.size()?, options.board.first_click(), options.games.get());
    let started = Instant::now();
    let bar = progress::bar(games);
    let mut wins = 0;
    let start_game = if options.fair { autoplay_fair } else { autoplay };
    let play = |game| start_game(size, first_click, options.seed.wrapping_add(game)).finish();
    parallel::map_in_order(games, options.threads.count(), play, |outcome| {
        wins += u64::from(outcome == AutoplayResult::Won);
        bar.inc(1);
        Ok(())
    })?;
    drop(bar);
    let seconds = started.elapsed().as_secs_f64();
    Ok(output.print(&Tally { games, wins, interval: interval(wins, games), seconds })?)
}

#[derive(Serialize)]
struct Tally {
    games: u64,
    wins: u64,
    interval: [f64; 2],
    seconds: f64,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { games, wins, interval, seconds } = *self;
        let rate = 100.0 * wins as f64 / games as f64;
        let [low, high] = interval.map(|end| 100.0 * end);
        write!(f, "Won {wins} of {games} in {seconds:.1} s: {rate:.2}% (95% interval {low:.2}% to {high:.2}%)")
    }
}

/// Wilson's 95% interval for the win rate, which stays sound for few games and for rates near 0 or 1.
fn interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let lower_end = |hits: u64| {
        let (hits, games) = (hits as f64, games as f64);
        let spread = Z * (hits * (games - hits) / games + Z * Z / 4.0).sqrt();
        ((hits + Z * Z / 2.0 - spread) / (games + Z * Z)).max(0.0)
    };
    [lower_end(wins), 1.0 - lower_end(games - wins)]
}

#[cfg(test)]
mod tests {
    use super::interval;

    #[test]
    fn the_interval_is_wilsons() {
        let in_thousandths = |wins, games| interval(wins, games).map(|end| (end * 1000.0).round());
        assert_eq!(in_thousandths(50, 100), [404.0, 596.0]);
        assert_eq!(interval(0, 10)[0], 0.0);
        assert_eq!(interval(10, 10)[1], 1.0);
        assert_eq!(in_thousandths(10, 10)[0], 722.0);
    }
}
