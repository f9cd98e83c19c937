//! The history's screen: its list, its charts and its records.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::Host;
use serde_json::{Value, json};

use crate::{
    harness::{Player, Setup},
    history::{backup, game, restore},
    records::DENSE,
};

const OPEN: [&str; 2] = ["Game", "History and records..."];

const LEGEND: &str = "Gold rows are records, and grey ones do not count";

fn with_games(setup: Setup, games: Vec<Value>) -> Player {
    let mut player = setup.open();
    restore(&mut player, &backup(games, json!({})), "The restore is done.");
    player.keys(&[F10, KeyH]);
    player
}

/// Opens the history with no filter.
pub fn list_every_game(player: &mut Player) {
    player.choose(&OPEN);
    player.keys(&[Tab, Tab, Tab, Enter, Home, Enter, Tab, Enter, Home, Enter]);
    player.choose(&["Wins and losses", "All results"]);
}

/// The times in the list, from the top.
fn times(player: &mut Player) -> Vec<String> {
    let heading = player.area_of("Time");
    let mut cells = player.labels();
    cells.retain(|(text, area)| {
        text.ends_with(" s") && area.min.y > heading.max.y && (area.max.x - heading.max.x).abs() < 2.0
    });
    cells.sort_by(|one, other| one.1.min.y.total_cmp(&other.1.min.y));
    cells.into_iter().map(|(text, _)| text.split('.').next().unwrap().to_owned()).collect()
}

fn mixed_games() -> Vec<Value> {
    let mut practice = game(3, "9x9x10", "lost", 3000);
    practice["game"]["practice"] = true.into();
    let mut loss = game(7, "9x9x10", "lost", 2000);
    loss["game"]["cleared"] = 62.into();
    vec![
        game(1, "9x9x10", "won", 5000),
        game(2, "30x16x99", "won", 70_000),
        practice,
        game(4, "9x9x10", "won", 4000),
        game(5, "9x9x10", "abandoned", 1000),
        game(6, "9x9x10", "won", 8000),
        loss,
    ]
}

#[test]
fn games_are_filtered_and_sorted_and_one_that_was_given_up_never_leads() {
    let mut player = with_games(Setup::returning(), mixed_games());
    assert_eq!(times(&mut player), ["2", "8", "4", "3", "5"]);
    assert!(
        ["Lost at 62%", "1 restart 3 of 4", "0, best 2", "Best time, Beginner 4.000 s"]
            .iter()
            .all(|text| player.shows(text))
    );
    player.choose(&["Wins and losses", "All results", "3BV/s"]);
    assert_eq!(times(&mut player), ["4", "5", "8", "2", "3", "1"]);
    player.choose(&["3BV/s"]);
    assert_eq!(times(&mut player), ["8", "5", "4", "3", "2", "1"]);
    let (_, mode) = player.labels().into_iter().find(|(text, _)| text == "Classic").unwrap();
    player.click_pixel(mode.center());
    player.choose(&["Practice"]);
    assert_eq!(times(&mut player), ["3"]);
    player.watch_last_row();
    assert!(player.shows("is not stored") && player.shows("1 game"));
}

fn game_with(id: u64, size: &str, outcome: &str, fields: Value) -> Value {
    let mut entry = game(id, size, outcome, 1000 * id);
    entry["game"].as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    entry
}

#[test]
fn each_column_sorts_and_each_mode_has_its_filter() {
    let games = vec![
        game_with(1, "16x16x40", "won", json!({"mode": "strict", "tally": [30, 30, 20, 5, 5]})),
        game_with(2, "30x16x99", "lost", json!({"cleared": 10, "tally": [90, 9, 99, 0, 0]})),
        game_with(3, "9x9x10", "won", json!({"mode": "fair", "tally": [12, 12, 3, 3, 0]})),
        game_with(4, "10x10x10", "lost", json!({"mode": "no-guess", "cleared": 80, "tally": [20, 16, 9, 1, 0]})),
    ];
    let mut player = with_games(Setup::returning(), games);
    player.keys(&[Escape]);
    list_every_game(&mut player);
    for (column, order) in [
        ("Level", "3412"),
        ("Mode", "2431"),
        ("Result", "3142"),
        ("Time", "1324"),
        ("3BV", "2143"),
        ("IOE", "3142"),
        ("Flags", "2431"),
        ("Played", "4321"),
    ] {
        // A cell can have the same text as its heading, which comes first.
        let (_, heading) = player.labels().into_iter().find(|(text, _)| text == column).unwrap();
        player.click_pixel(heading.center());
        assert_eq!(times(&mut player).concat(), order, "{column}");
        assert_eq!(player.shows("IOE is the needed clicks"), column == "IOE");
    }
    // The lists of the filters follow the tabs.
    for (place, only) in ["2", "4", "3", "1"].into_iter().enumerate() {
        player.keys(&[Escape]);
        list_every_game(&mut player);
        player.choose(&["All modes"]);
        player.keys(&[Home]);
        player.keys(&vec![ArrowDown; place + 1]);
        player.keys(&[Enter]);
        assert_eq!(times(&mut player), [only]);
    }
}

#[test]
fn the_best_time_leaves_out_games_with_assists() {
    let rules = json!({
        "first-click": "opening", "loose-chords": false, "number-click": "single", "question-marks": false,
        "flag-assist": true,
    });
    let games = vec![game_with(1, "9x9x10", "won", json!({"rules": rules})), game(2, "9x9x10", "won", 2000)];
    let mut player = with_games(Setup::returning(), games);
    assert!(player.shows("Best time, Beginner 2.000 s") && player.shows("2 games"), "{:?}", player.texts());
}

#[test]
fn a_record_is_watched_from_its_row_and_the_card_names_the_other_records() {
    let mut player = Setup::returning().size(DENSE).open();
    let slow = |bbbv: u64| game_with(100 + bbbv, DENSE, "won", json!({"tally": [bbbv, bbbv, 9000, 0, 0]}));
    restore(&mut player, &backup((1..=55).map(slow).collect(), json!({})), "done");
    player.win_in(700);
    assert!(
        player.shows("This is your best efficiency") && player.shows("on a board whose 3BV is"),
        "{:?}",
        player.texts()
    );
    player.choose(&OPEN);
    player.choose(&["Records", "0.700 s"]);
    assert_eq!(player.window().title, "Minesweeper (replay)");
}

#[test]
fn a_chart_has_one_level_and_tells_the_value_under_the_pointer() {
    let mut player = with_games(Setup::returning(), mixed_games());
    player.keys(&[Escape]);
    list_every_game(&mut player);
    assert!(player.shows("70.000 s") && player.shows("Winning times, Beginner") && !player.shows("80 s"));
    let caption = player.area_of("Winning times, Beginner");
    player.point_at_pixel(caption.min + Vec2::new(45.0, 80.0));
    player.settle();
    assert!(player.shows("5.000 s · 19"), "{:?}", player.texts());
}

#[test]
fn a_hundred_thousand_games_scroll_by_wheel_key_and_bar() {
    let games = (1..=100_000).map(|id| game(id, "9x9x10", "won", 1000 * id)).collect();
    let mut player = with_games(Setup::returning(), games).close().open();
    player.choose(&OPEN);
    assert!(player.shows("100000 games") && times(&mut player)[0] == "100000" && times(&mut player).len() < 30);
    player.turn_wheel(0.0, -13.0);
    player.settle();
    assert_eq!(times(&mut player)[0], "99976");
    player.keys(&[End]);
    assert_eq!(times(&mut player).pop().unwrap(), "1");

    let (heading, footer) = (player.area_of("Time"), player.area_of(&format!("{LEGEND} · 100000 games")));
    player.point_at_pixel(Vec2::new(footer.max.x, footer.min.y - 10.0));
    player.press(MouseButton::Left);
    player.point_at_pixel(Vec2::new(footer.max.x - 200.0, heading.max.y.midpoint(footer.min.y)));
    player.release(MouseButton::Left);
    player.settle();
    assert!((45_000..55_000).contains(&times(&mut player)[0].parse().unwrap()), "{:?}", times(&mut player));
}

#[test]
fn the_filter_and_the_place_are_kept_behind_a_replay_and_the_game_comes_back() {
    let mut player = Setup::returning().size(DENSE).open();
    player.win_in(900);
    player.keys(&[F2]);
    player.click(0, 0);
    let (tiles, size) = (player.tiles(), player.window().size());
    player.keys(&[KeyP]);
    restore(&mut player, &backup((1..=40).map(|id| game(id, DENSE, "won", 1000 * id)).collect(), json!({})), "done");
    player.choose(&OPEN);
    player.choose(&["Time", "Time"]);
    player.keys(&[End]);
    let before = player.texts();
    player.choose(&["0.900 s"]);
    assert_eq!(player.window().title, "Minesweeper (replay)");
    player.keys(&[Escape]);
    assert_eq!(player.texts(), before);
    player.keys(&[Escape, KeyP]);
    assert_eq!((player.tiles(), player.window().size()), (tiles, size));
}

#[test]
fn the_history_stops_the_clock_until_it_is_left_and_keeps_the_players_own_pause() {
    let mut player = Setup::returning().board(".*.").open();
    player.click(0, 0);
    player.choose(&OPEN);
    player.wait(3000);
    assert!(!player.shows("Paused"));
    player.choose(&["‹ Back"]);
    player.wait(1000);
    assert_eq!((player.tiles(), player.header()), ("1HH".into(), "001 smile 001".into()));
    player.keys(&[KeyP]);
    player.choose(&OPEN);
    player.keys(&[Escape]);
    assert!(player.shows("Paused"));
}

#[test]
fn a_dialog_opens_over_the_history_which_then_is_as_it_was() {
    let mut player = with_games(Setup::returning(), mixed_games());
    player.choose(&["Time"]);
    let (before, size, records) = (player.labels(), player.window().size(), player.area_of("Records"));
    player.choose(&["Game", "Choose a game...", "Custom"]);
    player.click_pixel(records.center());
    player.keys(&[Digit7]);
    assert!(player.shows("Wins and losses") && player.focus()[1] == "Columns, 7", "{:?}", player.focus());
    player.keys(&[Escape]);
    assert_eq!((player.labels(), player.window().size()), (before, size));
}

#[test]
fn what_is_meant_for_the_game_leaves_the_history() {
    let ways: [fn(&mut Player); 3] = [
        |player| player.choose(&["Game", "New"]),
        |player| player.choose(&["Game", "Choose a game...", "Play"]),
        |player| player.drop_file("board.txt", "*..\n...\n"),
    ];
    for way in ways {
        let mut player = Setup::returning().board(".*.").open();
        player.click(0, 0);
        player.choose(&OPEN);
        way(&mut player);
        assert!(!player.shows("‹ Back") && !player.shows("Wins and losses"), "{:?}", player.texts());
    }
}

#[test]
fn the_history_opens_from_a_replay_and_leads_back_to_the_game() {
    let mut player = Setup::returning().size(DENSE).open();
    player.win_in(900);
    player.keys(&[KeyV]);
    player.choose(&OPEN);
    assert!(player.shows("Wins and losses"));
    player.choose(&["‹ Back"]);
    assert!(player.window().title == "Minesweeper" && player.header().contains("sunglasses"), "{}", player.header());
}

#[test]
fn each_record_is_listed_and_the_card_says_which_were_broken() {
    let tallied = |id, time, tally: [u32; 5]| {
        let mut entry = game(id, DENSE, "won", time);
        entry["game"]["tally"] = json!(tally);
        entry
    };
    let games = vec![
        tallied(1, 5000, [10, 10, 9, 2, 9]),
        tallied(2, 8000, [24, 24, 400, 0, 0]),
        tallied(3, 9000, [10, 10, 1, 1, 1]),
    ];
    let mut player = with_games(Setup::returning().size(DENSE), games);
    player.choose(&["Records"]);
    for row in [
        "Time 5.000 s",
        "Speed (3BV/s) 3.00",
        "Efficiency (IOE) 3.33",
        "Time without flags 8.000 s",
        "3BV of 10 5.000 s",
    ] {
        assert!(player.shows(row), "{row}: {:?}", player.texts());
    }
    player.keys(&[Escape]);
    player.win_in(6000);
    assert!(player.shows("This is your best speed:") && player.shows("This is your best time without flags."));
    assert!(!player.shows("New Record") && !player.shows("efficiency"));
}

#[test]
fn every_page_fits_a_phone() {
    for [width, height] in [[320.0, 480.0], [390.0, 760.0], [844.0, 390.0]] {
        let mut player = with_games(Setup::returning().page(Host::Handheld, width, height), mixed_games());
        for page in ["Games", "Charts", "Records"] {
            player.tap_texts(&[page]);
            let labels = player.clipped_labels();
            // Only the end of a row's second line may be cut.
            let on_screen =
                labels.iter().skip_while(|label| label.text != "‹ Back").filter(|label| !label.text.contains(" · "));
            for label in on_screen {
                assert!(
                    label.area.min.x >= label.clip.min.x && label.area.max.x <= label.clip.max.x + 1.0,
                    "{} at {width}",
                    label.text
                );
            }
        }
    }
}
