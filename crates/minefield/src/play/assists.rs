//! The assists, which make routine moves for the player.

use super::moves::{is_open_number, surroundings};
use crate::{Change, Event, Grid, Move, Size, Surroundings};

/// The assists that a game is played with. Start from [`Assists::default`], which has none, and set fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Assists {
    /// A click on a number flags its covered neighbours when they must all be mines.
    pub flags_around_numbers: bool,
    /// A chord carries on through each number that it opens, if that number already has its flags.
    pub chains_chords: bool,
}

impl Assists {
    /// Whether any assist is on.
    pub fn any(self) -> bool {
        self != Self::default()
    }

    /// The [`Event::FollowUp`]s that are due after a move has made these changes to the grid.
    pub fn follow_ups(self, played: Move, changes: &[Change], size: Size, grid: &impl Grid) -> Vec<Event> {
        let around = |cell| is_open_number(cell, grid).then(|| surroundings(cell, size, grid));
        match played {
            Move::Open(number) | Move::Chord(number) if changes.is_empty() => {
                let is_due = self.flags_around_numbers && around(number).is_some_and(Surroundings::has_only_mines_left);
                let mines = size.neighbours(number).filter(|_| is_due);
                let flags: Vec<Move> = mines.flat_map(|mine| Move::to_flag(mine, grid.cover(mine))).collect();
                if flags.is_empty() { Vec::new() } else { vec![Event::FollowUp(flags)] }
            }
            Move::Chord(_) if self.chains_chords => changes
                .iter()
                .map(|change| change.cell)
                .filter(|&cell| around(cell).is_some_and(Surroundings::is_ready_to_chord))
                .map(|number| Event::FollowUp(vec![Move::Chord(number)]))
                .collect(),
            _ => Vec::new(),
        }
    }
}
