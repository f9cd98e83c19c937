//! The history, and restoring a backup.

use serde_json::{Value, json};

use crate::{
    harness::{Player, Setup},
    records::{DENSE, best_times},
};

fn game(id: u64, size: &str, outcome: &str, time: u64) -> Value {
    let tally = [10, 10, 9, 0, 0];
    json!({"game": {"id": format!("{id:x}"), "size": size, "outcome": outcome, "time": time, "ended": id, "tally": tally}})
}

fn backup(history: Vec<Value>, settings: Value) -> String {
    json!({"minesweeper-backup": 1, "settings": settings, "history": history, "replays": {}}).to_string()
}

fn restore(player: &mut Player, backup: &str, message: &str) {
    player.drop_file("backup.json", backup);
    assert!(player.shows(message), "{:?}", player.texts());
    player.choose(&["OK"]);
}

fn listed(player: &mut Player) -> Vec<String> {
    player
        .texts()
        .into_iter()
        .filter(|text| text.ends_with(" s") || text.ends_with("record") || text.contains("lost") || text == "given up")
        .collect()
}

#[test]
fn games_are_filtered_and_sorted_and_practice_is_in_no_rate() {
    let mut practice = game(3, "9x9x10", "lost", 1);
    practice["game"]["practice"] = true.into();
    let history = vec![
        game(1, "9x9x10", "won", 5000),
        game(2, "30x16x99", "won", 2000),
        practice,
        game(4, "9x9x10", "won", 4000),
        game(5, "9x9x10", "abandoned", 1),
        game(6, "9x9x10", "won", 8000),
    ];
    let mut player = Player::new();
    restore(&mut player, &backup(history, json!({})), "Games added: 6.");
    player.choose(&["Game", "History..."]);
    assert!(player.shows("You won 4 of 5 (80.0%), not counting practice. Wins in a row: 1 now, 3 at best."));
    assert_eq!(
        listed(&mut player),
        ["8.000 s", "given up", "4.000 s, record", "lost, practice", "2.000 s, record", "5.000 s"]
    );
    player.choose(&["Any level", "Beginner", "Any result", "Wins", "Newest first", "Fastest first"]);
    assert_eq!(listed(&mut player), ["4.000 s, record", "5.000 s", "8.000 s"]);
    player.choose(&["Charts"]);
    assert!(player.shows("Seconds: spread, 4.00 to 8.00") && player.shows("3BV/s over time, 0 to 2.50"));
    player.choose(&["List", "▶"]);
    assert!(player.shows("is not stored"));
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
    restore(&mut player, &good.replace(DENSE, "0x0x0"), "damaged");
    restore(&mut player, r#"{"minesweeper-backup": 2}"#, "newer version");
    assert!(best_times(&mut player).is_empty());
}

#[test]
fn a_hundred_thousand_games_are_kept_and_listed() {
    let mut player = Player::new();
    let history = (1..=100_000).map(|id| game(id, "9x9x10", "won", 200_000 - id)).collect();
    restore(&mut player, &backup(history, json!({})), "Games added: 100000.");
    let mut player = player.close().open();
    player.choose(&["Game", "History...", "‹"]);
    assert!(player.shows("Page 16667 of 16667 (100000 games)") && player.shows("199.999 s"));
}
