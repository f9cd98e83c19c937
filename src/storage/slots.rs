//! A slot holds one game in play, as some of the store's notes. A window has one slot at a time, and nobody else has it.
//!
//! The game's log is stored in pieces that are written once. A save rewrites only the head, which has the end of the
//! log, so its cost does not grow with the game.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    forms::{StoredLog, StoredValue, VersionedForm, write_game_id},
    notes::{NoteChanges, StoredNotes, is_under},
    platform::{HeldSlot, SlotKeeper},
};
use crate::{
    app::{Launch, Msg, Notices},
    board::random_number,
};

pub(super) const KEY_PREFIX: &str = "resume/";
/// Version 1 was the game alone, with its whole log.
pub(super) const HEAD: VersionedForm =
    VersionedForm { upgrades: &[|game| json!({"game": game, "saved": 0, "pieces": 0})] };
const PIECE: VersionedForm = VersionedForm { upgrades: &[] };

#[derive(Serialize, Deserialize)]
struct Head {
    game: Value,
    saved: i64,
    pieces: usize,
}

/// The key of a slot's head. The keys of its pieces add a slash and a number.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SlotName(String);

pub(crate) struct GameInSlot {
    pub slot: SlotName,
    pub game: Value,
    /// When the game was last saved, in Unix milliseconds. It is 0 if that is not known.
    pub saved: i64,
    /// The start of the log. The rest is in `game`.
    pub pieces: Vec<StoredLog>,
}

enum SlotContents<G> {
    Game(G),
    /// The slot is empty, or has a later release's game, which must stay as it is.
    Nothing,
    Unreadable,
}

/// All the slots of the store.
#[derive(Resource)]
pub(crate) struct Slots(SlotKeeper);

impl Slots {
    pub(crate) fn new(launch: &Launch) -> Self {
        Self(SlotKeeper::new(launch))
    }

    /// The slot that the window had before it was reloaded. Only a browser's tab can have one.
    pub(crate) fn own(&self) -> Option<SlotName> {
        self.0.own().map(SlotName)
    }

    /// The games in the slots that no window has. One that cannot be read is set aside, with a notice.
    pub(crate) fn waiting<G>(&self, load: fn(GameInSlot) -> Option<G>, notices: &mut Notices) -> Vec<G> {
        let (notes, mut games) = (self.0.notes_of_free_slots(), Vec::new());
        for key in notes.keys().filter(|key| slot_of(key) == Some(key.as_str())) {
            match read_slot(&notes, key, load) {
                SlotContents::Game(game) => games.push(game),
                SlotContents::Nothing => {}
                SlotContents::Unreadable => {
                    self.set_aside(key, &notes);
                    notices.push_back(Msg::StoreGameDamaged.into());
                }
            }
        }
        games
    }

    /// Takes the slot for this window, and reads it again. Returns `None` if another window has taken it or its game.
    pub(crate) fn claim<G>(&self, name: SlotName, load: fn(GameInSlot) -> Option<G>) -> Option<(Slot, G)> {
        let (held, notes) = self.0.hold(&name.0)?;
        let SlotContents::Game(game) = read_slot(&notes, &name.0, load) else { return None };
        Some((Slot { held, key: name.0, pieces: 0 }, game))
    }

    /// Its name is random, so that two windows that start together never pick the same.
    pub(crate) fn claim_new(&self) -> Slot {
        let key = format!("{KEY_PREFIX}{}", write_game_id(random_number()));
        Slot { held: self.0.hold_new(&key), key, pieces: 0 }
    }

    /// Empties a slot that no window has.
    pub(crate) fn discard(&self, name: SlotName) {
        self.0.write(NoteChanges { removed: [name.0].into(), ..default() });
    }

    /// Passes on what the player must be told of damage that was met while a game was read or saved.
    pub(crate) fn pass_on_notices(&self, notices: &mut ResMut<Notices>) {
        self.0.take_notices().into_iter().for_each(|notice| notices.push_back(notice));
    }

    fn set_aside(&self, slot: &str, notes: &StoredNotes) {
        let kept = notes.iter().filter(|(key, _)| is_under(key, slot));
        let written = kept.map(|(key, text)| (format!("unreadable/{key}"), text.clone())).collect();
        self.0.write(NoteChanges { removed: [slot.into()].into(), written });
    }
}

/// The key of the slot that a note belongs to, if it belongs to one.
pub(super) fn slot_of(key: &str) -> Option<&str> {
    let name = key.strip_prefix(KEY_PREFIX)?.split('/').next()?;
    Some(&key[..KEY_PREFIX.len() + name.len()])
}

fn read_slot<G>(notes: &StoredNotes, key: &str, load: fn(GameInSlot) -> Option<G>) -> SlotContents<G> {
    let open = |key: &str, format: &VersionedForm| match notes.get(key) {
        Some(text) => serde_json::from_str(text).map_or(StoredValue::Damaged, |envelope| format.open(envelope)),
        None => StoredValue::Nothing,
    };
    let head = match open(key, &HEAD) {
        StoredValue::Nothing | StoredValue::Newer(_) => return SlotContents::Nothing,
        StoredValue::Value(head) => serde_json::from_value(head).ok(),
        StoredValue::Damaged => None,
    };
    let piece = |number| match open(&format!("{key}/{number}"), &PIECE) {
        StoredValue::Value(piece) => serde_json::from_value(piece).ok(),
        _ => None,
    };
    let game = head.and_then(|Head { game, saved, pieces }| {
        load(GameInSlot {
            slot: SlotName(key.into()),
            game,
            saved,
            pieces: (0..pieces).map(piece).collect::<Option<_>>()?,
        })
    });
    game.map_or(SlotContents::Unreadable, SlotContents::Game)
}

pub(crate) enum SlotChange {
    Empty,
    AddPiece(StoredLog),
    SetGame { game: Value, saved: i64 },
}

/// The slot that this window has. Dropping it finishes the saves and frees the slot.
pub(crate) struct Slot {
    held: HeldSlot,
    key: String,
    pieces: usize,
}

impl Slot {
    /// The first change to a slot must be [`SlotChange::Empty`].
    pub(crate) fn change(&mut self, changes: Vec<SlotChange>) {
        let mut notes = NoteChanges::default();
        for change in changes {
            match change {
                SlotChange::Empty => {
                    self.pieces = 0;
                    notes.remove(self.key.clone());
                }
                SlotChange::AddPiece(piece) => {
                    notes.written.insert(format!("{}/{}", self.key, self.pieces), PIECE.wrap(json!(piece)).to_string());
                    self.pieces += 1;
                }
                SlotChange::SetGame { game, saved } => {
                    let head = json!(Head { game, saved, pieces: self.pieces });
                    notes.written.insert(self.key.clone(), HEAD.wrap(head).to_string());
                }
            }
        }
        self.held.write(notes);
    }

    /// Whether the latest save that has ended was a failure. What it lacked goes with the next one.
    pub(crate) fn has_failed(&self) -> bool {
        self.held.has_failed()
    }

    /// Whether another window has written to the slot, as a tab may where the browser has no locks.
    pub(crate) fn is_taken_over(&self) -> bool {
        self.held.is_taken_over()
    }
}
