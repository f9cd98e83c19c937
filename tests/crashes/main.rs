//! Kills the game at random moments while it saves, and checks that every game shown as saved is there.
//!
//! The program starts itself again as the player, which is the whole app without a window. `scripts/endure` runs it.

#[path = "../harness/mod.rs"]
#[allow(dead_code, unused_imports, reason = "it needs only a part of the harness")]
mod harness;
mod migrations;
mod player;
mod transfers;

use std::{
    collections::HashSet,
    env, fs,
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use harness::{Setup, stored_games};

const USAGE: &str = "crashes alone|two-windows|full-disk|transfers|migrations KILLS FOLDER";
/// The longest wait between the player's first output and the kill. Saving a game takes a few milliseconds.
const MAX_KILL_DELAY_MS: u64 = 250;

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [scenario, number, folder] = &arguments[..] else { panic!("{USAGE}") };
    let (number, folder) = (number.parse().expect(USAGE), PathBuf::from(folder));
    match scenario.as_str() {
        "play" => player::play(number, folder),
        "alone" => kill_repeatedly(number, &folder, 1, false),
        "two-windows" => kill_repeatedly(number, &folder, 2, false),
        "full-disk" => kill_repeatedly(number, &folder, 1, true),
        "transfers" => transfers::kill_repeatedly(number, &folder),
        "migrations" => migrations::kill_repeatedly(number, &folder),
        _ => panic!("{USAGE}"),
    }
}

fn kill_repeatedly(kills: u64, folder: &Path, windows: u64, fills_disk: bool) {
    let mut rng = ChaCha8Rng::seed_from_u64(kills);
    let (mut shown, mut refusals) = (HashSet::new(), 0);
    for round in 0..kills {
        let filler = fills_disk.then(|| fill_disk(folder, 4096 * (round % 12)));
        let players: Vec<_> = (0..windows)
            .map(|window| {
                let (folder, delay) =
                    (folder.to_owned(), Duration::from_micros(rng.random_range(0..1000 * MAX_KILL_DELAY_MS)));
                thread::spawn(move || play_and_kill(round * windows + window, &folder, delay))
            })
            .collect();
        for line in players.into_iter().flat_map(|player| player.join().unwrap()) {
            refusals += u32::from(line == player::NOT_SAVING);
            shown.extend(line.strip_prefix(player::SAVED).map(str::to_owned));
        }
        filler.into_iter().for_each(|filler| fs::remove_file(filler).unwrap());
        check_store(folder, &shown, round);
    }
    assert!(!shown.is_empty() && (refusals > 0) == fills_disk, "{} saved, {refusals} refusals", shown.len());
    println!(
        "{kills} kills of {windows}: all {} games shown as saved are there; {refusals} said that they were not saving",
        shown.len()
    );
}

/// Fills the disk with a file until only `spare` bytes are free, and returns the file's path. The folder must be on a
/// small disk of its own.
fn fill_disk(folder: &Path, spare: u64) -> PathBuf {
    let path = folder.join("filler");
    let mut file = fs::File::create(&path).unwrap();
    let outcome = io::copy(&mut io::Read::take(io::repeat(1), 256 << 20), &mut file);
    assert_eq!(outcome.map_err(|error| error.kind()), Err(io::ErrorKind::StorageFull));
    file.set_len(file.metadata().unwrap().len().saturating_sub(spare)).unwrap();
    path
}

/// Starts a player, kills it after `delay`, and returns the lines that it printed.
fn play_and_kill(number: u64, folder: &Path, delay: Duration) -> Vec<String> {
    let mut command = Command::new(env::current_exe().unwrap());
    let mut player = command.args(["play", &number.to_string()]).arg(folder).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(player.stdout.take().unwrap()).lines().map(Result::unwrap);
    // Every second player gets as far as its first game, however slow the machine is.
    let first: Vec<String> = lines.by_ref().take(if number.is_multiple_of(2) { 2 } else { 1 }).collect();
    thread::sleep(delay);
    assert!(player.try_wait().unwrap().is_none(), "the player ended by itself");
    player.kill().unwrap();
    player.wait().unwrap();
    first.into_iter().chain(lines).collect()
}

/// Checks that the game starts without a complaint, and that the store has every game that was shown as saved.
fn check_store(folder: &Path, shown: &HashSet<String>, round: u64) {
    let mut setup = Setup::default();
    setup.launch.data_dir = Some(folder.into());
    let mut player = setup.open();
    assert!(!player.shows("OK"), "round {round}: {:?}", player.texts());
    // A game that was cut short has been resumed. Giving it up frees its slot.
    player.keys(&[KeyCode::F2]);
    drop(player);
    let whole = stored_games(folder).into_iter().filter(|game| game.log.is_some() && game.result["outcome"] == "won");
    let stored: HashSet<String> = whole.map(|game| format!("{} {}", game.size, game.result["time"])).collect();
    assert_eq!(shown.difference(&stored).collect::<Vec<_>>(), [""; 0], "lost in round {round}");
}
