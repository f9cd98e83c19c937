//! The probability overlay.

use bevy::prelude::*;
use minefield::{Cell, Size};

use crate::theme::Odds;

/// Odds for each cell of a board, row by row.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct ShownOdds(pub Option<(Size, Vec<Option<Odds>>)>);

impl ShownOdds {
    pub(super) fn at(&self, cell: Cell) -> Option<Odds> {
        let (size, odds) = self.0.as_ref()?;
        odds[size.index(cell)]
    }
}
