//! The history, and restoring a backup.

use serde_json::{Value, json};

use crate::{
    desk::{Desk, Setup},
    records::{DENSE, best_times},
};

fn game(id: u64, size: &str, outcome: &str, time: u64) -> Value {
    let tally = [10, 10, 9, 0, 0];
    json!({"game": {"id": format!("{id:x}"), "size": size, "outcome": outcome, "time": time, "ended": id, "tally": tally}})
}

fn backup(history: Vec<Value>, settings: Value) -> String {
    json!({"minesweeper-backup": 1, "settings": settings, "history": history, "replays": {}}).to_string()
}

fn restore(desk: &mut Desk, backup: &str, message: &str) {
    desk.drop_file("backup.json", backup);
    assert!(desk.shows(message), "{:?}", desk.texts());
    desk.choose(&["OK"]);
}

fn listed(desk: &mut Desk) -> Vec<String> {
    desk.texts()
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
    let mut desk = Desk::new();
    restore(&mut desk, &backup(history, json!({})), "Games added: 6.");
    desk.choose(&["Game", "History..."]);
    assert!(desk.shows("Won 4 of 5 (80.0%), practice aside. Streak 1, best 3."));
    assert_eq!(
        listed(&mut desk),
        ["8.000 s", "given up", "4.000 s, record", "lost, practice", "2.000 s, record", "5.000 s"]
    );
    desk.choose(&["Any level", "Any result", "Newest first"]);
    assert_eq!(listed(&mut desk), ["4.000 s, record", "5.000 s", "8.000 s"]);
    desk.choose(&["Charts"]);
    assert!(desk.shows("Seconds: spread, 4.00 to 8.00") && desk.shows("3BV/s over time, 0 to 2.50"));
    desk.choose(&["List", "▶"]);
    assert!(desk.shows("is not stored"));
}

#[test]
fn a_restore_merges_once_and_leaves_the_players_own_choices() {
    let mut desk = Setup::default().size(DENSE).open();
    desk.choose(&["Options", "Size", "3×"]);
    desk.win_in(200);
    let backup = backup(vec![game(1, DENSE, "won", 100)], json!({"zoom": 1, "question-marks": true}));
    restore(&mut desk, &backup, "Games added: 1.");
    restore(&mut desk, &backup, "Games added: 0.");
    let mut desk = desk.close().size(DENSE).open();
    assert_eq!(best_times(&mut desk), ["0.100 s", "0.200 s"]);
    assert!(desk.cell_size() == 48 && desk.ticked(&["Options"]).contains(&"Question marks".into()));
}

#[test]
fn a_bad_backup_is_refused_with_the_cause() {
    let good = backup(vec![game(1, DENSE, "won", 100)], json!({}));
    let mut desk = Setup::default().size(DENSE).open();
    restore(&mut desk, &good[..good.len() - 9], "cut short");
    restore(&mut desk, &good.replace(DENSE, "0x0x0"), "damaged");
    restore(&mut desk, r#"{"minesweeper-backup": 2}"#, "newer version");
    assert!(best_times(&mut desk).is_empty());
}

#[test]
fn a_hundred_thousand_games_are_kept_and_listed() {
    let mut desk = Desk::new();
    let history = (1..=100_000).map(|id| game(id, "9x9x10", "won", 200_000 - id)).collect();
    restore(&mut desk, &backup(history, json!({})), "Games added: 100000.");
    let mut desk = desk.close().open();
    desk.choose(&["Game", "History...", "‹"]);
    assert!(desk.shows("Page 16667 of 16667; games: 100000") && desk.shows("199.999 s"));
}
