//! The moves that act on all of a region.

use std::collections::BTreeSet;

use minefield::{Cell, Cover, Game, Move, Surroundings};

use crate::{board::ShownCells, board_view::CellRectangle};

#[derive(Clone, Copy)]
pub(super) enum RegionMove {
    /// Chords each number that has exactly its flags.
    Chord,
    /// Flags the covered cells around each number that has no others.
    Flag,
    /// Removes every flag and question mark.
    Clear,
}

impl RegionMove {
    /// The moves go by the board as it is now, so a number that one of them opens is left alone.
    pub(super) fn moves(self, region: CellRectangle, game: &Game, cells: &ShownCells) -> Vec<Move> {
        let numbers_that = |is_wanted: fn(Surroundings) -> bool| {
            region.cells().filter(move |&cell| cells.surroundings(cell).is_some_and(is_wanted))
        };
        match self {
            // A dropped file may have replaced the board meanwhile.
            _ if !game.size().contains(region.from) || !game.size().contains(region.to) => Vec::new(),
            Self::Chord => numbers_that(Surroundings::is_ready_to_chord).map(Move::Chord).collect(),
            Self::Flag => {
                let full = numbers_that(Surroundings::has_only_mines_left);
                let mines: BTreeSet<Cell> = full.flat_map(|cell| game.size().neighbours(cell)).collect();
                mines.into_iter().flat_map(|cell| Move::to_flag(cell, cells.cover(cell))).collect()
            }
            Self::Clear => region.cells().flat_map(|cell| moves_to_clear(cell, cells.cover(cell), game)).collect(),
        }
    }
}

fn moves_to_clear(cell: Cell, cover: Cover, game: &Game) -> Vec<Move> {
    match cover {
        Cover::Flag if game.rules().question_marks => vec![Move::Mark(cell); 2],
        Cover::Flag | Cover::Question => vec![Move::Mark(cell)],
        Cover::Blank | Cover::Open => Vec::new(),
    }
}
