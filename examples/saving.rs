//! Measures the save of the game in play, in the whole app without a window. It prints a line of JSON for
//! `scripts/benchmark`. The argument is the game's length in seconds.

#[path = "../tests/harness/mod.rs"]
#[allow(dead_code, unused_imports, reason = "it needs only a part of the harness")]
mod harness;

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use serde_json::json;

use harness::{Player, Setup};

const MEASURED_SECONDS: u32 = 100;
const MOVES_PER_SECOND: u16 = 20;
/// Saves that queue up are written as one, so each is given this long to reach the disk.
const TIME_TO_WRITE: Duration = Duration::from_millis(50);

fn main() {
    let length: u32 = std::env::args().nth(1).and_then(|seconds| seconds.parse().ok()).expect("SECONDS");
    let mut setup = Setup::default().size("expert");
    setup.launch.seed = Some(1);
    let mut player = setup.open();
    player.click(12, 8);
    (0..length).for_each(|_| play_for_a_second(&mut player));
    thread::sleep(20 * TIME_TO_WRITE);

    let (bytes_before, mut time) = (bytes_written(), Duration::ZERO);
    for _ in 0..MEASURED_SECONDS {
        let start = Instant::now();
        play_for_a_second(&mut player);
        time += start.elapsed();
        thread::sleep(TIME_TO_WRITE);
    }
    let bytes = (bytes_written() - bytes_before) / u64::from(MEASURED_SECONDS);
    println!("{}", json!({"seconds": (time / MEASURED_SECONDS).as_secs_f64(), "bytes": bytes}));
}

fn play_for_a_second(player: &mut Player) {
    (0..MOVES_PER_SECOND).for_each(|column| player.point_at(column, 3));
    player.wait(1000);
}

/// All that this process has written so far, as Linux counts it.
fn bytes_written() -> u64 {
    let counts = fs::read_to_string("/proc/self/io").expect("Linux's counts of input and output");
    counts.lines().find_map(|line| line.strip_prefix("wchar: ")?.parse().ok()).expect("a count of written bytes")
}
