//! A slot as a key in `localStorage`, whose Web Lock a tab holds for as long as it is open.

use super::contents::{SLOT_COUNT, SlotContents};
use crate::{
    app::{Launch, Msg, Notices, page},
    storage::{
        browser::{open, set_aside},
        forms::Stored,
        versioned,
    },
};

/// A slot that has been read, and that this tab may claim.
pub(crate) struct Candidate {
    key: String,
}

pub(crate) struct Slot<G> {
    key: String,
    has_failed: bool,
    game: std::marker::PhantomData<G>,
}

pub(crate) fn survey_slots<G: Stored>(_: &Launch, notices: &mut Notices) -> Vec<(Candidate, SlotContents<G>)> {
    let Ok(mut store) = open() else { return Vec::new() };
    let read_slot = |key: String| {
        let contents = match versioned::read(&store, &key).map(SlotContents::of) {
            _ if page::is_slot_held(&key) => SlotContents::InUse,
            Ok(Some(contents)) => contents,
            Ok(None) => {
                set_aside(&key).filter(|_| store.remove(&key).is_ok()).map_or(SlotContents::Untouchable, |copy| {
                    notices.push_back(Msg::WebStoreDamaged.phrase().text("keys", copy));
                    SlotContents::Nothing
                })
            }
            Err(_) => SlotContents::Untouchable,
        };
        (Candidate { key }, contents)
    };
    (0..SLOT_COUNT).map(|number| format!("resume/{number}")).map(read_slot).collect()
}

impl Candidate {
    pub(crate) fn claim<G>(self) -> Slot<G> {
        page::hold_slot(&self.key);
        Slot { key: self.key, has_failed: false, game: std::marker::PhantomData }
    }
}

impl<G: Stored> Slot<G> {
    /// Stores the game in the slot, or empties the slot if `game` is `None`.
    pub(crate) fn save(&mut self, game: Option<G>) {
        self.has_failed |= !open().is_ok_and(|mut store| match game {
            Some(game) => versioned::write(&mut store, &self.key, &game.to_form()).is_ok(),
            None => store.remove(&self.key).is_ok(),
        });
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed
    }
}
