//! The stored form of a slot, which holds one game in play.
//!
//! The game's log is stored in pieces that are written once. A save rewrites only the head, which has the end of the
//! log, so its cost does not grow with the game.

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    forms::{Format, Found, StoredLog},
    values::Values,
};

/// Version 1 was the game alone, with its whole log.
const HEAD: Format = Format { upgrades: &[|game| json!({"game": game, "saved": 0, "pieces": 0})] };
const PIECE: Format = Format { upgrades: &[] };

#[derive(Serialize, Deserialize)]
struct Head {
    game: Value,
    saved: i64,
    pieces: usize,
}

pub(crate) struct GameInSlot {
    pub game: Value,
    /// When the game was last saved, in Unix milliseconds. It is 0 if that is not known.
    pub saved: i64,
    /// The start of the log. The rest is in `game`.
    pub pieces: Vec<StoredLog>,
}

pub(crate) enum SlotContents<G> {
    Nothing,
    Game(G),
    /// The game is from a later release, or is out of reach, and must stay as it is.
    Untouchable,
}

pub(crate) enum SlotChange {
    Empty,
    AddPiece(StoredLog),
    SetGame { game: Value, saved: i64 },
}

/// Reads the slot that has this key. Returns `None` if it is damaged.
pub(super) fn read_slot<G>(
    values: &impl Values,
    key: &str,
    load: impl FnOnce(GameInSlot) -> Option<G>,
) -> io::Result<Option<SlotContents<G>>> {
    let head = match values.read(key, &HEAD)? {
        Found::Nothing => return Ok(Some(SlotContents::Nothing)),
        Found::Newer(_) => return Ok(Some(SlotContents::Untouchable)),
        Found::Value(head) => serde_json::from_value(head).ok(),
        Found::Damaged => None,
    };
    let Some(Head { game, saved, pieces: count }) = head else { return Ok(None) };
    let mut pieces = Vec::new();
    for number in 0..count {
        match values.read(&format!("{key}/{number}"), &PIECE)? {
            Found::Value(Value::String(piece)) => pieces.push(StoredLog(piece)),
            Found::Newer(_) => return Ok(Some(SlotContents::Untouchable)),
            _ => return Ok(None),
        }
    }
    Ok(load(GameInSlot { game, saved, pieces }).map(SlotContents::Game))
}

/// The slot's own key, and then those of its pieces.
pub(super) fn keys_of_slot(values: &impl Values, key: &str) -> io::Result<Vec<String>> {
    let pieces = values.names_after(&format!("{key}/"))?.into_iter().filter(|name| name.parse::<usize>().is_ok());
    Ok([key.to_owned()].into_iter().chain(pieces.map(|number| format!("{key}/{number}"))).collect())
}

/// The changes to a slot that are not written yet. After a failure they stay here for the next attempt.
#[derive(Default)]
pub(super) struct UnsavedSlot {
    must_empty: bool,
    written_pieces: usize,
    pieces: Vec<StoredLog>,
    head: Option<Head>,
}

impl UnsavedSlot {
    pub(super) fn add(&mut self, change: SlotChange) {
        match change {
            SlotChange::Empty => *self = Self { must_empty: true, ..Self::default() },
            SlotChange::AddPiece(piece) => self.pieces.push(piece),
            SlotChange::SetGame { game, saved } => {
                self.head = Some(Head { game, saved, pieces: self.written_pieces + self.pieces.len() })
            }
        }
    }

    /// The head goes last, so that it never counts a piece that is not there.
    pub(super) fn write(&self, values: &mut impl Values, key: &str) -> io::Result<()> {
        if self.must_empty {
            keys_of_slot(values, key)?.iter().try_for_each(|key| values.remove(key))?;
        }
        for (number, piece) in (self.written_pieces..).zip(&self.pieces) {
            values.write(&format!("{key}/{number}"), &PIECE, json!(piece))?;
        }
        self.head.as_ref().map_or(Ok(()), |head| values.write(key, &HEAD, json!(head)))
    }

    pub(super) fn mark_written(&mut self) {
        *self = Self { written_pieces: self.written_pieces + self.pieces.len(), ..Self::default() };
    }
}
