//! `minefield puzzle`: positions to train on.

use std::fmt;

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use minefield::{
    coach::Pattern,
    formats::mine,
    puzzle::{self, Puzzle, PuzzleTopic},
};
use serde::Serialize;

use crate::{
    failure::Failure,
    options::SeedSeries,
    output::{Coordinates, Output},
    progress,
};

/// The ratings that the puzzles are spread over. The seed picks one.
const LOWEST_RATING: u64 = 800;
const RATING_RANGE: u64 = 1500;
/// A step through the range that gives neighbouring seeds unlike ratings.
const RATING_STEP: u64 = 577;

#[derive(Args)]
pub(crate) struct Options {
    /// Only puzzles that this pattern solves, and nothing simpler [default: mixed, and some have no safe cell]
    #[arg(long, value_name = "ID", value_parser = pattern_parser())]
    pattern: Option<Pattern>,
    #[command(flatten)]
    series: SeedSeries,
}

fn pattern_parser() -> impl TypedValueParser<Value = Pattern> {
    PossibleValuesParser::new(Pattern::ALL.iter().map(|pattern| pattern.id()))
        .try_map(|id| Pattern::from_id(&id).ok_or("no such pattern"))
}

pub(crate) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let (topic, first_seed) =
        (options.pattern.map_or(PuzzleTopic::Mixed, PuzzleTopic::Pattern), options.series.first_seed());
    let bar = progress::bar(options.series.count);
    for seed in (0..options.series.count).map(|number| first_seed.wrapping_add(number)) {
        let rating = LOWEST_RATING + seed % RATING_RANGE * RATING_STEP % RATING_RANGE;
        let puzzle = puzzle::generate(topic, rating as u32, seed).finish();
        bar.inc(1);
        bar.suspend(|| output.print(&Report::new(&puzzle, seed)))?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Report {
    rows: Vec<String>,
    mines: u32,
    pattern: Option<&'static str>,
    rating: u32,
    safe: Vec<Coordinates>,
    seed: u64,
    #[serde(skip)]
    text: String,
}

impl Report {
    fn new(puzzle: &Puzzle, seed: u64) -> Self {
        let text = mine::write(puzzle.board.position());
        Self {
            rows: text.lines().skip(1).map(String::from).collect(),
            mines: puzzle.board.layout().size().mines(),
            pattern: puzzle.pattern().map(Pattern::id),
            rating: puzzle.rating,
            safe: puzzle.safe.iter().copied().map(Coordinates::from).collect(),
            seed,
            text,
        }
    }
}

/// The answer is a comment under the position, so that `solve` reads the whole output.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let safe: Vec<String> = self.safe.iter().map(Coordinates::to_string).collect();
        write!(f, "{}\nseed {}, rating {}, ", self.text.trim_end(), self.seed, self.rating)?;
        match self.pattern {
            Some(pattern) => writeln!(f, "pattern {pattern}, safe: {}", safe.join(", ")),
            None => writeln!(f, "no cell is safe"),
        }
    }
}
