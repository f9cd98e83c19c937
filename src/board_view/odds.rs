//! The probability overlay.

use bevy::prelude::*;
use minefield::{Cell, Size};

use crate::theme::Odds;

#[derive(Component, Default, PartialEq)]
pub(crate) struct ShownOdds(pub Option<BoardOdds>);

#[derive(PartialEq)]
pub(crate) struct BoardOdds {
    pub size: Size,
    /// The odds that show on each cell, row by row.
    pub cells: Vec<Option<Odds>>,
}

impl ShownOdds {
    pub(super) fn at(&self, cell: Cell) -> Option<Odds> {
        self.0.as_ref().and_then(|odds| odds.cells[odds.size.index(cell)])
    }
}
