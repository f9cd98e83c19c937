//! Times the engine for `scripts/benchmark`. It prints a line of JSON for each file, with the seconds and the answer.
//!
//! A `.mine` file gets the odds of its covered cells, and a replay its time, 3BV, solved 3BV and clicks.

use std::{
    error::Error,
    fs,
    hint::black_box,
    path::Path,
    time::{Duration, Instant},
};

use minefield::{
    formats::mine,
    replay::{self, Format},
    solver,
};

type AutoplayResult<T> = Result<T, Box<dyn Error>>;

fn main() -> AutoplayResult<()> {
    let mut arguments = std::env::args().skip(1);
    let rounds: u32 = arguments.next().ok_or("usage: measure ROUNDS FILE...")?.parse()?;
    let paths: Vec<String> = arguments.collect();
    // Each round goes through all the files, so that the processor's caches and branch predictor cannot learn one.
    let mut runs = Vec::new();
    for _ in 0..rounds {
        runs.push(paths.iter().map(|path| measure(Path::new(path))).collect::<AutoplayResult<Vec<_>>>()?);
    }
    for file in 0..paths.len() {
        // The fastest round is the one that nothing interrupted.
        let Run { time, answer } =
            runs.iter().map(|round| &round[file]).min_by_key(|run| run.time).ok_or("no rounds")?;
        println!(r#"{{"seconds": {}, "answer": {answer:?}}}"#, time.as_secs_f64());
    }
    Ok(())
}

struct Run {
    time: Duration,
    answer: Vec<f64>,
}

fn measure(path: &Path) -> AutoplayResult<Run> {
    let file = fs::read(path)?;
    match path.extension().and_then(|extension| Format::from_extension(extension.to_str()?)) {
        Some(format) => timed(|| {
            let game = replay::read(format, &file)?.statistics();
            let counts = [game.bbbv, game.solved_bbbv, game.clicks.left, game.clicks.right, game.clicks.double];
            Ok([game.time as f64].into_iter().chain(counts.map(f64::from)).collect())
        }),
        None => {
            let position = mine::read(&file)?;
            timed(|| {
                let analysis = solver::analyse(&position).finish()?;
                Ok(position.size().cells().filter_map(|cell| analysis.probability(cell)).collect())
            })
        }
    }
}

fn timed(work: impl FnOnce() -> AutoplayResult<Vec<f64>>) -> AutoplayResult<Run> {
    let start = Instant::now();
    let answer = black_box(work()?);
    Ok(Run { time: start.elapsed(), answer })
}
