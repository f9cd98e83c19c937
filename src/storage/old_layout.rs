//! Reads what releases 0.1.0 and 0.2.0 stored: JSON values under keys, in `redb` or in `localStorage`.

use serde_json::{Value, json};

use super::{
    forms::{OldResets, StoredReplay, StoredValue, VersionedForm, read_game_id, write_game_id},
    notes::StoredNotes,
    settings::StoredSettings,
    slots::HEAD,
};
use crate::{
    app::{Msg, Phrase},
    board::GameId,
};

/// The note that says what the old data looked like when it was last carried over.
pub(super) const MARK_KEY: &str = "carried-over";
pub(super) const SETTING_PREFIX: &str = "setting/";
pub(super) const REPLAY_PREFIX: &str = "replay/";
/// The history was in two series of numbered pages.
pub(super) const PAGE_PREFIXES: [&str; 2] = ["history/", "entries/"];
const PAGE_LENGTH: usize = 64;
const PAGE: VersionedForm = VersionedForm { upgrades: &[] };

/// An old store, which is only ever read.
pub(super) trait OldValues {
    /// Returns what the key holds, still with its version.
    fn get(&self, key: &str) -> StoredValue;

    /// Returns what follows `prefix` in each key that starts with it.
    fn names_after(&self, prefix: &str) -> Vec<String>;
}

/// What could not be read of an old store.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct OldLosses {
    /// The pages of the history.
    pub pages: usize,
    pub replays: usize,
    pub games_in_play: usize,
}

impl OldLosses {
    pub(super) fn describe(self, games: usize) -> Phrase {
        let counts = [
            (Msg::StoreOldResultsLost, self.pages * PAGE_LENGTH),
            (Msg::StoreOldReplaysLost, self.replays),
            (Msg::StoreOldGamesLost, self.games_in_play),
        ];
        let losses = counts
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .map(|(message, count)| message.phrase().text("count", count));
        losses
            .fold(Msg::StoreOldDamaged.phrase().text("games", games), Phrase::followed_by)
            .followed_by(Msg::StoreRestoreAdvice)
    }
}

pub(super) fn read_settings(values: &impl OldValues) -> StoredSettings {
    let with_value = |name: String| match values.get(&format!("{SETTING_PREFIX}{name}")) {
        StoredValue::Value(envelope) => (name, envelope),
        _ => (name, Value::Null),
    };
    StoredSettings(values.names_after(SETTING_PREFIX).into_iter().map(with_value).collect())
}

/// Returns the texts of the entries, in the order of the history.
pub(super) fn read_entries(values: &impl OldValues, losses: &mut OldLosses) -> Vec<String> {
    let (mut entries, mut old_resets) = (Vec::new(), OldResets::default());
    for prefix in PAGE_PREFIXES {
        let mut numbers: Vec<usize> = values.names_after(prefix).iter().filter_map(|name| name.parse().ok()).collect();
        numbers.sort_unstable();
        for key in numbers.into_iter().map(|number| format!("{prefix}{number}")) {
            match open(values, &key, &PAGE) {
                StoredValue::Value(Value::Array(page)) => {
                    entries.extend(page.into_iter().map(|entry| old_resets.rewrite(entry)))
                }
                StoredValue::Newer(stored) => {
                    entries.push(json!({"later-value": {"key": key, "stored": stored}}).to_string())
                }
                _ => losses.pages += 1,
            }
        }
    }
    entries
}

/// The ids of the games among these entries.
pub(super) fn games_among(entries: &[String]) -> Vec<GameId> {
    let id = |text: &String| read_game_id(serde_json::from_str::<Value>(text).ok()?["game"]["id"].as_str()?);
    entries.iter().filter_map(id).collect()
}

pub(super) fn games_with_replays(values: &impl OldValues) -> Vec<GameId> {
    values.names_after(REPLAY_PREFIX).iter().filter_map(|name| read_game_id(name)).collect()
}

pub(super) fn read_replay(values: &impl OldValues, game: GameId, losses: &mut OldLosses) -> Option<StoredReplay> {
    let replay = match values.get(&format!("{REPLAY_PREFIX}{}", write_game_id(game))) {
        StoredValue::Nothing => return None,
        StoredValue::Value(envelope) => StoredReplay::from_json(game, envelope),
        _ => None,
    };
    losses.replays += usize::from(replay.is_none());
    replay
}

/// A game in play as an old store had it.
pub(super) struct OldSlot {
    pub head: Value,
    pieces: Vec<Value>,
}

impl OldSlot {
    /// The one challenge that the settings had goes with each game. It counts for a game on its own board alone.
    pub(super) fn read(
        values: &impl OldValues,
        key: &str,
        settings: &StoredSettings,
        losses: &mut OldLosses,
    ) -> Option<Self> {
        let mut head = match open(values, key, &HEAD) {
            StoredValue::Value(head) if head["game"].is_object() => head,
            StoredValue::Nothing | StoredValue::Newer(_) => return None,
            _ => {
                losses.games_in_play += 1;
                return None;
            }
        };
        if let StoredValue::Value(challenge) = settings.get("challenge") {
            head["game"]["challenge"] = challenge;
        }
        let piece = |number| {
            if let StoredValue::Value(piece) = values.get(&format!("{key}/{number}")) { Some(piece) } else { None }
        };
        Some(Self { pieces: (0..head["pieces"].as_u64().unwrap_or(0)).map_while(piece).collect(), head })
    }

    /// The notes of today's slot that has this key.
    pub(super) fn into_notes(self, key: &str) -> StoredNotes {
        let pieces =
            self.pieces.iter().enumerate().map(|(number, piece)| (format!("{key}/{number}"), piece.to_string()));
        pieces.chain([(key.into(), HEAD.wrap(self.head).to_string())]).collect()
    }
}

fn open(values: &impl OldValues, key: &str, format: &VersionedForm) -> StoredValue {
    match values.get(key) {
        StoredValue::Value(envelope) => format.open(envelope),
        other => other,
    }
}
