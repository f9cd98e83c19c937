//! The moves that act on all of a region.

use std::collections::BTreeSet;

use minefield::{Cell, Cover, Game, Move};

use crate::{board::CellQuery, board_view::Region};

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
    pub(super) fn moves(self, region: Region, game: &Game, cells: &CellQuery) -> Vec<Move> {
        let around = |cell, is_wanted: fn(Cover) -> bool| {
            game.size().neighbours(cell).filter(move |&near| is_wanted(cells.cover(near)))
        };
        let counts = |cell, is_wanted| {
            cells.number(cell).is_some_and(|number| around(cell, is_wanted).count() == usize::from(number))
        };
        match self {
            // A dropped file may have replaced the board meanwhile.
            _ if !game.size().contains(region.from) || !game.size().contains(region.to) => Vec::new(),
            Self::Chord => region
                .cells()
                .filter(|&cell| counts(cell, |cover| cover == Cover::Flag) && around(cell, Cover::can_open).count() > 0)
                .map(Move::Chord)
                .collect(),
            Self::Flag => {
                let full = region.cells().filter(|&cell| counts(cell, |cover| cover != Cover::Open));
                let mines: BTreeSet<Cell> = full.flat_map(|cell| around(cell, Cover::can_open)).collect();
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
