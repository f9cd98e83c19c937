//! Times the reading of pictures, without their decoding. For each it prints the seconds in all, and of the longest slice.

use std::{env, error::Error, fs, time::Instant};

const ROUNDS: usize = 5;

fn main() -> Result<(), Box<dyn Error>> {
    for path in env::args().skip(1) {
        let picture = picture_reader::decode(&fs::read(&path)?)?;
        // The slices are the same in every round, so each counts with its best time, which other programs disturb least.
        let mut best = slices(&picture);
        for _ in 1..ROUNDS {
            best.iter_mut().zip(slices(&picture)).for_each(|(best, seconds)| *best = best.min(seconds));
        }
        println!("{} {}", best.iter().sum::<f64>(), best.iter().copied().fold(0.0, f64::max));
    }
    Ok(())
}

fn slices(picture: &picture_reader::Picture) -> Vec<f64> {
    let (mut job, mut seconds) = (picture_reader::read(picture), Vec::new());
    loop {
        let start = Instant::now();
        let is_done = job.advance().is_some();
        seconds.push(start.elapsed().as_secs_f64());
        if is_done {
            return seconds;
        }
    }
}
