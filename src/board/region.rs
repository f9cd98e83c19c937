//! A rectangle of cells, and the moves that act on all of it.

use std::collections::BTreeSet;

use minefield::{Cell, Cover, Game, Move};

use super::cells::Covers;

/// Between two opposite corners, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub from: Cell,
    pub to: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RegionMove {
    /// Chords each number that has exactly its flags.
    Chord,
    /// Flags the covered cells around each number that has no others.
    Flag,
    Clear,
}

impl Region {
    pub(crate) fn columns(self) -> u16 {
        self.from.column.abs_diff(self.to.column) + 1
    }

    pub(crate) fn rows(self) -> u16 {
        self.from.row.abs_diff(self.to.row) + 1
    }

    fn cells(self) -> impl Iterator<Item = Cell> {
        let (left, top) = (self.from.column.min(self.to.column), self.from.row.min(self.to.row));
        (top..top + self.rows())
            .flat_map(move |row| (left..left + self.columns()).map(move |column| Cell::new(column, row)))
    }

    /// They go by the board as it is now: a number that one of them opens is left alone.
    pub(crate) fn moves(self, wanted: RegionMove, game: &Game, covers: &Covers) -> Vec<Move> {
        let around = |cell, is_wanted: fn(Cover) -> bool| {
            game.size().neighbours(cell).filter(move |&near| is_wanted(covers.cover(near)))
        };
        let counts = |cell, is_wanted| {
            covers.number(cell).is_some_and(|number| around(cell, is_wanted).count() == usize::from(number))
        };
        match wanted {
            // A dropped file may have replaced the board meanwhile.
            _ if !game.size().contains(self.from) || !game.size().contains(self.to) => Vec::new(),
            RegionMove::Chord => self
                .cells()
                .filter(|&cell| counts(cell, |cover| cover == Cover::Flag) && around(cell, Cover::can_open).count() > 0)
                .map(Move::Chord)
                .collect(),
            RegionMove::Flag => {
                let full = self.cells().filter(|&cell| counts(cell, |cover| cover != Cover::Open));
                let mines: BTreeSet<Cell> = full.flat_map(|cell| around(cell, Cover::can_open)).collect();
                mines.into_iter().flat_map(|cell| covers.flagging(cell)).collect()
            }
            RegionMove::Clear => self.cells().flat_map(|cell| covers.clearing(cell, game)).collect(),
        }
    }
}

impl Covers<'_, '_> {
    /// The moves that leave a flag on the cell, whatever mark it has.
    pub(crate) fn flagging(&self, cell: Cell) -> Vec<Move> {
        match self.cover(cell) {
            Cover::Blank => vec![Move::Mark(cell)],
            Cover::Question => vec![Move::Question(cell), Move::Mark(cell)],
            Cover::Flag | Cover::Open => Vec::new(),
        }
    }

    fn clearing(&self, cell: Cell, game: &Game) -> Vec<Move> {
        match self.cover(cell) {
            Cover::Flag if game.rules().question_marks => vec![Move::Mark(cell); 2],
            Cover::Flag | Cover::Question => vec![Move::Mark(cell)],
            Cover::Blank | Cover::Open => Vec::new(),
        }
    }
}
