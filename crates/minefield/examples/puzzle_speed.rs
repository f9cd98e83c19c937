//! Times the generation of puzzles for `scripts/benchmark`. It prints a line of JSON, in seconds, for each topic.

use std::time::Instant;

use minefield::{
    coach::Pattern,
    puzzle::{self, PuzzleTopic},
};

const PUZZLES: u64 = 300;

fn main() {
    let others = [
        ("mixed", PuzzleTopic::Mixed),
        ("reduction", PuzzleTopic::Reduction),
        ("no-safe-cell", PuzzleTopic::NoSafeCell),
        ("50/50", PuzzleTopic::FiftyFifty),
        ("safest-guess", PuzzleTopic::SafestGuess),
    ];
    for (name, topic) in Pattern::ALL.iter().map(|&pattern| (pattern.id(), PuzzleTopic::Pattern(pattern))).chain(others)
    {
        let (mut times, mut ratings) = (Vec::new(), Vec::new());
        for seed in 0..PUZZLES {
            let start = Instant::now();
            // The wanted ratings run from 600 to 2,400, so many lie beyond the pattern and use up the whole budget.
            ratings.push(puzzle::generate(topic, 600 + 6 * seed as u32, seed).finish().rating);
            times.push(start.elapsed().as_secs_f64());
        }
        times.sort_by(f64::total_cmp);
        ratings.sort_unstable();
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        let range = [ratings[0], ratings[ratings.len() - 1]];
        println!(r#"{{"theme": "{name}", "median": {median:.5}, "worst": {worst:.5}, "ratings": {range:?}}}"#);
    }
}
