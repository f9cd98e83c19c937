//! A slot as a key in `localStorage`, whose Web Lock a tab holds for as long as it is open.

use super::stored::{Holding, SLOTS, StoredGame};
use crate::{
    board::SavedGame,
    launch::Launch,
    page,
    storage::{
        browser::{open, set_aside},
        versioned,
    },
    texts::{Msg, Phrase},
};

pub(super) struct Slot {
    key: String,
    has_failed: bool,
}

pub(super) fn survey(_: &Launch, notices: &mut Vec<Phrase>) -> Vec<(Slot, Holding)> {
    let Ok(mut store) = open() else { return Vec::new() };
    let look = |key: String| {
        let holding = match versioned::read(&store, &key).map(Holding::of) {
            _ if page::is_slot_held(&key) => Holding::InUse,
            Ok(Some(holding)) => holding,
            Ok(None) => set_aside(&key).filter(|_| store.remove(&key).is_ok()).map_or(Holding::Untouchable, |copy| {
                notices.push(Msg::WebStoreDamaged.phrase().text("keys", copy));
                Holding::Nothing
            }),
            Err(_) => Holding::Untouchable,
        };
        (Slot { key, has_failed: false }, holding)
    };
    (0..SLOTS).map(|number| format!("resume/{number}")).map(look).collect()
}

impl Slot {
    pub(super) fn claim(self) -> Self {
        page::hold_slot(&self.key);
        self
    }

    /// `None` empties it.
    pub(super) fn save(&mut self, game: Option<SavedGame>) {
        self.has_failed |= !open().is_ok_and(|mut store| match game {
            Some(game) => versioned::write(&mut store, &self.key, &StoredGame::from(&game)).is_ok(),
            None => store.remove(&self.key).is_ok(),
        });
    }

    pub(super) fn has_failed(&self) -> bool {
        self.has_failed
    }
}
