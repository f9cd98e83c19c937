//! The result card, the history's totals and the records tell the same streaks, rates and best times.

use KeyCode::*;
use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use serde_json::{Value, json};

use crate::{
    harness::{Player, Setup},
    history::{backup, game, restore},
    records::{DENSE, best_times},
};

const HISTORY: [&str; 2] = ["Game", "History and records..."];

fn with(mut entry: Value, fields: Value) -> Value {
    entry["game"].as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    entry
}

fn imported(player: &str, standing: &str, dated: bool) -> Value {
    json!({"imported": {"player": player, "standing": standing, "dated": dated}})
}

fn rules(first_click: &str, flag_assist: bool) -> Value {
    json!({"rules": {
        "first-click": first_click, "loose-chords": false, "number-click": "single", "question-marks": false,
        "flag-assist": flag_assist,
    }})
}

fn with_history(mut entries: Vec<Value>) -> Player {
    entries.push(json!({"claim": {"player": "Me", "own": true, "at": 1}}));
    let mut player = Setup::returning().size(DENSE).open();
    restore(&mut player, &backup(entries, json!({})), "The restore is done.");
    player
}

/// What the figures of plain Classic games must be, counted one game after another.
#[derive(Default)]
struct Expected {
    wins: u32,
    losses: u32,
    restarts: u32,
    streak: u32,
    best_streak: u32,
    times: Vec<u64>,
}

impl Expected {
    fn add(&mut self, outcome: &str, time: u64) {
        match outcome {
            "won" => (self.wins, self.streak) = (self.wins + 1, self.streak + 1),
            "lost" => (self.losses, self.streak) = (self.losses + 1, 0),
            _ => (self.restarts, self.streak) = (self.restarts + 1, 0),
        }
        self.best_streak = self.best_streak.max(self.streak);
        self.times.extend((outcome == "won").then_some(time));
    }

    fn best(&self) -> String {
        let time = self.times.iter().min().unwrap();
        format!("{}.{:03} s", time / 1000, time % 1000)
    }
}

#[test]
fn the_card_the_totals_and_the_records_agree_on_random_histories() {
    for seed in 0..12 {
        let (mut rng, mut expected) = (ChaCha8Rng::seed_from_u64(seed), Expected::default());
        let mut entries = Vec::new();
        for id in 1..60 {
            let outcome = ["won", "won", "won", "won", "lost", "abandoned"][rng.random_range(0..6)];
            let time = rng.random_range(500..9000);
            let plain = with(game(id, DENSE, outcome, time), json!({"ended": 100_000 * id}));
            entries.push(match rng.random_range(0..16) {
                0 => with(plain, json!({"mode": "no-guess"})),
                1 => with(plain, json!({"mode": "fair"})),
                2 => with(plain, json!({"practice": true})),
                3 => with(plain, json!({"size": "9x9x10"})),
                4 => with(plain, rules("opening", true)),
                5 => with(plain, rules("safe", false)),
                6 => with(plain, imported("Someone", "standard", true)),
                7 => with(plain, imported("Me", "density", true)),
                kind @ (8 | 9) => {
                    expected.times.extend((outcome == "won").then_some(time));
                    with(plain, imported("Me", "standard", kind == 8))
                }
                10 => {
                    expected.restarts += 1;
                    with(plain, json!({"outcome": "abandoned", "tally": [10, 1, 1, 0, 0]}))
                }
                _ => {
                    expected.add(outcome, time);
                    plain
                }
            });
        }
        entries.shuffle(&mut rng);
        let mut player = with_history(entries);
        player.win_in(9500);
        player.settle();
        expected.add("won", 9500);
        let best = expected.best();
        player.assert_shows(&[&format!("Your best is {best}")]);
        assert_eq!(player.shows(&format!(" {} wins in a row", expected.streak)), expected.streak > 1, "{seed}");
        assert_eq!(best_times(&mut player)[0], best, "{seed}");

        player.choose(&HISTORY);
        let rate = format!("{} restarts {} of {}", expected.restarts, expected.wins, expected.wins + expected.losses);
        let streak = format!("Wins in a row {}, best {}", expected.streak, expected.best_streak);
        let scope = "These figures are for 10×10/45 · Classic";
        player.assert_shows(&[&rate, &streak, &format!("{best} Mean"), scope]);
        player.choose(&["Records"]);
        player.assert_shows(&[&format!("Time {best}"), "Classic · First click opens an area"]);
    }
}

#[test]
fn restarts_are_counted_apart_from_losses() {
    let outcomes = ["won", "lost", "won", "won", "won"];
    let mut player = with_history((1..).zip(outcomes).map(|(id, outcome)| game(id, DENSE, outcome, 900)).collect());
    for _ in 0..10 {
        player.click(0, 0);
        player.keys(&[F2]);
    }
    player.choose(&HISTORY);
    player.assert_shows(&["10 restarts 4 of 5", "3, best 3"]);
}

#[test]
fn the_history_opens_on_the_mode_in_play_and_a_loss_in_another_ends_no_streak() {
    let loss = with(game(3, DENSE, "lost", 900), json!({"mode": "no-guess"}));
    let mut player = with_history(vec![game(1, DENSE, "won", 900), game(2, DENSE, "won", 900), loss]);
    player.win_in(1000);
    player.settle();
    player.assert_shows(&["3 wins in a row"]);
    player.choose(&HISTORY);
    player.assert_shows(&["3, best 3", "3 of 3", "3 games"]);
    assert!(!player.shows("All modes"));
}

#[test]
fn a_game_without_a_date_is_the_oldest_in_the_list_and_in_the_totals() {
    let dated = (1..=20).map(|id| with(game(id, DENSE, "won", 1000), json!({"ended": 100_000 * id})));
    let undated = with(game(99_000_000, DENSE, "won", 500_000), imported("Me", "standard", false));
    let mut player = with_history(dated.chain([undated]).collect());
    player.choose(&HISTORY);
    player.assert_shows(&["20 wins 1.0 s"]);
    assert!(!player.shows("500.000 s"));
    player.choose(&["Played"]);
    player.assert_shows(&["Flags no date"]);
}

#[test]
fn an_imported_game_of_the_density_mode_has_a_mode_and_records_of_its_own() {
    let density = with(game(1, DENSE, "won", 100), imported("Me", "density", true));
    let mut player = with_history(vec![density, game(2_000, DENSE, "won", 900)]).close().size(DENSE).open();
    assert_eq!(best_times(&mut player), ["0.900 s"]);
    player.choose(&HISTORY);
    player.keys(&[Tab, Tab, Tab, Tab, Enter]);
    player.choose(&["Density"]);
    player.assert_shows(&["Density · Imported: Me", "0.100 s", "1 game"]);
}

#[test]
fn an_assisted_daily_board_is_marked_and_listed_apart() {
    let daily = |id: u64, date: &str| {
        let result = with(game(id, "16x16x40", "won", 1000 * id), json!({"daily": date}));
        let result = if id == 2 { with(result, rules("opening", true)) } else { result };
        [json!({"daily-begun": {"date": date, "game": result["game"]["id"]}}), result]
    };
    let mut player = with_history([daily(1, "2026-12-24"), daily(2, "2026-12-25")].concat());
    player.choose(&["Game", "Best times..."]);
    player.assert_shows(&["Classic · First click opens an area"]);
    player.choose(&["›"]);
    player.assert_shows(&["with assists", "2.000 s 2026-12-25 assisted"]);
    assert!(!player.shows("1.000 s"));
    player.choose(&["›"]);
    assert!(player.shows("1.000 s") && !player.shows("2.000 s"));
}

#[test]
fn the_level_filter_offers_every_size() {
    let mut player = with_history((1..=14).map(|id| game(id, &format!("20x20x{id}"), "won", 900)).collect());
    player.choose(&HISTORY);
    player.choose(&["All levels"]);
    player.keys(&[End, Enter]);
    player.assert_shows(&["20×20/14", "1 game"]);
}
