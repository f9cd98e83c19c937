//! Restoring a backup into the history.

use bevy::prelude::KeyCode;
use serde_json::{Value, json};

use crate::{
    harness::{Player, Setup},
    records::{DENSE, best_times},
};

pub fn game(id: u64, size: &str, outcome: &str, time: u64) -> Value {
    let tally = [10, 10, 9, 0, 0];
    json!({"game": {"id": format!("{id:x}"), "size": size, "outcome": outcome, "time": time, "ended": id, "tally": tally}})
}

pub fn backup(history: Vec<Value>, settings: Value) -> String {
    json!({"minesweeper-backup": 1, "settings": settings, "history": history, "replays": {}}).to_string()
}

pub fn restore(player: &mut Player, backup: &str, message: &str) {
    player.drop_file("backup.json", backup);
    player.until(|player| player.shows("OK"));
    assert!(player.shows(message), "{:?}", player.texts());
    player.choose(&["OK"]);
}

#[test]
fn a_restore_merges_once_and_leaves_the_players_own_choices() {
    let mut player = Setup::default().size(DENSE).open();
    player.set("Look", &["Automatic", "48 px"]);
    player.win_in(200);
    let backup = backup(vec![game(1, DENSE, "won", 100)], json!({"zoom": 1, "question-marks": true}));
    restore(&mut player, &backup, "Games added: 1.");
    restore(&mut player, &backup, "Games added: 0.");
    let mut player = player.close().size(DENSE).open();
    assert_eq!(best_times(&mut player), ["0.100 s", "0.200 s"]);
    assert!(player.cell_size() == 48 && player.settings("Play").contains(&"Question marks".into()));
}

#[test]
fn a_bad_backup_is_refused_with_the_cause() {
    let good = backup(vec![game(1, DENSE, "won", 100)], json!({}));
    let mut player = Setup::default().size(DENSE).open();
    restore(&mut player, &good[..good.len() - 9], "cut short");
    restore(&mut player, &good.replace("\"won\"", "won"), "damaged");
    restore(&mut player, &good.replace(DENSE, "0x0x0"), "does not understand 1 entry");
    restore(&mut player, r#"{"minesweeper-backup": 2}"#, "newer version");
    assert!(best_times(&mut player).is_empty());
    player.choose(&["Game", "History and records..."]);
    assert!(player.shows("1 more entry is kept for a newer version"));
}

#[test]
fn a_backup_is_known_by_its_content_and_its_settings_apply_at_once() {
    let settings = json!({"level": "30x16x99", "cell-size": 20, "language": "zh-CN"});
    for name in ["backup", "backup.json.txt", "backup.avf"] {
        let mut player = Player::new();
        player.drop_file(name, format!("\u{feff}\n{}", backup(vec![game(1, DENSE, "won", 100)], settings.clone())));
        player.until(|player| player.shows("恢复完成"));
        assert_eq!((player.shape(), player.cell_size()), ([30, 16], 20));
    }
}

#[test]
fn a_board_that_starts_like_json_is_still_a_board() {
    let mut player = Player::new();
    player.drop_file("board.mbf", [b'{', b'"', 0, 1, 5, 5]);
    assert!(player.header().starts_with("001") && player.shows("Custom"), "{:?}", player.texts());
}

#[test]
fn a_restored_level_leaves_a_game_in_play_alone() {
    let mut player = Setup::default().size(DENSE).open();
    player.flag(0, 0);
    restore(&mut player, &backup(Vec::new(), json!({"level": "30x16x99"})), "done");
    assert!(player.tiles().starts_with("FHHHHHHHHH "));
    player.keys(&[KeyCode::F2]);
    assert_eq!(player.shape(), [30, 16]);
}

#[test]
fn a_restore_shows_its_progress_and_can_be_stopped_and_finished_later() {
    let mut player = Player::new();
    // While another program has the store, the restore cannot get past its first batch.
    player.until(|player| player.folder().join("games-copy.sqlite").exists());
    let lock = std::fs::File::open(player.folder().join("store.lock")).unwrap();
    lock.lock().unwrap();
    let backup = backup((1..=40_000).map(|id| game(id, "9x9x10", "won", id)).collect(), json!({}));
    player.drop_file("backup.json", &backup);
    assert!(player.shows("Restoring") && !player.shows("done"));
    player.choose(&["Stop"]);
    drop(lock);
    player.until(|player| player.shows("You stopped the restore."));
    player.choose(&["OK"]);
    restore(&mut player, &backup, "The restore is done.");
    player.choose(&["Game", "History and records..."]);
    assert!(player.shows("40000 games"));
}

#[test]
fn a_reset_names_its_games_so_no_clock_matters() {
    let mut player = Setup::default().size(DENSE).open();
    let mut from_the_future = game(1, DENSE, "won", 100);
    from_the_future["game"]["ended"] = 4_000_000_000_000_i64.into();
    restore(&mut player, &backup(vec![from_the_future], json!({})), "Games added: 1.");
    player.choose(&["Game", "Best times...", "Reset...", "Erase all", "OK"]);
    assert!(best_times(&mut player).is_empty());
    restore(&mut player, &backup(vec![game(2, DENSE, "won", 200)], json!({})), "Games added: 1.");
    assert_eq!(best_times(&mut player.close().size(DENSE).open()), ["0.200 s"]);
}
