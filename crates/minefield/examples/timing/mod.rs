//! Processor times on Linux, and clock times elsewhere. Several examples share this module.

use std::{
    fs,
    hint::black_box,
    thread,
    time::{Duration, Instant},
};

/// The least time that the work takes in so many rounds.
pub fn fastest<T>(rounds: usize, mut work: impl FnMut() -> T) -> Duration {
    let timed = |_| {
        let (used_before, start) = (processor_time(), Instant::now());
        black_box(work());
        let elapsed = start.elapsed();
        processor_time().zip(used_before).map_or(elapsed, |(used, used_before)| used - used_before)
    };
    (0..rounds).map(timed).min().unwrap_or_default()
}

/// The processor time that the program has used, if the system tells.
fn processor_time() -> Option<Duration> {
    // Linux brings the figure up to date only when its scheduler runs.
    thread::yield_now();
    let nanoseconds = fs::read_to_string("/proc/self/schedstat").ok()?.split(' ').next()?.parse().ok()?;
    (nanoseconds > 0).then(|| Duration::from_nanos(nanoseconds))
}

/// The median and the worst of the times, as JSON in seconds.
pub fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let seconds = |time: Option<&Duration>| time.map_or(0.0, Duration::as_secs_f64);
    format!(r#"{{"median": {:.7}, "worst": {:.7}}}"#, seconds(times.get(times.len() / 2)), seconds(times.last()))
}
