//! Times the search for the fewest clicks for `scripts/benchmark`. It prints a line of JSON for each board.
//!
//! The arguments are a size, a first seed and a count. The boards are those of
//! `minefield generate --first-click safe --start 0,0` with the same three. Times are in seconds.

use std::{
    env,
    error::Error,
    time::{Duration, Instant},
};

use minefield::{Cell, FirstClick, Layout, Size};

fn main() -> Result<(), Box<dyn Error>> {
    let [size, seed, count] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("the arguments are SIZE SEED COUNT".into());
    };
    let (size, first_seed, count): (Size, u64, u64) = (size.parse()?, seed.parse()?, count.parse()?);
    for seed in first_seed..first_seed + count {
        let layout = Layout::deal(size, FirstClick::Safe, Cell::new(0, 0), seed);
        let (mut job, mut slices) = (layout.fewest_clicks(), Vec::new());
        let fewest = loop {
            let start = Instant::now();
            let result = job.advance();
            slices.push(start.elapsed());
            if let Some(fewest) = result {
                break fewest;
            }
        };
        let seconds = slices.iter().sum::<Duration>().as_secs_f64();
        let longest_slice = slices.iter().max().map_or(0.0, Duration::as_secs_f64);
        let (bbbv, zini, clicks, is_exact) =
            (layout.bbbv(), layout.zini().finish(), fewest.moves.len(), fewest.is_exact);
        print!(r#"{{"seed": {seed}, "bbbv": {bbbv}, "zini": {zini}, "clicks": {clicks}, "is_exact": {is_exact}, "#);
        println!(r#""seconds": {seconds:.5}, "slices": {}, "longest_slice": {longest_slice:.5}}}"#, slices.len());
    }
    Ok(())
}
