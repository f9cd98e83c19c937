//! A position, and the mines proved in it so far.

use std::collections::BTreeSet;

use crate::{Cell, Position, Seen, Size, solver::Analysis};

/// What a proof may build on. It holds no safe cells, because a step uses only numbers and mines, which a player can
/// see and flag.
#[derive(Clone)]
pub(super) struct Knowledge<'a> {
    position: &'a Position,
    mines: BTreeSet<Cell>,
}

impl<'a> Knowledge<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        Self { position, mines: BTreeSet::new() }
    }

    /// Starts from the proved mines that the player has flagged, so that no step proves them again.
    pub(super) fn with_proved_flags(position: &'a Position, analysis: &Analysis) -> Self {
        let flagged = analysis.mines().iter().copied().filter(|&mine| position.get(mine) == Seen::Flag);
        Self { position, mines: flagged.collect() }
    }

    pub(super) fn learn(&mut self, mines: &[Cell]) {
        self.mines.extend(mines);
    }

    pub(super) fn forget(&mut self, mines: &[Cell]) {
        for mine in mines {
            self.mines.remove(mine);
        }
    }

    pub(super) fn size(&self) -> Size {
        self.position.size()
    }

    pub(super) fn mines(&self) -> &BTreeSet<Cell> {
        &self.mines
    }

    pub(super) fn mines_left(&self) -> u32 {
        self.size().mines() - self.mines.len() as u32
    }

    /// The number that a cell shows, or `None` if it is covered.
    pub(super) fn number(&self, cell: Cell) -> Option<u8> {
        match self.position.get(cell) {
            Seen::Number(number) => Some(number),
            Seen::Covered | Seen::Flag => None,
        }
    }

    pub(super) fn is_flagged(&self, cell: Cell) -> bool {
        self.position.get(cell) == Seen::Flag
    }

    pub(super) fn is_unknown(&self, cell: Cell) -> bool {
        self.number(cell).is_none() && !self.mines.contains(&cell)
    }

    pub(super) fn unknown_around(&self, number: Cell) -> impl Iterator<Item = Cell> {
        self.size().neighbours(number).filter(|&cell| self.is_unknown(cell))
    }

    pub(super) fn mines_around(&self, number: Cell) -> impl Iterator<Item = Cell> {
        self.size().neighbours(number).filter(|&cell| self.number(cell).is_none() && self.mines.contains(&cell))
    }

    pub(super) fn numbers_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.size().neighbours(cell).filter(|&cell| self.number(cell).is_some())
    }

    /// The numbers that share an unknown cell with this one. They include this one, and may repeat.
    pub(super) fn numbers_linked_to(&self, number: Cell) -> impl Iterator<Item = Cell> {
        self.unknown_around(number).flat_map(|cell| self.numbers_around(cell))
    }

    /// The mines that a number needs besides the known ones.
    pub(super) fn still_needed(&self, number: Cell) -> u32 {
        self.number(number).map_or(0, u32::from) - self.mines_around(number).count() as u32
    }
}
