//! The components that every board has.

use bevy::prelude::*;
use minefield::{Cell, Change, Entry, Game, Grid, Phase, Rules, Size, formats::code::SharedBoard};

use super::{cells::CellIndex, dice::random_number};

/// A game, apart from its cells. Spawning it spawns them too, and they are despawned with it.
#[derive(Component, Deref)]
#[require(Name::new("Board"), CellIndex, Deal)]
pub struct Board {
    #[deref]
    game: Game,
    revision: Revision,
    /// The cells that the buttons hold down.
    pub(crate) sunken: Vec<Cell>,
    /// The one cell that the left button alone holds down.
    pub(crate) held: Option<Cell>,
}

/// Where a game's mines come from. Once they are laid, the cells say where they are.
#[derive(Component, Clone, Default)]
pub(crate) enum Deal {
    #[default]
    Random,
    /// They follow from this number, so the player could know them.
    Seeded(u64),
    /// They are given, and the player could know them.
    Known(SharedBoard),
    /// They are given, but the player has not seen them.
    Prepared(SharedBoard),
}

/// A value that differs whenever the cells do, on one board or on two.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Revision {
    board: u64,
    changes: u64,
}

impl Deal {
    /// The mines and the first cell, if they are given before the first open.
    pub(crate) fn given(&self) -> Option<&SharedBoard> {
        match self {
            Self::Random | Self::Seeded(_) => None,
            Self::Known(board) | Self::Prepared(board) => Some(board),
        }
    }
}

impl Board {
    /// A board whose cells are all covered.
    pub fn new(size: Size, rules: Rules) -> Self {
        let revision = Revision { board: random_number(), changes: 0 };
        Self { game: Game::new(size, rules), revision, sunken: Vec::new(), held: None }
    }

    /// Whether playing the game back takes so long that its end should be drawn first.
    pub(crate) fn is_huge(&self) -> bool {
        self.size().area() > 50_000
    }

    /// Whether a move or a mark has been made, and the game is not over.
    pub(crate) fn is_under_way(&self) -> bool {
        !self.phase().is_over() && (self.phase() == Phase::Playing || self.revision.changes > 0)
    }

    /// Where the latest move that still stands was made.
    pub(crate) fn last_played(&self) -> Option<Cell> {
        self.last_move().first().map(|change| change.cell)
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    pub(super) fn note_change(&mut self) {
        self.revision.changes += 1;
    }

    /// Hands the entry to the rules, which change the cells in the grid.
    pub(crate) fn apply(&mut self, entry: &Entry, grid: &mut impl Grid) -> Vec<Change> {
        let changes = self.game.apply(entry.clone(), grid);
        (self.sunken, self.held) = (self.game.sunken(entry.time, grid), self.game.held_cell(grid));
        if !changes.is_empty() {
            self.note_change();
        }
        changes
    }
}
