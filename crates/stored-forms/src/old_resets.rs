//! Release 0.1.0 stored a reset of the best times as its moment, whose meaning depends on the entries before it.

use std::{cmp::Reverse, collections::BinaryHeap};

use serde_json::{Value, json};

use super::game_id::{read_game_id, write_game_id};

/// The games of one history that have been read so far and that no such reset has covered, by the time of their end.
#[derive(Default)]
pub struct OldResets(BinaryHeap<Reverse<(i64, u64)>>);

impl OldResets {
    /// Returns the next entry's text. An old reset becomes one that names its games, and means the same in any history.
    pub fn rewrite(&mut self, entry: Value) -> String {
        let game = &entry["game"];
        let has_best_time = game["practice"] != true && (game["outcome"] == "won" || game["daily"].is_string());
        let ending = game["ended"].as_i64().zip(game["id"].as_str().and_then(read_game_id));
        self.0.extend(ending.filter(|_| has_best_time).map(Reverse));

        let Some(moment) = entry["records-reset"].as_i64() else { return entry.to_string() };
        // The reset covered each game that its device had, and that had ended by that moment.
        let mut games = Vec::new();
        while let Some(&Reverse((_, game))) = self.0.peek().filter(|Reverse((ended, _))| *ended <= moment) {
            games.push(write_game_id(game));
            self.0.pop();
        }
        json!({"records-erased": {"id": write_game_id(moment.cast_unsigned()), "games": games}}).to_string()
    }
}
