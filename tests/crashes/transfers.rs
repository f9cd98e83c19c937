//! Kills restores and backups at random moments.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use serde_json::{Value, json};

/// Their replays fill several batches of a restore.
const GAMES: u64 = 5000;
const OLD_BACKUP: &[u8] = br#"{"minesweeper-backup": 1, "settings": {"name": "from before"}}"#;

pub fn kill_repeatedly(kills: u64, folder: &Path) {
    let (data, source, copy) = (folder.join("data"), folder.join("source.json"), folder.join("copy.json"));
    let backup = make_backup();
    fs::create_dir_all(folder).unwrap();
    fs::write(&source, backup.to_string()).unwrap();
    let game = |flag: &str, file: &Path| game_in(&data, flag, file);
    let (_, restore_time) = finish(game("--restore", &source));
    let (_, backup_time) = finish(game("--back-up", &copy));
    let whole = fs::read(&copy).unwrap();
    assert!(serde_json::from_slice::<Value>(&whole).unwrap() == backup);

    let mut rng = ChaCha8Rng::seed_from_u64(kills);
    let (mut half_restored, mut kept_old) = (0, 0);
    for round in 0..kills {
        fs::remove_dir_all(&data).unwrap();
        kill_after(game("--restore", &source), restore_time.mul_f64(rng.random()));
        let (said, _) = finish(game("--restore", &source));
        assert!(!said.contains("damaged"), "round {round}: {said}");
        half_restored += u32::from(said.contains("Games added: 0.") && !said.contains("Replays added: 0."));

        fs::write(&copy, OLD_BACKUP).unwrap();
        kill_after(game("--back-up", &copy), backup_time.mul_f64(rng.random()));
        let left = fs::read(&copy).unwrap();
        assert!(left == OLD_BACKUP || left == whole, "round {round}: half a backup");
        kept_old += u32::from(left == OLD_BACKUP);
        finish(game("--back-up", &copy));
        assert!(fs::read(&copy).unwrap() == whole, "round {round}: the store is not whole");
        assert!(!has_leftovers(folder) && !has_leftovers(&data), "round {round}: an unfinished file is left");
    }
    println!(
        "{kills} kills of a restore and of a backup: every restore was finished by the next, {half_restored} of them \
         from among the replays; {kept_old} backups left the old file, and the others the whole new one"
    );
}

pub fn game_in(data: &Path, flag: &str, file: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
    command.arg("--data-dir").arg(data).arg(flag).arg(file).env("LANG", "C");
    command
}

pub fn make_backup() -> Value {
    let ids = || (0..GAMES).map(|number| format!("{:016x}", number.wrapping_mul(0x9E37_79B9_7F4A_7C15)));
    let result = |id| json!({"game": {"id": id, "size": "30x16x99", "outcome": "won", "time": 99_000, "ended": 0}});
    let replays: Value = ids().map(|id| (id.clone(), id.repeat(450))).collect();
    json!({"minesweeper-backup": 1, "settings": {}, "history": ids().map(result).collect::<Value>(), "replays": replays})
}

/// Returns what the program said, and how long it took.
pub fn finish(mut command: Command) -> (String, Duration) {
    let start = Instant::now();
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    (String::from_utf8(output.stdout).unwrap(), start.elapsed())
}

pub fn kill_after(mut command: Command, delay: Duration) {
    let mut process = command.stdout(Stdio::null()).spawn().unwrap();
    thread::sleep(delay);
    process.kill().unwrap();
    process.wait().unwrap();
}

/// The next backup to the folder removes the unfinished file that a killed one has left.
pub fn has_leftovers(folder: &Path) -> bool {
    fs::read_dir(folder).unwrap().any(|file| file.unwrap().file_name().to_string_lossy().starts_with(".unfinished-"))
}
