//! What the flags around a number say about it.

use crate::Cover;

/// A number, with the counts of the cells around it that are not open. It knows nothing of the hidden mines.
#[derive(Clone, Copy, Debug)]
pub struct Surroundings {
    pub(super) number: u8,
    pub(super) flags: u8,
    unflagged: u8,
}

impl Surroundings {
    /// Counts the covers of the number's neighbours.
    pub fn new(number: u8, neighbours: impl Iterator<Item = Cover>) -> Self {
        neighbours.fold(Self { number, flags: 0, unflagged: 0 }, |around, cover| Self {
            flags: around.flags + u8::from(cover == Cover::Flag),
            unflagged: around.unflagged + u8::from(cover.can_open()),
            ..around
        })
    }

    /// Whether the number has exactly its flags, and a chord on it would open something.
    pub fn is_ready_to_chord(self) -> bool {
        self.flags == self.number && self.unflagged > 0
    }

    /// Whether the number has exactly its flags, and nothing left to open.
    pub fn is_finished(self) -> bool {
        self.flags == self.number && self.unflagged == 0
    }

    /// Whether every neighbour that is not open must be a mine.
    pub fn has_only_mines_left(self) -> bool {
        self.flags + self.unflagged == self.number
    }
}
