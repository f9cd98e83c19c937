//! Measures the saves of the game in play, in the whole app without a window. It prints a line of JSON for
//! `scripts/benchmark`. The argument is the game's length in seconds.

#[path = "../tests/harness/mod.rs"]
#[allow(dead_code, unused_imports, reason = "it needs only a part of the harness")]
mod harness;

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use harness::{Player, Setup};

const REPEATS: u32 = 200;
const POINTER_MOVES_PER_SECOND: u16 = 20;
const POLL_INTERVAL: Duration = Duration::from_micros(50);

fn main() {
    let length: u32 = std::env::args().nth(1).and_then(|seconds| seconds.parse().ok()).expect("SECONDS");
    let mut setup = Setup::default().size("expert");
    setup.launch.seed = Some(1);
    let mut player = setup.open();
    player.click(12, 8);
    (0..length).for_each(|_| play_for_a_second(&mut player));
    let covered = player.tiles().split(' ').next().and_then(|row| row.find('H')).expect("a covered cell") as u16;
    let second = measure(|| play_for_a_second(&mut player));
    let a_move = measure(|| {
        (0..POINTER_MOVES_PER_SECOND / 2).for_each(|column| player.point_at(column, 3));
        player.flag(covered, 0);
    });
    println!("{}", json!({"second": second, "move": a_move}));
}

fn play_for_a_second(player: &mut Player) {
    (0..POINTER_MOVES_PER_SECOND).for_each(|column| player.point_at(column, 3));
    player.wait(1000);
}

/// The mean cost of one update and its save: the seconds in the frame, the seconds from the frame's start until the
/// save is on the disk, the other threads' seconds on a processor, and the bytes written.
fn measure(mut update: impl FnMut()) -> Value {
    wait_for_saves();
    let (bytes_before, work_before) = (bytes_written(), work_of_other_threads());
    let (mut frame, mut saved) = (Duration::ZERO, Duration::ZERO);
    for _ in 0..REPEATS {
        let start = Instant::now();
        update();
        frame += start.elapsed();
        // Saves that queue up would be written as one.
        wait_for_saves();
        saved += start.elapsed();
    }
    let mean = |total: Duration| (total / REPEATS).as_secs_f64();
    json!({
        "frame": mean(frame),
        "saved": mean(saved),
        "thread": mean(work_of_other_threads() - work_before),
        "bytes": (bytes_written() - bytes_before) / u64::from(REPEATS),
    })
}

/// This file of each other thread, as Linux reports it.
fn of_other_threads(file: &str) -> impl Iterator<Item = String> {
    let threads = fs::read_dir("/proc/self/task").expect("Linux's list of threads").flatten();
    let others = threads.map(|thread| thread.path()).filter(|path| !path.ends_with(std::process::id().to_string()));
    others.filter_map(move |path| fs::read_to_string(path.join(file)).ok())
}

/// A thread that saves is running or waits for the disk. One that waits for work is asleep.
fn wait_for_saves() {
    while of_other_threads("stat").any(|state| !state.contains(") S ")) {
        thread::sleep(POLL_INTERVAL);
    }
}

fn work_of_other_threads() -> Duration {
    of_other_threads("schedstat")
        .filter_map(|times| times.split(' ').next()?.parse().ok())
        .map(Duration::from_nanos)
        .sum()
}

/// All that this process has written so far, as Linux counts it.
fn bytes_written() -> u64 {
    let counts = fs::read_to_string("/proc/self/io").expect("Linux's counts of input and output");
    counts.lines().find_map(|line| line.strip_prefix("wchar: ")?.parse().ok()).expect("a count of written bytes")
}
