//! A restore lowers nothing, and comes out the same in any order. `results/reconciling.rs` has the random histories.

use std::fs;

use serde_json::{Value, json};

use crate::{
    backups::{Device, backup_of, win},
    harness::{Player, Setup},
    records::{DENSE, best_times},
};

fn table(device: &Device) -> String {
    device.succeed(&["--csv", "table"]);
    fs::read_to_string(device.path("table")).unwrap()
}

pub fn back_up(player: Player) -> (Setup, Value) {
    let (setup, device) = (player.close(), Device::new());
    crate::harness::copy_folder(setup.folder.path(), device.0.path());
    (setup.size(DENSE), device.back_up())
}

pub fn restore(player: &mut Player, backup: &Value) {
    player.drop_file("backup.json", backup.to_string());
    player.until(|player| player.shows("The restore is done."));
    player.choose(&["OK"]);
}

#[test]
fn another_devices_reset_erases_no_best_time_and_a_later_reset_here_does() {
    let reset = |player: &mut Player| player.choose(&["Game", "Best times...", "Reset...", "Erase all", "OK"]);
    let mut first = Setup::default().size(DENSE).open();
    first.win_in(100);
    let (first, backup) = back_up(first);

    let mut second = Setup::default().size(DENSE).open();
    second.win_in(200);
    restore(&mut second, &backup);
    reset(&mut second);
    assert!(best_times(&mut second).is_empty());

    let mut first = first.open();
    restore(&mut first, &back_up(second).1);
    assert_eq!(best_times(&mut first), ["0.100 s"]);
    let mut first = first.close().size(DENSE).open();
    assert_eq!(best_times(&mut first), ["0.100 s"]);
    reset(&mut first);
    assert!(best_times(&mut first).is_empty());
    restore(&mut first, &backup);
    assert_eq!(best_times(&mut first), ["0.100 s"], "a backup from before a reset undoes it");
}

#[test]
fn the_earlier_try_at_a_daily_board_counts_in_either_order() {
    let try_at = |id, ended, outcome| {
        let mut game = win(id, ended);
        (game["game"]["daily"], game["game"]["outcome"]) = ("2026-12-25".into(), json!(outcome));
        backup_of(vec![json!({"daily-begun": {"date": "2026-12-25", "game": game["game"]["id"]}}), game])
    };
    let (lost, won) = (try_at(2, 50_000, "lost"), try_at(1, 90_000, "won"));
    let tables = [[&lost, &won], [&won, &lost]].map(|order| {
        let device = Device::new();
        order.iter().for_each(|backup| _ = device.restore(backup));
        assert_eq!(device.ranked(), [2]);
        table(&device)
    });
    assert_eq!(tables[0], tables[1]);

    let mut player = Player::new();
    [&won, &lost].into_iter().for_each(|backup| restore(&mut player, backup));
    player.choose(&["Game", "History and records..."]);
    assert!(player.shows("Won 0 of 1") && !player.shows("Best time"), "{:?}", player.texts());
}

#[test]
fn a_restore_reports_the_training_that_it_added() {
    let training = |id: u32| json!({"training": {"id": id.to_string(), "at": 0, "lesson": "1-2"}});
    let device = Device::new();
    assert!(device.restore(&backup_of(vec![training(1), training(2)])).contains("Lessons and puzzles added: 2."));
    assert!(device.restore(&backup_of(vec![training(2), training(3)])).contains("Lessons and puzzles added: 1."));
    assert!(!device.restore(&backup_of(vec![training(3)])).contains("puzzles"));
}

#[test]
fn as_mine_claims_the_games_even_if_the_clock_has_been_set_back() {
    let device = Device::new();
    let replay = "Player: Ada\nWidth: 3\nHeight: 1\nBoard:\n0*0\n0 lc (8 8)\n0 lr (8 8)\n5 lc (40 8)\n5 lr (40 8)\n";
    fs::write(device.path("a.rawvf"), replay).unwrap();
    let disowning = backup_of(vec![json!({"claim": {"player": "Ada", "own": false, "at": 4_000_000_000_000_i64}})]);
    device.restore(&disowning);
    device.succeed(&["--import", "a.rawvf", "--as-mine"]);
    assert_eq!(device.ranked().len(), 1);
    device.restore(&backup_of(vec![json!({"claim": {"player": "Ada", "own": false, "at": 5_000_000_000_000_i64}})]));
    assert_eq!(device.ranked().len(), 1, "another device's later word takes no best time away");
}
