//! What a slot holds.

use crate::storage::{forms::Stored, versioned::Found};

/// The number of games that can wait to be resumed.
pub(super) const SLOT_COUNT: usize = 16;

pub(crate) enum SlotContents<G> {
    Nothing,
    Game(G),
    /// Another window has the slot.
    InUse,
    /// The game is from a later release, or cannot be read, and must stay as it is.
    Untouchable,
}

impl<G: Stored> SlotContents<G> {
    /// Returns `None` if the value is damaged.
    pub(super) fn of(found: Found<G::Form>) -> Option<Self> {
        match found {
            Found::Nothing => Some(Self::Nothing),
            Found::Value(form) => G::from_form(form).map(Self::Game),
            Found::Newer => Some(Self::Untouchable),
            Found::Damaged => None,
        }
    }
}
